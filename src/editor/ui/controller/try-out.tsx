// The parameters, worked by hand as a game would work them. None of this is in the history.
import { Pencil, Plus } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { parametersOf, rangeOf } from '../../controller/parameters.ts';
import { fitted, rounded } from '../../controller/words.ts';
import type { Parts } from '../../controller/workbench.ts';
import { Button } from '../button.tsx';
import { showForm } from './show-form.ts';

const STEPS = 100;

export function TryOut({ bench, controller }: Parts) {
  const { controls } = bench.puppet;
  const bar = useRef<HTMLDivElement>(null);
  const [, redraw] = useState(0);
  const set = (name: string, value: number | boolean) => {
    controls.set(name, value);
    redraw((count) => count + 1);
  };
  const parameters = parametersOf(controller);
  const ofType = (type: string) => parameters.flatMap(([name, first]) => (typeof first === type ? [name] : []));
  const editing = bench.choice.value.kind === 'parameters';
  return (
    <div class="try-out" role="toolbar" aria-label="Try it" ref={bar}>
      {ofType('number').map((name) => {
        const [{ min, max }, value] = [rangeOf(controller, name), Number(controls.get(name))];
        return (
          <label class="field" key={name}>
            {fitted(name)}
            <input
              type="range"
              aria-label={name}
              {...{ min, max, value }}
              step={10 ** Math.round(Math.log10((max - min) / STEPS))}
              onInput={({ currentTarget }) => set(name, currentTarget.valueAsNumber)}
            />
            <output>{rounded(value)}</output>
          </label>
        );
      })}
      {ofType('boolean').map((name) => (
        <button
          key={name}
          type="button"
          class="button switch"
          role="switch"
          aria-checked={controls.get(name) === true}
          onClick={() => set(name, !controls.get(name))}
        >
          {fitted(name)}
        </button>
      ))}
      {ofType('string').map((name) => (
        <button key={name} type="button" class="button trigger" onClick={() => bench.live.pull(controls, name)}>
          {fitted(name)}
        </button>
      ))}
      <Button
        icon={parameters.length > 0 ? Pencil : Plus}
        label={parameters.length > 0 ? 'Change the controls' : 'Add a control'}
        size={parameters.length > 0 ? 'small' : 'wide'}
        pressed={editing}
        onClick={() => {
          bench.choice.value = { kind: editing ? 'layer' : 'parameters' };
          if (!editing) showForm(bar.current);
        }}
      />
    </div>
  );
}
