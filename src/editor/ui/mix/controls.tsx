// What the ways of mixing are made of.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { CRAYONS } from '../../../sketch/crayons.ts';
import { cssColour } from '../../../wording.ts';
import { shortened } from '../../mix/graph-words.ts';
import type { Mixer } from '../../mix/mixer.ts';
import { clipsToMix, type Motion } from '../../mix/motions.ts';

/** Neighbours in the box are alike, so it takes every third. */
export const colourOf = (index: number): string => cssColour(CRAYONS[(3 * index) % CRAYONS.length]);

/** Runs after the next paint, so a quick slider skips the values that it has passed. */
export function useMixing(mixer: Mixer, work: () => void, inputs: readonly unknown[]): void {
  useEffect(() => {
    const frame = requestAnimationFrame(() => mixer.attempt(work));
    return () => cancelAnimationFrame(frame);
  }, inputs);
}

/** What is slow and the same for all values of a slider is made once, when a preview first needs it. */
export function useOnce<Value>(make: () => Value, inputs: readonly unknown[]): () => Value {
  return useMemo(() => {
    let value: Value | undefined;
    return () => (value ??= make());
  }, inputs);
}

/** One motion, with the menu that chooses it. It starts as the first of `wanted` that there is. */
export function useMotion(mixer: Mixer, label: string, ...wanted: (string | undefined)[]) {
  const motions = mixer.motions.value;
  const [chosen, choose] = useState(wanted.find(Boolean));
  const motion = motions.find((each) => each.label === chosen) ?? motions[0];
  const menu = (
    <label class="line">
      <span>{label}</span>
      <select aria-label={label} value={motion.label} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {motions.map((each) => (
          <option key={each.label}>{each.label}</option>
        ))}
      </select>
    </label>
  );
  return { label: motion.label, motion, menu };
}

export const labelsOnStage = (mixer: Mixer): string[] =>
  mixer.motions.value.filter(({ onStage }) => onStage).map(({ label }) => label);

/**
 * Several motions in the order of their choosing, with the buttons that choose them. `key` changes when they do.
 * With `recorded`, a polished take is used as it was recorded, until the user says otherwise.
 */
export function useMotions(mixer: Mixer, first: readonly string[], { recorded = false } = {}) {
  const motions = mixer.motions.value;
  const [wanted, want] = useState(first);
  const [asRecorded, setAsRecorded] = useState(recorded);
  const chosen = wanted.flatMap((label): Motion[] => motions.filter((motion) => motion.label === label));
  const labels = chosen.map(({ label }) => label);
  const chips = (
    <>
      <div class="chips" role="toolbar" aria-label="Motions to use">
        {motions.map(({ label }) => (
          <button
            key={label}
            type="button"
            class="button"
            title={label}
            aria-label={`Use ${label}`}
            aria-pressed={labels.includes(label)}
            onClick={() =>
              want(labels.includes(label) ? labels.filter((other) => other !== label) : [...labels, label])
            }
          >
            {shortened(label, 24)}
          </button>
        ))}
      </div>
      {recorded && chosen.some((motion) => motion.recorded) && (
        <label class="check">
          <input type="checkbox" checked={asRecorded} onChange={() => setAsRecorded(!asRecorded)} />
          As recorded, before Polish
        </label>
      )}
    </>
  );
  const clips = () => clipsToMix(chosen.map((motion) => (asRecorded && motion.recorded) || motion));
  return { labels, clips, key: JSON.stringify([labels, asRecorded]), chips };
}

interface SliderProps {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** The value, for the eye and the ear. */
  words: string;
  onInput(value: number): void;
}

export function Slider({ label, words, onInput, ...range }: SliderProps) {
  return (
    <label class="amount">
      <span>{label}</span>
      <span class="note">{words}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={words}
        {...range}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
