// How much each frame of a channel counts, from how well the tracker saw its joint.
import type { Clip } from '../../../components/values/clip.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../systems/kinematics/slerp.ts';
import { type ChannelKind, WIDTHS } from '../kit/channels.ts';

/** Below this presence a pose says nothing. */
const UNSEEN = 0.05;

/** From 0 to 1 for each frame, or undefined if all count in full. A rotation is only known where a child is seen too. */
export function trustIn({ skeleton, channels }: Clip, kind: ChannelKind, joint: number): Float32Array | undefined {
  if (kind === 'morph') return undefined;
  const own = channels[joint].presence;
  if (kind !== 'rotation') return own;
  const children = channels.filter((_, child) => skeleton[child].parent === joint).map(({ presence }) => presence);
  if (!children[0] || children.includes(undefined)) return own;
  return children[0].map((_, f) => {
    const seen = children.reduce((most, presence) => Math.max(most, presence?.[f] ?? 1), 0);
    return Math.min(own?.[f] ?? 1, seen);
  });
}

/** Straight across each gap in which the joint was not seen. */
export function acrossGaps(values: Float32Array, kind: ChannelKind, trust: Float32Array): Float32Array {
  const [out, width] = [values.slice(), WIDTHS[kind]];
  for (let before = -1, after = 0; after < trust.length; after++) {
    if (trust[after] < UNSEEN) continue;
    for (let f = before + 1; before >= 0 && f < after; f++) {
      const share = (f - before) / (after - before);
      if (kind === 'rotation') slerpInto(out, 4 * f, values, 4 * before, values, 4 * after, share);
      else
        for (let k = 0; k < width; k++)
          out[width * f + k] = mix(values[width * before + k], values[width * after + k], share);
    }
    before = after;
  }
  return out;
}
