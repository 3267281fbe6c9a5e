import type { Clip } from '../../../components/values/clip.ts';
import type { BodyEffect } from '../../../components/values/effect.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import { boneNamed } from '../../../systems/kinematics/bones.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { frameAt, secondsOfClip } from '../../motion/kit/frames.ts';
import { positionIn, sizeOf, worldFrames } from '../../motion/kit/world.ts';
import type { EffectResult } from './body-effects.ts';
import { slidesBack } from './rehearse.ts';

/** Of the body's size. */
const NOTICED = 0.005;

/** Why a pose or a target that an effect has met is not what the puppet shows in the end, if it isn't. */
export function spoilt(effect: BodyEffect, { after }: EffectResult, last: Clip, track: TrackState): string | undefined {
  const targets = effect.kind === 'constrain' && !effect.off ? effect.targets : [];
  const poses = effect.kind === 'motionWarp' && !effect.off ? effect.poses : [];
  const times = [...targets.map(({ to }) => to), ...poses.map(({ time }) => time)];
  if (slidesBack(track) && times.some((time) => time > secondsOfClip(last) - track.seam))
    return 'A moment lies where the motion slides back to its start. Add Loop, and it holds.';
  if (targets.length === 0 || after === last) return undefined;
  const [met, shown] = [worldFrames(after), worldFrames(last)];
  const isMoved = (name: string, seconds: number) => {
    const at = [frameAt(last, seconds), boneNamed(last.skeleton, name)] as const;
    return distance(positionIn(met, ...at), positionIn(shown, ...at)) > NOTICED * sizeOf(last.skeleton);
  };
  return targets.some(({ joint, from, to }) => isMoved(joint, from) || isMoved(joint, to))
    ? 'A later effect moves a joint off its spot. Put this one last.'
    : undefined;
}
