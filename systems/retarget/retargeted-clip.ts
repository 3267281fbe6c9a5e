import type { Binding } from '../../components/values/binding.ts';
import type { Clip } from '../../components/values/clip.ts';
import {
  type PhaseSpan,
  type RetargetedClip,
  SCALE_STRIDE,
  SHIFT_STRIDE,
  TURN_STRIDE,
} from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { multiplyInto, setNoTurn, turnBetweenInto } from '../kinematics/packed.ts';
import { mix } from '../kinematics/scalar.ts';
import { mixFrames, slerpInto } from '../kinematics/slerp.ts';
import { readFrame, restSourcePose } from '../kinematics/source-pose.ts';
import { distance, length, vectorAt } from '../kinematics/vector.ts';
import { createTransfer } from './create-transfer.ts';
import { transferPose } from './transfer.ts';

/** A cycle that ends within this share of its longest bone from where it began is on the spot. */
const NOWHERE = 0.01;

export function createRetargetedClip(clip: Clip, binding: Binding, target: Skeleton): RetargetedClip {
  const transfer = createTransfer(
    binding,
    clip.skeleton,
    target,
    (joint) => clip.channels[joint].translation !== undefined,
    clip,
  );
  const frames = new Float32Array(clip.frameCount * transfer.layout.size);
  const advances = Boolean(clip.cyclic) && goesSomewhere(clip, binding);
  return { clip, transfer, sourcePose: restSourcePose(clip.skeleton), frames, ready: 0, advances };
}

/** A shift that fades never gets far, so what is left of it at the end is no travel. */
function goesSomewhere({ channels, frameCount, skeleton }: Clip, { travel }: Binding): boolean {
  if (travel && (!travel.sideways || Number.isFinite(travel.fadeSeconds))) return false;
  const least = NOWHERE * Math.max(...skeleton.slice(1).map(({ translation }) => length(translation)));
  return channels.some(
    ({ translation: way }) => way && distance(vectorAt(way, 0), vectorAt(way, 3 * (frameCount - 1))) > least,
  );
}

/** Frames are retargeted in order, since turns are unwrapped over time. So seeking gives what playing does. */
export function retargetThrough(retargeted: RetargetedClip, last: number): void {
  const { clip, transfer, sourcePose, frames } = retargeted;
  for (; retargeted.ready <= last; retargeted.ready++) {
    const frame = Math.max(retargeted.ready, transfer.binding.firstFrame);
    readFrame(clip, frame, sourcePose);
    transferPose(transfer, sourcePose, 1 / clip.fps, frames, retargeted.ready * transfer.layout.size);
    copyShapes(retargeted, frame, (retargeted.ready + 1) * transfer.layout.size);
  }
}

/** Scales and morph weights play as they are. They fill a track's pose up to `end`. */
function copyShapes(
  { clip, transfer: { layout, twinScales }, frames }: RetargetedClip,
  frame: number,
  end: number,
): void {
  let at = end - layout.morphed.length - twinScales.length * SCALE_STRIDE;
  for (const joint of twinScales) {
    const { scale } = clip.channels[joint];
    for (let k = 0; scale && k < SCALE_STRIDE; k++) frames[at++] = scale[3 * frame + k] / clip.skeleton[joint].scale[k];
  }
  for (let morph = 0; clip.morphs && at < end; morph++) frames[at++] = clip.morphs[morph].weights[frame];
}

/** Writes a span of the track's pose at a frame, or between two. */
export function sampleClip(retargeted: RetargetedClip, span: PhaseSpan, frame: number, out: Float32Array): void {
  const before = Math.floor(frame);
  retargetThrough(retargeted, Math.min(before + 1, retargeted.clip.frameCount - 1));
  sampleFrames(retargeted, span, before, Float32Array.of(frame - before), out);
}

/** The same for the tick, once the frames are ready: from the frame `before` toward the next, by `share[0]`. */
export function sampleFrames(
  { frames, ready, transfer }: RetargetedClip,
  { from, to }: PhaseSpan,
  before: number,
  share: Float32Array,
  out: Float32Array,
): void {
  const { size, turned } = transfer.layout;
  const after = Math.min(before + 1, ready - 1);
  const turnFloats = Math.min(to, turned.length * TURN_STRIDE) - from;
  mixFrames(out, from, frames, before * size + from, after * size + from, turnFloats, to - from, share);
}

/** Adds the share in `closed[0]` of the way from the last frame to the first. A clip that already loops is left as it is. */
export function closeSeam(
  retargeted: RetargetedClip,
  { from, to }: PhaseSpan,
  closed: Float32Array,
  out: Float32Array,
): void {
  const share = closed[0];
  const { frames, clip, transfer } = retargeted;
  const { layout, scratch } = transfer;
  retargetThrough(retargeted, clip.frameCount - 1);
  const last = (clip.frameCount - 1) * layout.size;
  const turns = Math.min(to, layout.turned.length * TURN_STRIDE);
  let at = from;
  for (; at < turns; at += TURN_STRIDE) {
    setNoTurn(scratch, 0);
    turnBetweenInto(scratch, 4, frames, last + at, frames, at);
    slerpInto(scratch, 0, scratch, 0, scratch, 4, share);
    multiplyInto(out, at, out, at, scratch, 0);
    out[at + 4] = mix(out[at + 4], frames[at + 4], share);
  }
  for (; at < to; at++) out[at] += share * (frames[at] - frames[last + at]);
}

/** Moves a cycle on over the ground by what this many of its rounds travel. It adds back what a `closed` seam took. */
export function addRounds(
  retargeted: RetargetedClip,
  { to }: PhaseSpan,
  whole: number,
  closed: Float32Array,
  out: Float32Array,
): void {
  const rounds = whole + closed[0];
  const { frames, clip, transfer } = retargeted;
  const { turned, shifted, size } = transfer.layout;
  if (to < size) return;
  retargetThrough(retargeted, clip.frameCount - 1);
  const last = (clip.frameCount - 1) * size;
  for (let slot = 0, at = turned.length * TURN_STRIDE; slot < shifted.length; slot++, at += SHIFT_STRIDE)
    // What is left of the root's rise and fall is no travel, and would lift it off the page.
    for (let i = at; i < at + 3; i += shifted[slot] === 0 ? 2 : 1) out[i] += rounds * (frames[last + i] - frames[i]);
}
