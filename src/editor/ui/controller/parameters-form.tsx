import { CircleDot, SlidersHorizontal, ToggleLeft, Trash2 } from 'lucide-preact';
import {
  addParameter,
  type FirstValue,
  parametersOf,
  removeParameter,
  renameParameter,
  setParameter,
} from '../../controller/parameters.ts';
import type { Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { Menu, NameInput, NumberInput } from './inputs.tsx';

const KINDS = [
  { label: 'Slider', about: 'Add a number', icon: SlidersHorizontal, name: 'amount', first: 0 },
  { label: 'Switch', about: 'Add something that is on or off', icon: ToggleLeft, name: 'switch', first: false },
  { label: 'Button', about: 'Add something that happens once', icon: CircleDot, name: 'go', first: 'trigger' },
] as const;

function First({ name, first, set }: { name: string; first: FirstValue; set(first: FirstValue): void }) {
  const label = `${name} starts as`;
  if (first === 'trigger') return <span class="note">button</span>;
  if (typeof first === 'number') return <NumberInput label={label} value={first} onChange={set} />;
  const options = [true, false].map((on) => [on, on ? 'on' : 'off'] as const);
  return <Menu label={label} value={first} options={options} onChange={set} />;
}

export function ParametersForm({ bench, controller }: Parts) {
  return (
    <>
      <p class="row heading">Controls</p>
      <p class="note">What a game tells the creature, and how each starts.</p>
      {parametersOf(controller).map(([name, first], index) => (
        <div class="row parameter" key={index}>
          <NameInput
            label={`Name of control ${index + 1}`}
            value={name}
            onChange={(typed) => bench.edit((now) => renameParameter(now, name, typed))}
          />
          <First {...{ name, first }} set={(to) => bench.edit((now) => setParameter(now, name, to))} />
          <Button
            icon={Trash2}
            label={`Remove ${name}`}
            about="Remove it, and the arrows that wait only for it"
            onClick={() => bench.edit((now) => removeParameter(now, name))}
          />
        </div>
      ))}
      <div class="row">
        Add
        {KINDS.map(({ name, first, ...face }) => (
          <Button
            key={name}
            {...face}
            size="wide"
            onClick={() => bench.edit((now) => addParameter(now, name, first))}
          />
        ))}
      </div>
    </>
  );
}
