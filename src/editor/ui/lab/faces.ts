// Each effect in plain words.
import type { Effect } from '../../../../components/values/effect.ts';
import { percent } from '../../../wording.ts';
import type { Editor } from '../../editor.ts';

export interface SettingsProps<Kind extends Effect = Effect> {
  editor: Editor;
  effect: Kind;
  index: number;
}

export interface EffectFace {
  readonly name: string;
  readonly about: string;
  /** The name of its main slider. */
  readonly slider: string;
  readonly step: number;
  words(amount: number): string;
}

const inPercent = { step: 0.05, words: percent };
const seconds = { step: 0.05, words: (amount: number) => `${Number(amount.toFixed(2))} s` };

export const FACES: Record<Effect['kind'], EffectFace> = {
  trim: {
    name: 'Trim the ends',
    about: 'Cuts off the waiting before and after the move.',
    slider: 'Amount',
    ...inPercent,
  },
  smooth: { name: 'Smooth', about: 'Takes the shakes out, with no delay.', slider: 'Amount', ...inPercent },
  loop: { name: 'Loop', about: 'Finds the best round, and closes it.', slider: 'At least', ...seconds },
  exaggerate: {
    name: 'Exaggerate',
    about: 'Winds up before a move, and swings past it.',
    slider: 'Amount',
    ...inPercent,
  },
  timeWarp: {
    name: 'Bend time',
    about: 'Drag a dot right to come later, or left to come sooner. Click for another.',
    slider: 'Amount',
    ...inPercent,
  },
  resample: {
    name: 'Frame rate',
    about: 'Fewer frames give a simpler motion.',
    slider: 'A second',
    step: 1,
    words: (fps) => `${Math.round(fps)}`,
  },
  plantFeet: { name: 'Plant the feet', about: 'Stops feet from sliding.', slider: 'Grip', ...inPercent },
  keepContacts: {
    name: 'Step as the source does',
    about: "Keeps a foot on the ground whenever the performer's was.",
    slider: 'Grip',
    ...inPercent,
  },
  motionWarp: {
    name: 'Change a pose',
    about: 'Pick a moment, and drag a bone. The motion bends to meet it.',
    slider: 'Spread',
    ...seconds,
  },
  constrain: {
    name: 'Reach a spot',
    about: 'Pick a moment, and drag a hand or a foot to where it should be.',
    slider: 'Ease',
    ...seconds,
  },
};
