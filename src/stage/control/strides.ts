// Gaits that are blended must agree on which foot is down. So each is cut into strides, and slid to fit the first.
import type { Piece, Stride } from '../../../components/values/machine.ts';
import { TURN_STRIDE } from '../../../components/values/packed.ts';
import type { Skeleton } from '../../../components/values/skeleton.ts';
import { samplePiece } from '../../../systems/control/sample-piece.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { leastBy, mean, range, sum } from '../../../systems/kinematics/scalar.ts';

const MOST_STRIDES = 12;
/** A prime, so that no count of strides falls in step with it. */
const SAMPLES = 47;
/** Strides are alike if they differ by less than this share of the motion's variance. */
const ALIKE = 0.15;

export const travels = ({ trail }: Piece): boolean => trail[trail.length - 1] !== 0;

/** The joints that turn the first bone of each leg, or with no legs, any bone. */
function hipsOf(skeleton: Skeleton): number[] {
  const bones = bonesOf(skeleton);
  const thighs = bones.filter(({ role, parent }) => role === 'leg' && parent >= 0 && bones[parent].role !== 'leg');
  return (thighs.length > 1 ? thighs : bones).map(({ driver }) => driver);
}

/** For each part of each joint's turn, how it swings about its mean from `start` on. Both count times through the piece. */
function swingsOf(piece: Piece, joints: readonly number[], start: number, length: number): number[][] {
  const slots = joints.map((joint) => piece.retargeted.transfer.layout.turned.indexOf(joint));
  const poses = range(SAMPLES).map((i) => {
    samplePiece(piece, start + (length * i) / SAMPLES, true);
    return slots.flatMap((slot) => {
      const at = slot * TURN_STRIDE;
      return range(3).map((axis) => (slot < 0 ? 0 : piece.sample[at + axis] * piece.sample[at + 3]));
    });
  });
  return poses[0].map((_, part) => {
    const values = poses.map((pose) => pose[part]);
    const middle = mean(values);
    return values.map((value) => value - middle);
  });
}

/** The sum of squares between two sets of swings, the second of which is `slid` samples ahead. */
const misfit = (a: number[][], b: number[][], slid = 0): number =>
  sum(a.map((swing, part) => sum(swing.map((value, i) => (value - b[part][(i + slid) % SAMPLES]) ** 2))));

function countStrides(piece: Piece, joints: readonly number[]): number {
  const swings = swingsOf(piece, joints, 0, 1);
  const variance = sum(swings.flat().map((value) => value * value));
  const repeats = (count: number) => misfit(swings, swingsOf(piece, joints, 1 / count, 1)) < 2 * ALIKE * variance;
  // No stride is as short as a third of a second.
  const most = Math.min(MOST_STRIDES, Math.floor(3 * piece.seconds));
  return range(most + 1).findLast((count) => count > 1 && repeats(count)) ?? 1;
}

/** `model` is the stride that it must keep step with. */
export function strideOf(piece: Piece, skeleton: Skeleton, isSingle: boolean, model: Stride | undefined): Stride {
  const joints = hipsOf(skeleton);
  const count = isSingle ? 1 : countStrides(piece, joints);
  if (!model) return { piece, count, lead: 0 };
  const theirs = swingsOf(model.piece, joints, model.lead / model.count, 1 / model.count);
  const ours = swingsOf(piece, joints, 0, 1 / count);
  return { piece, count, lead: (leastBy(range(SAMPLES), (slid) => misfit(theirs, ours, slid)) ?? 0) / SAMPLES };
}
