// The poses and targets that the Polish tool sets at the playhead.

import type { Clip } from '../../../components/values/clip.ts';
import type { Effect } from '../../../components/values/effect.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import type { Vec3 } from '../../../components/values/space.ts';
import { boneNamed, bonesOf } from '../../../systems/kinematics/bones.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { worldPoseAt } from '../../../systems/kinematics/source-pose.ts';
import { add, ORIGIN, vectorAt } from '../../../systems/kinematics/vector.ts';
import { frameAt, secondsOfClip } from '../../motion/kit/frames.ts';
import { angleAt } from '../../stage/effects/posed-bones.ts';
import { ownTime, stageTime } from '../../stage/track-time.ts';

/** The frame of its clip that a track shows at this time of the stage, and the stage's time of that very frame. */
export function momentOf(track: TrackState, time: number): { seconds: number; time: number } {
  const [own, length, { fps }] = [ownTime(track, time), secondsOfClip(track.clip), track.clip];
  const round = track.loop && length > 0 ? length * Math.floor(own / length) : 0;
  const seconds = Math.round(clamp(own - round, 0, length) * fps) / fps;
  return { seconds, time: stageTime(track, round + seconds) };
}

export const positionAt = (clip: Clip, joint: string, seconds: number): Vec3 =>
  vectorAt(worldPoseAt(clip, frameAt(clip, seconds)).positions, 3 * boneNamed(clip.skeleton, joint));

/** `shown` is the motion with the effect in it. What it had for this joint and time gives way. */
export function withMoment(
  effect: Effect,
  shown: Clip,
  joint: string,
  time: number,
  { turn = 0, shift = ORIGIN }: { turn?: number; shift?: Vec3 },
): Effect {
  const near = 0.5 / shown.fps;
  if (effect.kind === 'motionWarp') {
    const others = effect.poses.filter((pose) => pose.joint !== joint || Math.abs(pose.time - time) > near);
    const bones = bonesOf(shown.skeleton);
    const angle = angleAt(shown, bones[boneNamed(bones, joint)].driver, time) + turn;
    return { ...effect, poses: [...others, { joint, time, angle }] };
  }
  if (effect.kind !== 'constrain') return effect;
  const old = effect.targets.find(
    (target) => target.joint === joint && time > target.from - near && time < target.to + near,
  );
  const target = { joint, from: time, to: time, ...old, position: add(positionAt(shown, joint, time), shift) };
  return { ...effect, targets: [...effect.targets.filter((other) => other !== old), target] };
}
