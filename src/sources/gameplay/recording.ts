// What a recorder gives: plain values. Times are seconds from the recording's start, and places are in the space that
// the subject was played in: that of a player's parent, or the stage of a puppet.
import type { Clip } from '../../../components/values/clip.ts';
import type { Model } from '../../../components/values/model.ts';
import type { Offsets } from '../../../components/values/puppet-state.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import type { PlayerEvent, Point } from '../../player/player-api.ts';

/** Values over time, which go straight from each sample to the next. Two samples at one time make a jump. */
export type Samples<Name extends string> = Readonly<Record<Name | 'time', Float64Array>>;

/** Games store recordings. Any change to their fields needs the next number, and a way to read the older ones. */
export const VERSION = 1;

/**
 * As on a PixiJS container. `height` is the creature's in the view's own space, and `facing` is 1 for right or -1.
 * The last two are the box that it was asked to fit.
 */
export const ROOT = [
  'x',
  'y',
  'rotation',
  'skew',
  'scaleX',
  'scaleY',
  'pivotX',
  'pivotY',
  'height',
  'facing',
  'maxHeight',
  'maxWidth',
] as const;
export const CAMERA = ['x', 'y', 'zoom', 'roll'] as const;

/** One body, for as long as it was shown. */
export interface RecordedBody {
  readonly model: Model;
  /** @internal */
  readonly offsets: Offsets;
  /** Its final poses, a frame a tick. A player's is on the spot, and faces the way that it was drawn. */
  readonly clip: Clip;
  /** The time of the clip's first frame. */
  readonly start: number;
  /** It shows between these times. */
  readonly from: number;
  readonly to: number;
  /** @internal 0 for the subject's own body. A rider's is below 0 if it is drawn behind that, and above 0 if in front. */
  readonly order: number;
  /** @internal For each frame: r, g, b, opacity, and which of `paints` it wears. */
  readonly look: Float32Array;
  /** @internal */
  readonly paints: readonly string[];
  /** @internal For each frame: the ground about it, and how near to that it came. It lets another body stand in. */
  readonly footing: Float32Array;
}

export interface RecordedSubject {
  /** In the order in which they appeared. */
  readonly bodies: readonly RecordedBody[];
  /** @internal Where a player's view was drawn. A puppet of a stage has none, as its clip says where it was. */
  readonly root?: Samples<(typeof ROOT)[number]>;
}

export interface RecordedEvent extends Omit<PlayerEvent, 'kind' | 'position'> {
  readonly kind: PlayerEvent['kind'] | 'mark';
  /** A mark has neither, nor has a stage's cue a subject. */
  readonly subject?: number;
  readonly position?: Point;
}

/** A recorded run, as plain values that survive `structuredClone`. Times are seconds from its start. */
export interface Recording {
  /** Of this layout, so that a stored one can be opened later. */
  readonly version: number;
  readonly seconds: number;
  /** In the order in which they were added. */
  readonly subjects: readonly RecordedSubject[];
  /** In the order of their times. */
  readonly events: readonly RecordedEvent[];
  /** What the option `camera` gave, in each frame. */
  readonly camera?: Samples<'x' | 'y' | 'zoom' | 'roll'>;
}

/** Times that differ by less are one time. */
export const ROUNDING = 1e-7;

/** Writes the values at a time into `out`, in the order of `names`. */
export function sampleAt<Name extends string>(
  samples: Samples<Name>,
  names: readonly Name[],
  seconds: number,
  out: Float64Array,
): Float64Array {
  const { time } = samples;
  let before = 0;
  for (let after = time.length; after - before > 1; ) {
    const middle = (before + after) >> 1;
    if (time[middle] <= seconds + ROUNDING) before = middle;
    else after = middle;
  }
  const share = Math.max(0, (seconds - time[before]) / (time[before + 1] - time[before]));
  for (let i = 0; i < names.length; i++) {
    const values = samples[names[i]];
    out[i] = values[before] + (share > 0 ? share * (values[before + 1] - values[before]) : 0);
  }
  return out;
}

export const frameOf = ({ clip, start }: RecordedBody, time: number): number =>
  clamp(Math.round((time - start) * clip.fps), 0, clip.frameCount - 1);
