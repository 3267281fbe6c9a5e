// A piece's frames as poses of one layer, made when it first plays there. The tick then only has to blend two of them.
import type { LayerLayout, Piece } from '../../components/values/machine.ts';
import { SCALE_STRIDE, SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import { copyFloats, multiplyInto } from '../kinematics/packed.ts';
import { samplePiece } from './sample-piece.ts';

/** One that `loops` has its seam closed. One that is `added` holds only how far it is from its first pose. */
export function layOutPiece(piece: Piece, layout: LayerLayout, loops: boolean, added: boolean): Float32Array {
  const variants = piece.laidOut.get(layout) ?? [];
  piece.laidOut.set(layout, variants);
  const variant = 2 * Number(loops) + Number(added);
  if (variants[variant]) return variants[variant];
  const { frameCount } = piece.retargeted.clip;
  const frames = new Float32Array(frameCount * layout.size);
  for (let frame = 0; frame < frameCount; frame++) {
    samplePiece(piece, frame / (frameCount - 1 || 1), loops);
    if (added) subtractFirstPose(piece);
    spreadSample(piece, layout, frames.subarray(frame * layout.size));
  }
  variants[variant] = frames;
  return frames;
}

/** Leaves in the sample only how far it is from the piece's first pose. */
function subtractFirstPose({ retargeted: { frames, transfer }, sample }: Piece): void {
  const { scratch } = transfer;
  const { turned, shifted, morphed, size } = transfer.layout;
  let at = 0;
  for (let slot = 0; slot < turned.length; slot++, at += TURN_STRIDE) {
    copyFloats(scratch, 0, frames, at, 4);
    scratch[3] = -scratch[3];
    multiplyInto(sample, at, sample, at, scratch, 0);
  }
  for (let slot = 0; slot < shifted.length; slot++, at += SHIFT_STRIDE)
    for (let k = at; k < at + 3; k++) sample[k] -= frames[k];
  for (; at < size - morphed.length; at++) sample[at] /= frames[at] || 1;
  for (; at < size; at++) sample[at] -= frames[at];
}

/** Lays the sample out as a pose of the layer. */
function spreadSample({ retargeted, sample }: Piece, layout: LayerLayout, out: Float32Array): void {
  const { turned, shifted, scaled, morphed } = retargeted.transfer.layout;
  const { turnAt, shiftAt, scaleAt } = layout;
  out.set(layout.blank);
  let at = 0;
  for (let slot = 0; slot < turned.length; slot++, at += TURN_STRIDE) {
    const joint = turned[slot];
    if (turnAt[joint] >= 0) copyFloats(out, turnAt[joint], sample, at, TURN_STRIDE);
    // A joint that it turns and doesn't shift is at rest, whatever a motion below does with it.
    if (shiftAt[joint] >= 0) out[shiftAt[joint] + 3] = sample[at + 4];
  }
  for (let slot = 0; slot < shifted.length; slot++, at += SHIFT_STRIDE)
    if (shiftAt[shifted[slot]] >= 0) copyFloats(out, shiftAt[shifted[slot]], sample, at, SHIFT_STRIDE);
  for (let slot = 0; slot < scaled.length; slot++, at += SCALE_STRIDE)
    if (scaleAt[scaled[slot]] >= 0) copyFloats(out, scaleAt[scaled[slot]], sample, at, SCALE_STRIDE);
  for (let slot = 0; slot < morphed.length; slot++, at++)
    out[layout.size - layout.morphed.length + layout.morphed.indexOf(morphed[slot])] = sample[at];
}
