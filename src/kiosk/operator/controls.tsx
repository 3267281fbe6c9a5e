// The panel's rows. Each is large enough for a finger, and changes its setting at once.
import type { ComponentChildren } from 'preact';

interface Row<T> {
  label: string;
  about?: string | undefined;
  value: T;
  onChange(value: T): void;
}

export const Section = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="card section" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
);

const Caption = ({ label, about }: Pick<Row<never>, 'label' | 'about'>) => (
  <span class="caption">
    {label}
    {about && <small>{about}</small>}
  </span>
);

export const Toggle = ({ label, about, value, onChange }: Row<boolean>) => (
  <label class="row">
    <Caption {...{ label, about }} />
    <input
      type="checkbox"
      class="toggle"
      aria-label={label}
      checked={value}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
  </label>
);

interface Sliding extends Row<number> {
  range: readonly [number, number];
  step: number;
  words: string;
}

export const Slider = ({ label, about, value, onChange, range: [min, max], step, words }: Sliding) => (
  <label class="row">
    <Caption {...{ label, about }} />
    <input
      type="range"
      aria-label={label}
      aria-valuetext={words}
      {...{ min, max, step, value }}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
    <output>{words}</output>
  </label>
);

interface Choosing<T> extends Row<T> {
  options: readonly (readonly [T, string])[];
}

export function Choice<T>({ label, about, value, onChange, options }: Choosing<T>) {
  const chosen = options.findIndex(([option]) => option === value);
  return (
    <label class="row">
      <Caption {...{ label, about }} />
      <select
        aria-label={label}
        value={chosen}
        onChange={({ currentTarget: select }) => {
          const [option] = options[select.selectedIndex];
          // It shows only what has been accepted.
          select.selectedIndex = chosen;
          onChange(option);
        }}
      >
        {options.map(([, words], i) => (
          <option key={i} value={i}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
