// Foot IK. Motions are made on a level floor. Each foot is raised or lowered by as much as the ground under it is, so
// a step keeps its arc. The body tilts with the slope, and sinks until its lowest foot can reach.
import type { Footwork, Support } from '../../components/values/goal.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { clamp, smoothstep } from '../kinematics/scalar.ts';
import { poseJoint } from '../layer-blend/layer-blend.ts';
import { AFFINE } from '../skinning/affine.ts';
import { placeJoint } from './place-joint.ts';
import { reachJoint, turnInView } from './reach-joint.ts';

/** The most that a foot's ground may change in a second, in ranges. Any slope is slower, and a stair is eased. */
const CLIMB = 9;
const STEEPEST = 0.7;

/** Unless it is `held`, one tick passes for its easing. */
export function standOnGround(world: World, puppet: number, held: boolean): void {
  const { Steering, Rig } = world.components;
  const footwork = Steering.footwork[puppet];
  if (!footwork) return;
  const { supports } = footwork;
  let uneven = false;
  for (let i = 0; i < supports.length; i++) {
    locate(world, footwork, supports[i]);
    if (!held) feelGround(footwork, supports[i], Steering.footing[puppet]);
    uneven ||= supports[i].drop !== 0;
  }
  if (!uneven) return;

  const slope = footwork.lean * clamp(slopeOf(footwork), -STEEPEST, STEEPEST);
  let sink = -Infinity;
  for (let i = 0; i < supports.length; i++)
    sink = Math.max(sink, supports[i].drop - slope * (supports[i].x - footwork.x));
  tiltBody(world, puppet, Rig.joints[puppet][0], footwork, Math.atan(slope), sink);
  for (let i = 0; i < supports.length; i++) putFoot(world, puppet, supports[i]);
}

function locate(world: World, footwork: Footwork, support: Support): void {
  const { leg } = support;
  const { Pose } = world.components;
  if (leg) placeJoint(world, leg.joint);
  support.x = leg ? Pose.world[AFFINE * leg.joint + 3] : footwork.x + support.offset;
  support.y = leg ? Pose.world[AFFINE * leg.joint + 7] : footwork.y;
}

function feelGround({ groundAt, y, range, flipped }: Footwork, support: Support, footing: number): void {
  const below = groundAt ? (groundAt(support.x) ?? y) - y : 0;
  const wanted = Number.isFinite(below) ? footing * below * (1 - smoothstep(range, 1.5 * range, Math.abs(below))) : 0;
  const step = flipped ? Infinity : CLIMB * range * TICK_SECONDS;
  support.drop = clamp(wanted, support.drop - step, support.drop + step);
}

/** By least squares. Feet that pass each other say little of the slope, so it fades as they meet. */
function slopeOf({ supports, range }: Footwork): number {
  let middle = 0;
  for (let i = 0; i < supports.length; i++) middle += supports[i].x / supports.length;
  let rise = 0;
  let run = (0.2 * range) ** 2;
  for (let i = 0; i < supports.length; i++) {
    rise += (supports[i].x - middle) * supports[i].drop;
    run += (supports[i].x - middle) ** 2;
  }
  return rise / run;
}

/** About the middle of the floor. */
function tiltBody(world: World, puppet: number, root: number, { x, y }: Footwork, tilt: number, sink: number): void {
  const { localTranslation } = world.components.Pose;
  const fromX = localTranslation[3 * root] - x;
  const fromY = localTranslation[3 * root + 1] - y;
  const cos = Math.cos(tilt);
  const sin = Math.sin(tilt);
  turnInView(world, puppet, root, tilt);
  shiftInView(world, root, fromX * (cos - 1) - fromY * sin, fromX * sin + fromY * (cos - 1) + sink);
}

function putFoot(world: World, puppet: number, { leg, x, y, drop }: Support): void {
  if (!leg) return;
  reachJoint(world, puppet, leg, x, y + drop, 1);
  // A stumpy leg slides in or out of the body by what it cannot bend.
  placeJoint(world, leg.joint);
  const { Pose } = world.components;
  const at = AFFINE * leg.joint;
  shiftInView(world, leg.drivers[0], x - Pose.world[at + 3], y + drop - Pose.world[at + 7]);
}

/** Moves a joint, and all below it, on screen. Its parent must be placed. */
function shiftInView(world: World, joint: number, x: number, y: number): void {
  const { Joint, Pose } = world.components;
  const parent = Joint.parent[joint];
  for (let axis = 0; axis < 3; axis++) {
    const at = AFFINE * parent + axis;
    const alongX = parent > 0 ? Pose.world[at] : Number(axis === 0);
    const alongY = parent > 0 ? Pose.world[at + 4] : Number(axis === 1);
    const size = parent > 0 ? alongX ** 2 + alongY ** 2 + Pose.world[at + 8] ** 2 : 1;
    Pose.shift[3 * joint + axis] += (x * alongX + y * alongY) / (size || 1);
  }
  poseJoint(world, joint);
}
