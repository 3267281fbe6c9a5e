import type { Vec2 } from '../../../components/values/space.ts';
import { gap } from '../plane/polyline.ts';

type Line = readonly Vec2[];

/** The lines that several strokes make together, where one goes on within `reach` of another's end. */
export function chainsOf(strokes: readonly Line[], reach: number): Line[] {
  const unused = new Set(strokes);
  const chains: Line[] = [];
  const extended = (line: Line): Line => {
    const end = line[line.length - 1];
    const ways = [...unused].flatMap((stroke) => [
      { stroke, from: stroke[0] },
      { stroke, from: stroke[stroke.length - 1] },
    ]);
    // Where three strokes meet it is a fork, as at a stick figure's hips, and no outline goes on through it.
    const [next, rival] = ways.filter(({ from }) => gap(from, end) < reach);
    if (!next || rival) return line;
    unused.delete(next.stroke);
    return extended(line.concat(next.from === next.stroke[0] ? next.stroke : next.stroke.toReversed()));
  };
  for (const stroke of unused) {
    unused.delete(stroke);
    const chain = extended(extended(stroke).toReversed());
    if (chain.length > stroke.length) chains.push(chain);
  }
  return chains;
}
