// An automatic mapping. A drawn puppet is seen from the front, so every chain is read flat, in its own main plane.
import type { Binding, ChainBinding, Travel } from '../../components/values/binding.ts';
import type { BindingRequest } from '../../components/values/puppet-state.ts';
import { type Bone, bonesAlong } from '../kinematics/bones.ts';
import { diagonalOf, pointsOf, segmentLengths } from '../kinematics/polyline.ts';
import { NO_TURN } from '../kinematics/quaternion.ts';
import { restRotations } from '../kinematics/rest-pose.ts';
import { leastBy, mean, quantile, sum } from '../kinematics/scalar.ts';
import { distance } from '../kinematics/vector.ts';
import { bindChain, type ChainSource } from './bind-chain.ts';
import { castOf } from './cast.ts';
import { figureOf } from './figure.ts';
import { fitLimb, readingOf, type Scene, trunkView } from './fit.ts';
import { facingOf, limbsOf } from './limbs.ts';
import type { Motion } from './motion.ts';
import { strides } from './planes.ts';

/** How much of the trunk's lean the whole body takes. A long body would see-saw, so it takes less. */
const LEAN = { tall: 0.7, long: 0.25 };
/** A performer's sways and jumps show, while a walk back from the keyboard fades. */
const LIVE_TRAVEL_FADE_SECONDS = 1.2;
/** A creature with stubby legs or none still hops as if they were this share of its size. */
const LEAST_LEG = 0.25;

export function bindAutomatically(motion: Motion, bones: readonly Bone[], request: BindingRequest): Binding {
  const figure = figureOf(motion);
  const limbs = limbsOf(bones);
  const striding = figure.upright && strides(figure);
  const scene: Scene = { motion, figure, bones, limbs, walking: striding ? facingOf(limbs) : undefined };
  const cast = castOf(motion, figure, bones, limbs, striding);

  const chains: ChainBinding[] = [];
  const drivenBy = new Map<number, { chain: number; sample: number }>();
  const carrier = (bone: number): ChainBinding['ridesOn'] =>
    bone < 0 ? undefined : (drivenBy.get(bone) ?? carrier(bones[bone].parent));
  const drive = (source: ChainSource, path: readonly number[], keepsHeading: boolean) => {
    const chain = bindChain(
      { ...source, curl: request.curl ?? source.curl, ridesOn: keepsHeading ? carrier(path[0]) : undefined },
      bones,
      path,
    );
    (path.length > 1 ? bonesAlong(path).slice(-chain.samples.length) : path).forEach((bone, i) => {
      drivenBy.set(bone, { chain: chains.length, sample: chain.samples[i] });
    });
    chains.push(chain);
  };

  const trunk = figure.upright ? figure.limbs.find(({ role }) => role === 'body') : undefined;
  if (trunk) {
    const extent = (axis: number) => diagonalOf(bones.map(({ position }) => [position[axis], 0, 0]));
    const whole = { ...trunk, corners: [trunk.corners[0], trunk.corners[trunk.corners.length - 1]] };
    const long = extent(0) > 1.2 * extent(1) || limbs.filter(({ role }) => role === 'leg').length > 2;
    drive({ ...readingOf(scene, whole, trunkView(scene)), strength: long ? LEAN.long : LEAN.tall }, [0], false);
    if (cast.trunk && !long) drive(readingOf(scene, trunk, trunkView(scene)), cast.trunk, true);
  }
  for (const [limb, source] of cast.limbs) drive(fitLimb(scene, source, limb), limb.path, figure.upright);

  return {
    neutral: restRotations(motion.skeleton),
    chains,
    twins: [],
    twinScale: 1,
    travel: travelOf(scene, request.travel ?? true),
    across: figure.across && [motion.bones[figure.across[0]].joint, motion.bones[figure.across[1]].joint],
    firstFrame: motion.firstFrame,
  };
}

/** Root travel, scaled by leg length. */
function travelOf(scene: Scene, sideways: boolean): Travel | undefined {
  const { motion, figure, bones, limbs } = scene;
  const [pose] = figure.poses;
  const lengthOf = (bone: number) => distance(pose[bone], pose[motion.bones[bone].parent]);
  const trunk = figure.limbs.find(({ role }) => role === 'body') ?? figure.limbs[0];
  const ruler = trunk && leastBy(trunk.path.slice(1), (bone) => -lengthOf(bone));
  if (ruler === undefined || lengthOf(ruler) === 0) return undefined;

  const size = diagonalOf(pointsOf(bones, [...bones.keys()]));
  const sourceLeg = figure.limbs.find(({ role }) => role === 'leg');
  const leg = Math.max(LEAST_LEG * size, mean(limbs.filter(({ role }) => role === 'leg').map(({ length }) => length)));
  const scale = sourceLeg
    ? leg / sum(segmentLengths(sourceLeg.corners.map((joint) => pose[joint])))
    : size / diagonalOf(pose);
  const heights = motion.poses.map((positions) => positions[figure.hips][1]);
  // Figures crouch for longer than they fly, so standing is on the high side of their heights.
  const standing = figure.upright && !motion.seen ? quantile(heights, 0.3) : heights[0];
  return {
    source: motion.bones[figure.hips].joint,
    ruler: motion.bones[ruler].joint,
    reach: scale * lengthOf(ruler),
    start: [0, scale * (heights[0] - standing), 0],
    frame: figure.upright ? trunkView(scene) : NO_TURN,
    sideways,
    fadeSeconds: motion.seen ? LIVE_TRAVEL_FADE_SECONDS : Infinity,
  };
}
