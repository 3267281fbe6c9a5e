// Joint limits act on the twist of a turn about the view's axis. Its swing out of the picture's plane stays as it is.
import { addComponent } from 'bitecs';
import { NONE } from '../../components/store.ts';
import type { World } from '../../components/world.ts';
import { bonesOf } from '../kinematics/bones.ts';
import { multiplyInto, setAboutAxis } from '../kinematics/packed.ts';
import { clamp, DEGREE, mix, smoothstep, wrapAngle } from '../kinematics/scalar.ts';

/** Past this turn a held bone starts back toward its other limit. A plain clamp would jump there at half a turn. */
const LETS_GO = 135 * DEGREE;

/** Gives a puppet's fresh joints the limits of its model. Bones at a rigid fork share a turn, and all their limits. */
export function limitJoints(world: World, puppet: number): void {
  const { Rig, Limit } = world.components;
  const limited = new Set<number>();
  for (const { driver, limits } of bonesOf(Rig.model[puppet].skeleton).slice(1)) {
    if (!limits) continue;
    const joint = Rig.joints[puppet][driver];
    addComponent(world.skeletons, joint, Limit);
    Limit.least[joint] = Math.max(limits[0], limited.has(joint) ? Limit.least[joint] : -Infinity);
    Limit.most[joint] = Math.min(limits[1], limited.has(joint) ? Limit.most[joint] : Infinity);
    limited.add(joint);
  }
  Rig.limited[puppet] = limited.size ? [...limited] : NONE;
}

/** Brings a joint's turn within its limits. Returns whether it had to. */
export function limitTurn({ components: { Limit, Pose }, scratch }: World, joint: number): boolean {
  const at = 4 * joint;
  const least = Limit.least[joint];
  const most = Limit.most[joint];
  const asked = wrapAngle(2 * Math.atan2(Pose.turn[at + 2], Pose.turn[at + 3]));
  if (asked >= least && asked <= most) return false;
  const from = Math.max(most, LETS_GO);
  const to = Math.min(least, -LETS_GO) + 2 * Math.PI;
  const round = asked < 0 ? asked + 2 * Math.PI : asked;
  const allowed =
    round > from && round < to ? mix(most, least, smoothstep(from, to, round)) : clamp(asked, least, most);
  setAboutAxis(scratch, 0, 0, 0, 1, allowed - asked);
  multiplyInto(Pose.turn, at, scratch, 0, Pose.turn, at);
  return true;
}
