import type { Model, Part } from '../../../components/values/model.ts';
import type { Vec2, Vec3 } from '../../../components/values/space.ts';
import { boxOfModel, diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { leastBy, range, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { distance, flat, normalize, vectorAt } from '../../../systems/kinematics/vector.ts';
import { between, gap, gapToSegment } from '../../sketch/plane/polyline.ts';
import { refined } from '../mesh/refine.ts';
import { frontCountOf, twinOf } from '../mesh/surface.ts';
import { inPaint, surfaceOf } from '../paint/surface.ts';
import { push, type SculptBrush, shut, swell } from './brushes.ts';
import { axesAt, type FrozenPose, posedPart, scaleOf } from './frozen-pose.ts';
import { moulded } from './mould.ts';

/** A drawing gets this many edges to the brush's radius. Its own are 2.7% of its size, which is wider than an eye. */
const EDGES_PER_RADIUS = { push: 4, puff: 6, shrink: 5, shut: 5 };
/** As a share of the creature's size, a little under the pen's radius. */
const FINEST = 0.005;
/** In the stroke's reaches: skin further than this at rest from where it began is another limb that is passing by. */
const SAME_SKIN = { surely: 1.6, never: 2.4 };

/** One stroke of a brush. */
export interface Sculpting {
  /**
   * Takes the brush on to a point, and returns the model so far. Pushing drags the skin along. The other brushes
   * work where they land, by `strength`: 1 doubles, halves or shuts.
   */
  to(point: Vec2, strength: number): Model;
}

/** Begins a stroke into the morph of this name, which shows in full. Undefined if the brush reaches no skin. */
export function startSculpting(
  first: Model,
  shown: FrozenPose,
  name: string,
  start: Vec2,
  { brush, radius }: { brush: SculptBrush; radius: number },
): Sculpting | undefined {
  const pose: FrozenPose = { ...shown, weightOf: (morph, part) => (morph === name ? 1 : shown.weightOf(morph, part)) };
  const grip = gripAt(first, pose, start, radius);
  if (!grip) return undefined;
  const finest = FINEST * diagonalOfBox(boxOfModel(first));
  const edge = radius / EDGES_PER_RADIUS[brush];
  let [model, last, reach] = [first, start, radius];

  const work = (coarse: Part, index: number, point: Vec2, strength: number): Part => {
    const from = brush === 'push' ? last : point;
    const through = coarse.rim > 0;
    const tooLong = (a: Vec2, b: Vec2) =>
      gap(a, b) > edge && gapToSegment(between(a, b, 0.5), from, point) < radius + gap(a, b) / 2;
    const plain = posedPart(coarse, index, pose);
    const part = through ? refined(coarse, plain.seen, finest, tooLong) : coarse;
    const { rest, seen } = part === coarse ? plain : posedPart(part, index, pose);
    const grips = new Float32Array(through ? frontCountOf(part) : seen.length / 3).map((_, vertex) => {
      if (index !== grip.part || !through) return 1;
      const away = (grip.scale * gap(flat(vectorAt(rest, 3 * vertex)), flat(grip.rest))) / reach;
      return 1 - smoothstep(SAME_SKIN.surely, SAME_SKIN.never, away);
    });
    const clay = { seen: seen.slice(), grips, centre: [...from, grip.depth] as Vec3, radius, through };
    if (brush === 'push') push(clay, [point[0] - from[0], point[1] - from[1]]);
    else if (brush === 'shut') shut(clay, Math.min(1, strength), grip.down);
    else swell(clay, (1 + strength) ** (brush === 'puff' ? 1 : -1), grip.core);
    const sculpted = moulded(part, name, pose, [seen, clay.seen], brush === 'push' || brush === 'shut');
    return sculpted === part ? coarse : sculpted;
  };

  return {
    to(point, strength) {
      reach = Math.max(reach, radius + gap(start, point));
      const parts = model.parts.map((part, index) => work(part, index, point, strength));
      if (parts.some((part, index) => part !== model.parts[index])) model = { ...model, parts };
      last = point;
      return model;
    },
  };
}

/** The skin that is seen at a point, or else the nearest within the radius. */
function gripAt(model: Model, pose: FrozenPose, at: Vec2, radius: number) {
  const posed = model.parts.map((part, index) => posedPart(part, index, pose));
  const spot = surfaceOf(
    model,
    posed.map(({ seen }) => seen),
  ).spotAt(at);
  const nearest = model.parts.map((part, index) => {
    const { seen } = posed[index];
    const away = (vertex: number) => gap(flat(vectorAt(seen, 3 * vertex)), at);
    const front = seen.reduce(
      (least, value, i) => (i % 3 === 2 && away((i - 2) / 3) < radius / 2 ? Math.min(least, value) : least),
      Infinity,
    );
    const score = (vertex: number) => {
      if (part.rim > 0) return spot?.part === index ? gap(inPaint(part, vertex), spot.at) : away(vertex);
      return front < Infinity ? distance(vectorAt(seen, 3 * vertex), [...at, front]) : away(vertex);
    };
    const vertex = leastBy(range(part.rim > 0 ? frontCountOf(part) : seen.length / 3), score) ?? 0;
    return { index, vertex, away: away(vertex) };
  });
  const touched = spot ? nearest[spot.part] : leastBy(nearest, ({ away }) => away);
  if (!touched || !(spot || touched.away < radius)) return undefined;

  const { index, vertex } = touched;
  const [part, { rest, seen }] = [model.parts[index], posed[index]];
  const axes = axesAt(part, vertex, pose);
  const depth = seen[3 * vertex + 2];
  // An imported mesh's own axes may lie any way, so it shuts as it is seen.
  const down = part.rim > 0 ? flat(normalize([axes[3], axes[4], 0])) : ([0, 1] as const);
  return {
    part: index,
    rest: vectorAt(rest, 3 * vertex),
    scale: scaleOf(axes),
    down,
    depth,
    core: part.rim > 0 ? (depth + seen[3 * twinOf(part, vertex) + 2]) / 2 : depth + radius / 2,
  };
}
