import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from '../../../systems/kinematics/scalar.ts';

interface ChoiceProps<T> {
  label: string;
  /** Each value with its words. */
  choices: readonly (readonly [T, string])[];
  value: T;
  onChoose(value: T): void;
}

/** A few choices, all in sight. They are radio buttons, so the arrow keys work. */
export function Chips<T>({
  label,
  choices,
  value,
  onChoose,
  children,
}: ChoiceProps<T> & { children?: ComponentChildren }) {
  const group = useId();
  return (
    <fieldset class="export-chips">
      <legend>{label}</legend>
      {choices.map(([choice, words]) => (
        <label key={words}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChoose(choice)} />
          {words}
        </label>
      ))}
      {children}
    </fieldset>
  );
}

export function Menu<T>({ label, choices, value, onChoose }: ChoiceProps<T>) {
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={({ currentTarget }) => onChoose(choices[currentTarget.selectedIndex][0])}
      >
        {choices.map(([, words], index) => (
          <option key={words} value={index}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  label: string;
  unit: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChoose(value: number): void;
}

/** What is typed counts once it is whole, and is brought within the range. */
export function NumberField({ label, unit, value, min, max, step, onChoose }: NumberProps) {
  const shown = String(Number(value.toFixed(2)));
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        aria-label={label}
        {...{ min, max, step }}
        value={shown}
        onChange={({ currentTarget }) => {
          const typed = currentTarget.valueAsNumber;
          // If the choice turns out the same as before, nothing is rendered, and the field must not keep the typo.
          currentTarget.value = shown;
          if (Number.isFinite(typed)) onChoose(clamp(typed, min, max));
        }}
      />
      <small>{unit}</small>
    </label>
  );
}
