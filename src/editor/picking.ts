// What is under the pointer, on puppets as they are posed and tilted now.
import type { JointPose } from '../../components/values/skeleton.ts';
import type { Vec2, Vec3 } from '../../components/values/space.ts';
import { type Bone, bonesOf } from '../../systems/kinematics/bones.ts';
import { leastBy, mix, range } from '../../systems/kinematics/scalar.ts';
import { distance, lerp, nearestShare, onPage } from '../../systems/kinematics/vector.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Context } from './context.ts';

/** A moving limb is hard to hit, so this many pixels beside it count too. */
const BESIDE_PIXELS = 22;

export interface Hit {
  readonly puppet: Puppet;
  readonly bones: readonly Bone[];
  /** Each joint as it is seen, with no depth. */
  readonly seen: readonly Vec3[];
  readonly bone: number;
  /** How far along that bone. */
  readonly share: number;
}

/** Where a tilted view shows a puppet's joints. */
export function seenJoints(joints: readonly JointPose[], tilt: number): Vec3[] {
  const [pivot] = joints[0].position;
  return joints.map(({ position: [x, y, z] }) => [pivot + (x - pivot) * Math.cos(tilt) + z * Math.sin(tilt), y, 0]);
}

/** The point of a puppet's plane that a tilted view shows at `at`. */
export const untilted = (at: Vec2, root: Vec3, tilt: number): Vec3 => [
  root[0] + (at[0] - root[0]) / Math.cos(tilt),
  at[1],
  0,
];

/** The bone whose flesh is nearest, on the frontmost puppet that is hit. */
export function pickBone({ stage, viewport }: Context, at: Vec2, among = stage.puppets): Hit | undefined {
  const point = onPage(at);
  const hits = among.toReversed().map((puppet) => {
    const bones = bonesOf(puppet.model.skeleton);
    const seen = seenJoints(puppet.joints(), viewport.tilt.value);
    const candidates = range(bones.length)
      .slice(1)
      .map((bone) => {
        const { parent, radius } = bones[bone];
        const share = nearestShare(point, seen[parent], seen[bone]);
        const gap = distance(point, lerp(seen[parent], seen[bone], share));
        return { puppet, bones, seen, bone, share, gap, outside: gap - 1.3 * mix(bones[parent].radius, radius, share) };
      });
    // Among bones whose flesh covers the point the nearest wins, so that an arm in front of the belly can be taken.
    return leastBy(candidates, ({ gap, outside }) => gap + 3 * Math.max(0, outside));
  });
  // A prop that is drawn behind the creatures gives way to any that is within reach.
  const behind = (puppet: Puppet) => (puppet.model.prop === 'behind' ? BESIDE_PIXELS / viewport.zoom.value : 0);
  const hit = leastBy(hits, (each) => (each ? Math.max(behind(each.puppet), each.outside) : Infinity));
  return hit && hit.outside * viewport.zoom.value <= BESIDE_PIXELS ? hit : undefined;
}
