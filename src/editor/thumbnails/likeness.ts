// A creature boiled down to a few hundred skinned points, which a 2D canvas draws in no time.
import type { Model, Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { boxOfModel, diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { INK_COLOUR } from '../../../systems/render/paint-pixels.ts';
import { indexTriangles } from '../../modeling/mesh/triangle-index.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import { posterOf } from './poster.ts';

/** A line through the points from `first` up to `end`. With a fill it is closed. */
export interface Shape {
  readonly first: number;
  readonly end: number;
  readonly fill?: number;
  readonly inked: boolean;
}

/** `skin` is a part with only positions, joints and weights of its own. */
export interface Likeness {
  readonly skin: Part;
  /** From back to front. */
  readonly shapes: readonly Shape[];
}

/** A point that rides on a vertex. */
interface Pin {
  readonly vertex: number;
  readonly at: Vec2;
}

/** Points lie about this share of the creature's size apart, which is a pixel or two of a thumbnail. */
const SPACING = 0.015;
const WHITE = 0xffffff;

/** Undefined if some part has no outline to draw it by. */
export function likenessOf(model: Model): Likeness | undefined {
  if (model.parts.length === 0 || model.parts.some(({ rim }) => rim === 0)) return undefined;
  const spacing = SPACING * diagonalOfBox(boxOfModel(model));
  const [positions, joints, weights]: number[][] = [[], [], []];
  const shapes: Shape[] = [];
  for (const part of model.parts.toSorted((a, b) => b.depth - a.depth)) {
    const addShape = (pins: readonly Pin[], look: Pick<Shape, 'fill' | 'inked'>) => {
      const first = positions.length / 3;
      for (const { vertex, at } of thinned(pins, spacing)) {
        positions.push(...at, 0);
        joints.push(...part.joints.subarray(4 * vertex, 4 * vertex + 4));
        weights.push(...part.weights.subarray(4 * vertex, 4 * vertex + 4));
      }
      if (pins.length > 0) shapes.push({ first, end: positions.length / 3, ...look });
    };
    const { fill, picture, patches, ink, eyes } = part.paint;
    const pinned = createPinner(part);
    const rim = range(part.rim).map(
      (vertex): Pin => ({ vertex, at: [part.positions[3 * vertex], part.positions[3 * vertex + 1]] }),
    );
    addShape(rim, { fill, inked: true });
    for (const { colour, ring } of picture ? posterOf(part, picture) : [])
      addShape(pinned(ring), { fill: colour, inked: false });
    // Those shapes reach right up to the outline.
    if (picture) addShape([...rim, rim[0]], { inked: true });
    for (const { colour, rings } of patches) addShape(pinned(rings[0] ?? []), { fill: colour, inked: false });
    for (const { points } of ink) for (const run of runsOf(points, pinned)) addShape(run, { inked: true });
    for (const { centre, radius } of eyes) {
      addShape(pinned(ring(centre, radius)), { fill: WHITE, inked: true });
      addShape(pinned(ring(centre, 0.4 * radius)), { fill: INK_COLOUR, inked: true });
    }
  }
  const skin = {
    positions: new Float32Array(positions),
    joints: new Uint16Array(joints),
    weights: new Float32Array(weights),
  };
  return { skin: { ...model.parts[0], ...skin }, shapes };
}

const ring = ([x, y]: Vec2, radius: number): Vec2[] =>
  range(12).map((i) => [x + radius * Math.cos((i * Math.PI) / 6), y + radius * Math.sin((i * Math.PI) / 6)]);

function thinned(pins: readonly Pin[], spacing: number): Pin[] {
  let last: Vec2 | undefined;
  return pins.filter(({ at }, i) => {
    if (last && i < pins.length - 1 && gap(at, last) < spacing) return false;
    last = at;
    return true;
  });
}

/** The stretches of a line that lie on the part. */
function runsOf(points: readonly Vec2[], pinned: (points: readonly Vec2[]) => Pin[]): Pin[][] {
  const runs: Pin[][] = [[]];
  for (const point of points) {
    const [pin] = pinned([point]);
    if (pin) runs[runs.length - 1].push(pin);
    else runs.push([]);
  }
  return runs;
}

/** Finds points of the paint on the mesh, and leaves out those beside it. */
function createPinner({ uvs, indices, positions, paint: { box } }: Part): (points: readonly Vec2[]) => Pin[] {
  const inPaint = positions.map((_, i) => (i % 3 === 2 ? 0 : uvs[2 * Math.floor(i / 3) + (i % 3)]));
  const front = indexTriangles(inPaint, indices.subarray(0, indices.length / 2));
  return (points) =>
    points.flatMap(([x, y]) => {
      let pin: Pin | undefined;
      front.over([(x - box.left) / (box.right - box.left), (y - box.top) / (box.bottom - box.top)], (corner, b, c) => {
        const shares = [1 - b - c, b, c];
        const along = (axis: number) =>
          shares.reduce((total, share, i) => total + share * positions[3 * indices[corner + i] + axis], 0);
        pin = { vertex: indices[corner + shares.indexOf(Math.max(...shares))], at: [along(0), along(1)] };
      });
      return pin ?? [];
    });
}
