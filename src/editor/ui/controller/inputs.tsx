// The rows that the panel's forms are made of. Each tells of a change once, so that it is one undo step.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ControllerAmount } from '../../../../components/values/controller.ts';
import { numbersOf } from '../../controller/parameters.ts';
import { rounded } from '../../controller/words.ts';
import type { Change, Parts } from '../../controller/workbench.ts';
import { shortened } from '../../mix/graph-words.ts';
import { SliderField } from '../fields.tsx';

const MOST_LETTERS = 60;

export function Row({ label, about, children }: { label: string; about?: string; children: ComponentChildren }) {
  return (
    <div class="row" title={about}>
      <span>{label}</span>
      {children}
    </div>
  );
}

interface MenuProps<Value> {
  label: string;
  value: Value;
  /** Each value with its words. */
  options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

export const named = (names: readonly string[]): [string, string][] => names.map((name) => [name, name]);

export function Menu<Value>({ label, value, options, onChange }: MenuProps<Value>) {
  const index = options.findIndex(([each]) => each === value);
  return (
    <select
      aria-label={label}
      value={String(index)}
      onChange={({ currentTarget: select }) => {
        const [chosen] = options[select.selectedIndex];
        // It may be refused, or be a command.
        select.selectedIndex = index;
        onChange(chosen);
      }}
    >
      {options.map(([, words], i) => (
        <option key={i} value={String(i)}>
          {shortened(words, 30)}
        </option>
      ))}
    </select>
  );
}

/** With `value`, any new drawing of the form would wipe what is being typed. What is refused goes on leaving. */
function useTyping(kept: string) {
  const ref = useRef<HTMLInputElement>(null);
  const show = () => {
    if (ref.current) ref.current.value = kept;
  };
  useLayoutEffect(show, [kept]);
  function onKeyDown(event: KeyboardEvent): void {
    // Out there they are shortcuts, and Escape closes the panel.
    event.stopPropagation();
    if (event.key !== 'Escape') return;
    show();
    ref.current?.closest<HTMLElement>('.game')?.focus();
  }
  return { ref, onBlur: show, onKeyDown };
}

export function NameInput({ label, value, onChange }: { label: string; value: string; onChange(name: string): void }) {
  return (
    <input
      type="text"
      aria-label={label}
      maxLength={MOST_LETTERS}
      {...useTyping(value)}
      onChange={({ currentTarget: input }) => input.value.trim() !== value && onChange(input.value)}
    />
  );
}

export function NumberInput({ label, value, onChange }: { label: string; value: number; onChange(to: number): void }) {
  return (
    <input
      type="number"
      step="any"
      aria-label={label}
      {...useTyping(String(value))}
      onChange={({ currentTarget: { valueAsNumber: to } }) => Number.isFinite(to) && to !== value && onChange(to)}
    />
  );
}

interface CheckProps {
  label: string;
  about?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, about, checked, onChange }: CheckProps) {
  return (
    <label class="check" title={about}>
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}

interface AmountProps extends Pick<Parts, 'bench' | 'controller'> {
  label: string;
  value: ControllerAmount | undefined;
  max: number;
  change(amount: ControllerAmount): Change;
}

/** A share that is fixed by a slider, or follows one of the numbers. */
export function AmountRow({ bench, controller, label, value = 1, max, change }: AmountProps) {
  const numbers = numbersOf(controller);
  return (
    <Row label={label}>
      {typeof value === 'number' && (
        <SliderField
          {...{ label, timeline: bench.timeline, min: 0, max: 100 * max, step: 5, unit: '%' }}
          value={100 * value}
          edit={(percent) => bench.apply(change(rounded(percent / 100)))}
        />
      )}
      {numbers.length > 0 && (
        <Menu<string | undefined>
          label={`${label} follows`}
          value={typeof value === 'string' ? value : undefined}
          options={[[undefined, 'fixed'], ...named(numbers)]}
          onChange={(name) => bench.edit(change(name ?? 1))}
        />
      )}
    </Row>
  );
}
