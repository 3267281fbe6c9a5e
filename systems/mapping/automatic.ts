// An automatic mapping. A drawn puppet is seen from the front, so every chain is read flat, in its own main plane.

import type { Binding, ChainBinding } from '../../components/values/binding.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import { type Bone, bonesAlong } from '../kinematics/bones.ts';
import { diagonalOf } from '../kinematics/polyline.ts';
import { NO_TURN } from '../kinematics/quaternion.ts';
import { restRotations } from '../kinematics/rest-pose.ts';
import type { WorldPose } from '../kinematics/source-pose.ts';
import { bindBeast } from './beast.ts';
import { bindChain, type ChainSource } from './bind-chain.ts';
import { castOf } from './cast.ts';
import { endsOf } from './ends.ts';
import { figureOf } from './figure.ts';
import { asOneBone, fitLimb, readingOf, type Scene, trunkView } from './fit.ts';
import { bindFingers, fingersOf } from './hand.ts';
import { bindInDepth } from './in-depth.ts';
import { facingOf, limbsOf } from './limbs.ts';
import type { Motion } from './motion.ts';
import { strides } from './planes.ts';
import { travelOf } from './travel-of.ts';

/** How much of the trunk's lean the whole body takes. A long body would see-saw, so it takes less. */
const LEAN = { tall: 0.7, long: 0.25 };

export function bindAutomatically(
  motion: Motion,
  firstPose: WorldPose,
  bones: readonly Bone[],
  request: MappingOptions,
): Binding {
  const plain = { neutral: restRotations(motion.skeleton), twins: [], twinScale: 1, firstFrame: motion.firstFrame };
  const fingers = fingersOf(motion);
  if (fingers.length > 0) return { ...plain, chains: bindFingers(motion, fingers, bones, request.curl) };

  const beast = bindBeast(motion, bones, request);
  if (beast) return { ...plain, ...beast };

  const figure = figureOf(motion);
  const limbs = limbsOf(bones);
  const striding = figure.upright && strides(figure);
  const scene: Scene = { motion, figure, bones, limbs, walking: striding ? facingOf(limbs) : undefined };
  const across =
    figure.across && ([motion.bones[figure.across[0]].joint, motion.bones[figure.across[1]].joint] as const);
  const inDepth = bindInDepth(motion, figure, firstPose, bones);
  if (inDepth) return { ...plain, ...inDepth, travel: travelOf(scene, NO_TURN, request.travel ?? true) };
  const ends = figure.upright ? endsOf(bones, limbs) : [];
  const cast = castOf(motion, figure, bones, ends.length > 0 ? ends : limbs, striding);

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
    const long = extent(0) > 1.2 * extent(1) || limbs.filter(({ role }) => role === 'leg').length > 2;
    drive(
      { ...readingOf(scene, asOneBone(trunk), trunkView(scene)), strength: long ? LEAN.long : LEAN.tall },
      [0],
      false,
    );
    if (cast.trunk && !long) drive(readingOf(scene, trunk, trunkView(scene)), cast.trunk, true);
  }
  for (const [limb, source] of cast.limbs) drive(fitLimb(scene, source, limb), limb.path, figure.upright);

  return {
    ...plain,
    chains,
    travel: travelOf(scene, figure.upright ? trunkView(scene) : NO_TURN, request.travel ?? true),
    across,
  };
}
