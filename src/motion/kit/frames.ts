// Cutting, resampling, mixing and chaining the frames of clips, channel by channel.
import type { Clip } from '../../../components/values/clip.ts';
import { clamp, mix, sum } from '../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../systems/kinematics/slerp.ts';
import { AniMeshError } from '../../errors.ts';
import { type ChannelKind, channelLike, mapChannels, WIDTHS, withSameChannels } from './channels.ts';

/** Frames times joints that an operation will make. */
const MOST_POSES = 30_000_000;

export const secondsOfClip = ({ frameCount, fps }: Clip): number => (frameCount - 1) / fps;

/** The nearest one that the clip has. */
export const frameAt = ({ fps, frameCount }: Clip, seconds: number): number =>
  clamp(Math.round(seconds * fps), 0, frameCount - 1);

/** For any operation that makes a clip longer, before it makes room. */
export function checkLength({ skeleton }: Clip, frameCount: number): void {
  const most = Math.floor(MOST_POSES / skeleton.length);
  if (frameCount > most)
    throw new AniMeshError('too-large', `The result would have ${frameCount} frames, and the limit is ${most}`);
}

/** Its frames have been changed so that its end no longer runs into its start. */
export const opened = ({ cyclic: _, ...clip }: Clip): Clip => clip;

/** From `first` to `last`, both included. */
export const sliceFrames = (clip: Clip, first: number, last: number): Clip =>
  mapChannels(opened(clip), last - first + 1, (values, kind) =>
    values.slice(first * WIDTHS[kind], (last + 1) * WIDTHS[kind]),
  );

/** Writes the value at `share` of the way from frame `i` of `a` to frame `j` of `b`. A share outside 0 to 1 goes beyond. */
function mixInto(
  out: Float32Array,
  frame: number,
  kind: ChannelKind,
  a: Float32Array,
  i: number,
  b: Float32Array,
  j: number,
  share: number,
): void {
  const width = WIDTHS[kind];
  if (kind === 'rotation') slerpInto(out, 4 * frame, a, 4 * i, b, 4 * j, share);
  else if (kind === 'presence') out[frame] = clamp(mix(a[i], b[j], share), 0, 1);
  else for (let k = 0; k < width; k++) out[width * frame + k] = mix(a[width * i + k], b[width * j + k], share);
}

/** The poses at these frames, which may lie between two, and are held at the ends. */
export function sampleFrames(clip: Clip, frames: ArrayLike<number>, fps = clip.fps): Clip {
  checkLength(clip, frames.length);
  const last = clip.frameCount - 1;
  const sampled = mapChannels(opened(clip), frames.length, (values, kind) => {
    const out = new Float32Array(frames.length * WIDTHS[kind]);
    for (let frame = 0; frame < frames.length; frame++) {
      const at = clamp(frames[frame], 0, last);
      const before = Math.floor(at);
      mixInto(out, frame, kind, values, before, values, Math.min(before + 1, last), at - before);
    }
    return out;
  });
  return { ...sampled, fps };
}

/** The whole clip in this many evenly spaced frames, played at `fps`. */
export function stretchFrames(clip: Clip, frameCount: number, fps = clip.fps): Clip {
  if (frameCount === clip.frameCount) return { ...clip, fps };
  checkLength(clip, frameCount);
  const step = (clip.frameCount - 1) / Math.max(1, frameCount - 1);
  const frames = Float64Array.from({ length: frameCount }, (_, frame) => frame * step);
  return { ...sampleFrames(clip, frames, fps), ...(clip.cyclic && { cyclic: true }) };
}

/** The clip at another rate, with its first and last pose, and its length to the nearest frame. */
export const atRate = (clip: Clip, fps: number): Clip =>
  stretchFrames(clip, clip.frameCount > 1 ? Math.max(1, Math.round(secondsOfClip(clip) * fps)) + 1 : 1, fps);

/** Frame by frame, for two clips of one skeleton and one length. */
export function mixFrames(first: Clip, second: Clip, shareAt: (frame: number) => number): Clip {
  const [a, b] = withSameChannels([first, second]);
  const shares = Float64Array.from({ length: a.frameCount }, (_, frame) => shareAt(frame));
  return mapChannels(a, a.frameCount, (values, kind, index) => {
    const [out, other] = [new Float32Array(values.length), channelLike(b, kind, index)];
    for (let frame = 0; frame < a.frameCount; frame++)
      mixInto(out, frame, kind, values, frame, other, frame, shares[frame]);
    return out;
  });
}

/** All the frames of each in turn, for clips of one skeleton and one rate. */
export function chainFrames(pieces: readonly Clip[]): Clip {
  const frameCount = sum(pieces.map((piece) => piece.frameCount));
  checkLength(pieces[0], frameCount);
  const clips = withSameChannels(pieces);
  return mapChannels(opened(clips[0]), frameCount, (_, kind, index) => {
    const out = new Float32Array(frameCount * WIDTHS[kind]);
    let at = 0;
    for (const clip of clips) {
      out.set(channelLike(clip, kind, index), at);
      at += clip.frameCount * WIDTHS[kind];
    }
    return out;
  });
}
