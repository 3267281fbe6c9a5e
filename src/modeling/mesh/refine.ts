// Finer triangles on an inflated part, by longest-edge bisection (Rivara 1984), which keeps them from turning into
// slivers. We split a whole round of edges at once. New vertices lie midway, so shape and paint stay as they are.
import type { Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { normalizeAt } from '../../../systems/kinematics/packed.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { between, gap } from '../../sketch/plane/polyline.ts';
import { addHolds, type Holds, withHolds } from './holds.ts';
import { flatPoints, frontCountOf, frontOf, twinOf } from './surface.ts';

/** Ten times a plain doodle's. Every later edit, and each change of a morph's weight, pays for them. */
const MOST_FRONT_VERTICES = 10_000;
const KEY = 2 ** 24;
const keyOf = (a: number, b: number) => Math.min(a, b) * KEY + Math.max(a, b);

/**
 * Halves edges until none is `tooLong`, which is asked with their ends as they lie in `seen`. Edges shorter at rest
 * than `finest` are let be. If there is nothing to halve, the same part comes back.
 */
export function refined(part: Part, seen: Float32Array, finest: number, tooLong: (a: Vec2, b: Vec2) => boolean): Part {
  const count = frontCountOf(part);
  const [rest, shown] = [flatPoints(part.positions, count), flatPoints(seen, count)];
  const parents: [number, number][] = [];
  let [triangles, rim] = [Array.from(frontOf(part)), range(part.rim)];
  const longestFirst = (a: number, b: number, c: number): [number, number, number] => {
    // From its lowest corner, so that a tie falls the same way whichever edge asks.
    if (a > b || a > c) return longestFirst(b, c, a);
    const [ab, bc, ca] = [gap(rest[a], rest[b]), gap(rest[b], rest[c]), gap(rest[c], rest[a])];
    return ab >= bc && ab >= ca ? [a, b, c] : bc >= ca ? [b, c, a] : [c, a, b];
  };

  while (rest.length < MOST_FRONT_VERTICES) {
    const middles = new Map<number, number>();
    const halve = (a: number, b: number) => {
      if (middles.has(keyOf(a, b))) return;
      middles.set(keyOf(a, b), rest.length);
      parents.push([a, b]);
      for (const points of [rest, shown]) points.push(between(points[a], points[b], 0.5));
    };
    const eachEdge = (visit: (a: number, b: number, c: number) => void) => {
      for (let at = 0; at < triangles.length; at += 3)
        for (let k = 0; k < 3; k++)
          visit(triangles[at + k], triangles[at + ((k + 1) % 3)], triangles[at + ((k + 2) % 3)]);
    };
    eachEdge((a, b) => tooLong(shown[a], shown[b]) && gap(rest[a], rest[b]) > finest && halve(a, b));
    if (middles.size === 0) break;
    // A triangle that is split at all is split across its longest edge first, and that may spread to its neighbour.
    for (let before = 0; before < middles.size; ) {
      before = middles.size;
      eachEdge((a, b, c) => {
        if (!middles.has(keyOf(a, b))) return;
        const [p, q] = longestFirst(a, b, c);
        halve(p, q);
      });
    }
    const next: number[] = [];
    const put = (a: number, b: number, c: number, splits: number): void => {
      const middle = splits > 0 ? middles.get(keyOf(a, b)) : undefined;
      if (middle === undefined) return void next.push(a, b, c);
      put(c, a, middle, splits - 1);
      put(b, c, middle, splits - 1);
    };
    for (let at = 0; at < triangles.length; at += 3)
      put(...longestFirst(triangles[at], triangles[at + 1], triangles[at + 2]), 2);
    triangles = next;
    rim = rim.flatMap((a, i, all) => [a, middles.get(keyOf(a, all[(i + 1) % all.length])) ?? []].flat());
  }
  return parents.length > 0 ? rebuilt(part, parents, rim, triangles) : part;
}

/** The back is made to match the front, and the rim comes first again. */
function rebuilt(part: Part, parents: readonly [number, number][], rim: number[], triangles: number[]): Part {
  const count = frontCountOf(part);
  const onRim = new Set(rim);
  const inner = range(count + parents.length).filter((vertex) => !onRim.has(vertex));
  const order = [...rim, ...inner, ...inner];
  const front = rim.length + inner.length;

  const carried = (values: Float32Array, width: number): Float32Array => {
    const sides = [false, true].map((back) => {
      const side = new Float32Array(width * front);
      for (let at = 0; at < side.length; at++) {
        const [vertex, k] = [Math.floor(at / width), at % width];
        const pair = parents[vertex - count];
        side[at] = pair
          ? (side[width * pair[0] + k] + side[width * pair[1] + k]) / 2
          : values[width * (back ? twinOf(part, vertex) : vertex) + k];
      }
      return side;
    });
    return new Float32Array(width * order.length).map((_, at) => {
      const vertex = Math.floor(at / width);
      return sides[Number(vertex >= front)][width * order[vertex] + (at % width)];
    });
  };
  const normals = carried(part.normals, 3);
  for (let at = 0; at < normals.length; at += 3) if (normalizeAt(normals, at) === 0) normals[at + 2] = -1;

  const placeOf = new Uint32Array(front);
  for (let place = 0; place < front; place++) placeOf[order[place]] = place;
  const indices = new Uint32Array(2 * triangles.length);
  triangles.forEach((vertex, corner) => {
    indices[corner] = placeOf[vertex];
    indices[indices.length - 1 - corner] = placeOf[vertex] + (onRim.has(vertex) ? 0 : inner.length);
  });

  const holds = range(count).map((vertex) => addHolds(new Map(), part, vertex, 1));
  for (const pair of parents) {
    const both: Holds = new Map();
    for (const end of pair)
      for (const [joint, weight] of holds[end]) both.set(joint, (both.get(joint) ?? 0) + weight / 2);
    holds.push(both);
  }
  const mesh = {
    positions: carried(part.positions, 3),
    normals,
    uvs: carried(part.uvs, 2),
    indices,
    rim: rim.length,
    ...(part.morphs && {
      morphs: part.morphs.map((morph) => ({
        ...morph,
        positions: carried(morph.positions, 3),
        normals: carried(morph.normals, 3),
      })),
    }),
  };
  return withHolds({ ...part, ...mesh }, (vertex) => holds[order[vertex]]);
}
