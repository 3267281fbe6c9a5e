// Inputs that edit the stage.
import { cssColour } from '../../wording.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { usePull } from './pull.ts';
import './fields.css';

interface Editing {
  label: string;
  about?: string;
  value: number;
  timeline: Timeline;
  /** Each call starts from the stage as it was when the input was taken. */
  edit(value: number): void;
  /** When it is taken. */
  begin?(): void;
}

interface Sliding extends Editing {
  min: number;
  max: number;
  step: number;
  unit: string;
  /** In place of the rounded value and its unit. */
  words?: string;
}

export function SliderField(props: Sliding) {
  const { label, about, value, min, max, step, unit } = props;
  const words = props.words ?? `${Math.round(value)}${unit}`;
  const handlers = usePull(props.timeline, props.edit, props.begin);
  return (
    <label class="field" title={about}>
      {label}
      <input type="range" aria-label={label} aria-valuetext={words} {...{ min, max, step, value }} {...handlers} />
      <output>{words}</output>
    </label>
  );
}

export function ColourField(props: Editing) {
  const handlers = usePull(props.timeline, props.edit, props.begin);
  return (
    <label class="field" title={props.about}>
      {props.label}
      <input type="color" value={cssColour(props.value)} {...handlers} />
    </label>
  );
}

interface NumberProps {
  label: string;
  unit: string;
  value: number;
  onChange(value: number): void;
}

export function NumberField({ label, unit, value, onChange }: NumberProps) {
  const shown = Number(value.toFixed(1));
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        step="any"
        value={shown}
        // Digits and Backspace are shortcuts anywhere else.
        onKeyDown={(event) => event.stopPropagation()}
        onChange={({ currentTarget: input }) => {
          if (Number.isFinite(input.valueAsNumber)) onChange(input.valueAsNumber);
          else input.valueAsNumber = shown;
        }}
      />
      <span>{unit}</span>
    </label>
  );
}
