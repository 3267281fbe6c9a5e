// Reaching, aiming and looking, as a game asks for them.
import type { Goal } from '../../components/values/goal.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { clamp, smoothstep } from '../kinematics/scalar.ts';
import { AFFINE } from '../skinning/affine.ts';
import { placeJoint } from './place-joint.ts';
import { reachJoint, readChain, turnInView } from './reach-joint.ts';

const EASE_SECONDS = 0.2;
/** A head makes this share of the turn up or down to what it looks at, within these radians. The eyes do the rest. */
const NOD = { share: 0.6, most: 0.55 };
/** A head that is drawn from the front can't turn aside, so it leans that way by up to this many radians. */
const LEAN = 0.14;

/** Unless they are `held`, one tick passes for their easing. */
export function meetGoals(world: World, puppet: number, held: boolean): void {
  const { goals, gaze } = world.components.Steering;
  const list = goals[puppet];
  gaze[3 * puppet + 2] = 0;
  for (let i = 0; list && i < list.length; i++) {
    const goal = list[i];
    if (!held) goal.hold = clamp(goal.hold + ((goal.wanted ? 1 : -1) * TICK_SECONDS) / EASE_SECONDS, 0, 1);
    const hold = smoothstep(0, 1, goal.hold);
    if (hold === 0) continue;
    if (goal.kind === 'reach') reachJoint(world, puppet, goal.reacher, goal.x, goal.y, hold);
    else if (goal.kind === 'aim') aim(world, puppet, goal, hold);
    else look(world, puppet, goal, hold);
  }
}

/** Straightens the chain, and then turns it whole. */
function aim(world: World, puppet: number, { reacher, x, y }: Goal, hold: number): void {
  const { drivers, chain, joint } = reacher;
  const { Pose } = world.components;
  readChain(world, puppet, reacher);
  for (let i = 1; i < drivers.length; i++) turnInView(world, puppet, drivers[i], -hold * chain.bends[i]);
  placeJoint(world, joint);
  const base = AFFINE * drivers[0];
  const limbX = Pose.world[AFFINE * joint + 3] - Pose.world[base + 3];
  const limbY = Pose.world[AFFINE * joint + 7] - Pose.world[base + 7];
  const wayX = x - Pose.world[base + 3];
  const wayY = y - Pose.world[base + 7];
  turnInView(world, puppet, drivers[0], hold * Math.atan2(limbX * wayY - limbY * wayX, limbX * wayX + limbY * wayY));
}

function look(world: World, puppet: number, { reacher: { drivers, joint }, x, y, facing }: Goal, hold: number): void {
  const { Pose, Steering } = world.components;
  placeJoint(world, joint);
  const wayX = x - Pose.world[AFFINE * joint + 3];
  const wayY = y - Pose.world[AFFINE * joint + 7];
  const neckX = Pose.world[AFFINE * joint + 3] - Pose.world[AFFINE * drivers[0] + 3];
  const neckY = Pose.world[AFFINE * joint + 7] - Pose.world[AFFINE * drivers[0] + 7];
  // What is nearer than the head is long counts for less, so nothing snaps as the point passes through it.
  const far = Math.sqrt(wayX * wayX + wayY * wayY + neckX * neckX + neckY * neckY) || 1;
  const nod = clamp(NOD.share * Math.asin(wayY / far), -NOD.most, NOD.most);
  const upright = Math.max(0, -neckY) / (Math.sqrt(neckX * neckX + neckY * neckY) || 1);
  const turn = facing * nod * smoothstep(-1, 0.3, (facing * wayX) / far) + (upright * LEAN * wayX) / far;
  for (let i = 0; i < drivers.length; i++) turnInView(world, puppet, drivers[i], (hold * turn) / drivers.length);
  Steering.gaze[3 * puppet] = wayX / far;
  Steering.gaze[3 * puppet + 1] = wayY / far;
  Steering.gaze[3 * puppet + 2] = hold;
}
