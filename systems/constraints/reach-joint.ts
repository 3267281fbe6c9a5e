// IK on a puppet's pose in this tick. Bones turn about the view's axis, so a 3D limb reaches as it is seen from the front.
import type { Reacher } from '../../components/values/chain.ts';
import type { World } from '../../components/world.ts';
import type { Bone } from '../kinematics/bones.ts';
import { multiplyInto, setAboutAxis } from '../kinematics/packed.ts';
import { wrapAngle } from '../kinematics/scalar.ts';
import { createChain, solveChain } from '../kinematics/solve-chain.ts';
import { poseJoint } from '../layer-blend/layer-blend.ts';
import { AFFINE } from '../skinning/affine.ts';
import { limitTurn } from './limits.ts';
import { placeJoint, viewAxisOf } from './place-joint.ts';

/** A limb straightens gently over this last share of its reach, and its end misses by 0.3% of its length at most. */
const SOFTNESS = 0.02;

/** The bones that reach for a joint, from the base outward: `count` of them, or its limb as far as a fork or the body. */
export function bonesThatReach(bones: readonly Bone[], end: number, count?: number): number[] {
  const path = [end];
  for (let bone = bones[end].parent; bone > 0 && path.length < (count ?? Infinity); bone = bones[bone].parent) {
    const { children, role, driver, parent } = bones[bone];
    const turnsOthers = driver === 0 || bones[parent].children.filter((at) => bones[at].driver === driver).length > 1;
    const leavesLimb = role === 'body' && bones[end].role !== 'body';
    if (count === undefined && (children.length > 1 || turnsOthers || leavesLimb)) break;
    path.unshift(bone);
  }
  return path;
}

/** `path` is a list of `bones` from the base outward. It allocates, so make it once and keep it. */
export function createReacher(world: World, puppet: number, bones: readonly Bone[], path: readonly number[]): Reacher {
  const joints = world.components.Rig.joints[puppet];
  const end = bones[path[path.length - 1]];
  // Where a straight limb has no way of its own, elbows fold downward and knees outward.
  const fold = end.position[0] < bones[0].position[0] !== (end.role === 'leg') ? 1 : -1;
  return {
    joint: joints[end.joint],
    drivers: Int32Array.from(path, (bone) => joints[bones[bone].driver]),
    chain: Object.assign(createChain(path.length), { count: path.length, softness: SOFTNESS, fold }),
  };
}

/** Fills the chain from the pose as it is now. */
export function readChain(world: World, puppet: number, { joint, drivers, chain }: Reacher): void {
  const { Rig, Limit, Pose } = world.components;
  placeJoint(world, joint);
  let heading = 0;
  for (let i = 0; i < drivers.length; i++) {
    const driver = drivers[i];
    const next = AFFINE * (i + 1 < drivers.length ? drivers[i + 1] : joint);
    const x = Pose.world[next + 3] - Pose.world[AFFINE * driver + 3];
    const y = Pose.world[next + 7] - Pose.world[AFFINE * driver + 7];
    chain.lengths[i] = Math.sqrt(x * x + y * y);
    chain.bends[i] = chain.lengths[i] > 0 ? wrapAngle(Math.atan2(y, x) - heading) : 0;
    heading += chain.bends[i];
    chain.least[i] = -Infinity;
    chain.most[i] = Infinity;
    if (!Rig.limited[puppet].includes(driver)) continue;
    const twist = wrapAngle(2 * Math.atan2(Pose.turn[4 * driver + 2], Pose.turn[4 * driver + 3]));
    viewAxisOf(world, driver);
    const facesUs = world.scratch[2] >= 0;
    chain.least[i] = Math.min(0, facesUs ? Limit.least[driver] - twist : twist - Limit.most[driver]);
    chain.most[i] = Math.max(0, facesUs ? Limit.most[driver] - twist : twist - Limit.least[driver]);
  }
}

/** Reads the chain, and solves it for a point of the stage. The pose stays as it is. */
export function solveReach(world: World, puppet: number, reacher: Reacher, x: number, y: number): void {
  readChain(world, puppet, reacher);
  const base = AFFINE * reacher.drivers[0];
  const { Pose } = world.components;
  solveChain(reacher.chain, x - Pose.world[base + 3], y - Pose.world[base + 7]);
}

/** Turns a joint clockwise on screen, within its limits. Its parent must be placed. */
export function turnInView(world: World, puppet: number, joint: number, radians: number): void {
  const { scratch, components } = world;
  viewAxisOf(world, joint);
  setAboutAxis(scratch, 0, scratch[0], scratch[1], scratch[2], radians);
  multiplyInto(components.Pose.turn, 4 * joint, scratch, 0, components.Pose.turn, 4 * joint);
  if (components.Rig.limited[puppet].includes(joint)) limitTurn(world, joint);
  poseJoint(world, joint);
}

/**
 * Moves a chain's end toward a point of the stage, by `hold` from 0 to 1. What lies beyond the end, such as the foot
 * below an ankle, keeps its heading. It allocates nothing and remembers nothing.
 */
export function reachJoint(world: World, puppet: number, reacher: Reacher, x: number, y: number, hold: number): void {
  const { joint, drivers, chain } = reacher;
  solveReach(world, puppet, reacher, x, y);
  let whole = 0;
  // A turn about the view's axis leaves that axis as it is for all below, so nothing need be placed again.
  for (let i = 0; i < drivers.length; i++) {
    turnInView(world, puppet, drivers[i], hold * chain.turns[i]);
    whole += hold * chain.turns[i];
  }
  turnInView(world, puppet, joint, -whole);
}
