// The effects that change a track's clip. The take stays beside the result, as it was recorded.
import type { Clip } from '../../../components/values/clip.ts';
import type { ClipEffect } from '../../../components/values/effect.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import { mix, range } from '../../../systems/kinematics/scalar.ts';
import { exaggerate } from '../../motion/exaggerate.ts';
import { sampleFrames, secondsOfClip } from '../../motion/kit/frames.ts';
import { loop } from '../../motion/loop.ts';
import { resample } from '../../motion/resample.ts';
import { smooth } from '../../motion/smooth.ts';
import { timeWarp } from '../../motion/time-warp.ts';
import { trimStill } from '../../motion/trim-still.ts';
import { isOnClip } from './kinds.ts';

export interface Passage {
  readonly before: Clip;
  readonly after: Clip;
}

/** So that a slider works out its own effect and those after it, and none before. */
export type ClipMemory = WeakMap<ClipEffect | Clip, Passage>;

/** Wider than this, a walk loses its steps. */
const WIDEST_SMOOTHING = 0.6;
/** The finest of the bands is all that is quicker than this. */
const FINEST_BAND = 0.1;

function applied(effect: ClipEffect, clip: Clip): Clip {
  const { amount } = effect;
  switch (effect.kind) {
    case 'trim':
      return trimStill(clip, { sensitivity: amount });
    case 'resample':
      return resample(clip, amount);
    case 'smooth':
      return effect.gains
        ? smooth(clip, { seconds: FINEST_BAND, gains: effect.gains.map((gain) => mix(1, gain, amount)) })
        : smooth(clip, { seconds: amount * WIDEST_SMOOTHING });
    case 'loop':
      return loop(clip, { shortest: amount, travel: effect.travel });
    case 'timeWarp': {
      const seconds = secondsOfClip(clip);
      const keys = effect.keys.map(({ from, to }) => ({ from: seconds * from, to: seconds * mix(from, to, amount) }));
      return seconds > 0 ? timeWarp(clip, [{ from: 0, to: 0 }, ...keys, { from: seconds, to: seconds }]) : clip;
    }
    case 'exaggerate':
      return exaggerate(clip, { amount });
  }
}

/** A calibration pose plays as the first true frame does, so effects must not see it either. */
function asPlayed(take: Clip, firstFrame: number, memory: ClipMemory): Clip {
  if (firstFrame === 0) return take;
  const frames = range(take.frameCount).map((frame) => Math.max(frame, firstFrame));
  const passage = memory.get(take) ?? { before: take, after: sampleFrames(take, frames) };
  memory.set(take, passage);
  return passage.after;
}

/** One for each of the track's effects on its clip. */
export function passagesOf(
  { clip, recorded = clip, binding, effects = [] }: TrackState,
  memory: ClipMemory,
): Passage[] {
  let before = asPlayed(recorded, binding.firstFrame, memory);
  return effects.filter(isOnClip).map((effect) => {
    const known = memory.get(effect);
    const passage = known?.before === before ? known : { before, after: effect.off ? before : applied(effect, before) };
    memory.set(effect, passage);
    before = passage.after;
    return passage;
  });
}

/** The track with the clip that its effects make of its take. */
export function processed(track: TrackState, memory: ClipMemory): TrackState {
  const { recorded = track.clip, ...rest } = track;
  const passages = passagesOf(track, memory);
  if (passages.every(({ before, after }) => before === after)) return { ...rest, clip: recorded };
  return { ...rest, recorded, clip: passages[passages.length - 1].after };
}
