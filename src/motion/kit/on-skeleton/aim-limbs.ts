// The mapping finds a target's limbs in one pose, where a straight knee doesn't show, and leaves out a bone that shares
// its joint with a twist bone. Here the limbs are found in motion, and each of their long bones is aimed exactly.
import type { Clip, JointChannels } from '../../../../components/values/clip.ts';
import type { Quat } from '../../../../components/values/space.ts';
import { invert, multiply, rotationBetween } from '../../../../systems/kinematics/quaternion.ts';
import { restRotations } from '../../../../systems/kinematics/rest-pose.ts';
import { slerpInto } from '../../../../systems/kinematics/slerp.ts';
import { subtract } from '../../../../systems/kinematics/vector.ts';
import { figureOf } from '../../../../systems/mapping/figure.ts';
import { motionOfClip } from '../../../../systems/mapping/motion.ts';
import { channelOf, withChannels } from '../channels.ts';
import { positionIn, rotationIn, type WorldFrames, worldFrames } from '../world.ts';

/** The joints at which an arm or a leg bends, in the source and in the target. */
export interface LimbPair {
  readonly isLeg: boolean;
  readonly from: readonly number[];
  readonly to: readonly number[];
  /** The target's joints that turn the bones between its corners. */
  readonly drivers: readonly number[];
}

export function limbPairs(source: Clip, example: Clip): LimbPair[] {
  const [theirs, ours] = [source, example].map((clip) => ({ ...motionOfClip(clip), seen: undefined }));
  const offered = figureOf(theirs).limbs;
  return figureOf(ours).limbs.flatMap(({ role, side, corners, path }) => {
    const fellow = offered.find((limb) => limb.role === role && limb.side === side);
    if (fellow?.corners.length !== corners.length || (role !== 'leg' && role !== 'arm')) return [];
    return {
      isLeg: role === 'leg',
      from: fellow.corners.map((bone) => theirs.bones[bone].joint),
      to: corners.map((bone) => ours.bones[bone].joint),
      drivers: corners.slice(0, -1).map((bone) => ours.bones[path[path.indexOf(bone) + 1]].driver),
    };
  });
}

/** `neutral` is the rotation of each source joint that answers to the target's rest. Feet turn away from it alike. */
export function aimLimbs(carried: Clip, source: Clip, pairs: readonly LimbPair[], neutral: readonly Quat[]): Clip {
  const [theirs, rests] = [worldFrames(source), restRotations(carried.skeleton)];
  const along = (world: WorldFrames, frame: number, joints: readonly number[], i: number) =>
    subtract(positionIn(world, frame, joints[i + 1]), positionIn(world, frame, joints[i]));
  let clip = carried;
  for (let i = 0; pairs.some(({ to }) => i < to.length); i++) {
    const ours = worldFrames(clip);
    const changes = new Map<number, JointChannels>();
    for (const { isLeg, from, to, drivers } of pairs) {
      const isFoot = isLeg && i === drivers.length;
      if (!isFoot && i >= drivers.length) continue;
      const joint = isFoot ? to[i] : drivers[i];
      const rotation = channelOf(clip, joint, 'rotation');
      const { presence } = source.channels[from[isFoot ? i : i + 1]];
      for (let frame = 0; frame < clip.frameCount; frame++) {
        const wanted = isFoot
          ? multiply(multiply(rotationIn(theirs, frame, from[i]), invert(neutral[from[i]])), rests[joint])
          : multiply(
              rotationBetween(along(ours, frame, to, i), along(theirs, frame, from, i)),
              rotationIn(ours, frame, joint),
            );
        const local = multiply(invert(rotationIn(ours, frame, clip.skeleton[joint].parent)), wanted);
        slerpInto(rotation, 4 * frame, rotation, 4 * frame, new Float32Array(local), 0, presence?.[frame] ?? 1);
      }
      changes.set(joint, { rotation });
    }
    clip = withChannels(clip, changes);
  }
  return clip;
}
