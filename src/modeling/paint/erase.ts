import type { InkStroke, Paint } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';
import { between, gap } from '../../sketch/plane/polyline.ts';
import type { Shape } from '../shape.ts';
import { type Dab, dabsAlong } from './dabs.ts';
import { repaint } from './repaint.ts';
import type { Surface } from './surface.ts';

/** Where the eraser feels for skin, in radii: its middle may be off the body, or on another limb than its edge. */
const FEELERS: readonly Vec2[] = [
  [0, 0],
  ...[0.45, 0.9].flatMap((out) =>
    Array.from({ length: 8 }, (_, i): Vec2 => [out * Math.cos((i * Math.PI) / 4), out * Math.sin((i * Math.PI) / 4)]),
  ),
];
/** Feelers that put the eraser's middle within this many radii of each other are on the same skin. */
const SAME_SKIN = 0.7;
/** A stroke that was cut at the eraser's edge must not be cut again, by rounding, while the eraser rests there. */
const GRAZE = 1e-6;

/**
 * Rubs out the ink and the eyes along a line of the stage. Strokes are split, and the mesh and its colours stay.
 * If there is nothing to rub out, the same shape comes back.
 */
export function erase(shape: Shape, surface: Surface, points: readonly Vec2[], radius: number): Shape {
  const discs = shape.model.parts.map((): Dab[] => []);
  const radii = points.map(() => radius);
  for (const { at } of dabsAlong(points, radii, surface.box)) {
    const found: (Dab & { part: number })[] = [];
    for (const feeler of FEELERS) {
      const [x, y] = [radius * feeler[0], radius * feeler[1]];
      const spot = surface.spotAt([at[0] + x, at[1] + y]);
      if (!spot) continue;
      const { part, right, down } = spot;
      const middle: Vec2 = [spot.at[0] - x * right[0] - y * down[0], spot.at[1] - x * right[1] - y * down[1]];
      if (found.some((disc) => disc.part === part && gap(disc.at, middle) < SAME_SKIN * disc.radius)) continue;
      found.push({ part, at: middle, radius: radius * spot.scale });
    }
    for (const disc of found) discs[disc.part].push(disc);
  }
  return repaint(shape, (paint, part) => discs[part].reduce(eraseDisc, paint));
}

function eraseDisc(paint: Paint, disc: Dab): Paint {
  const ink = paint.ink.flatMap((stroke) => outside(stroke, disc));
  const eyes = paint.eyes.filter(({ centre, radius }) => gap(centre, disc.at) > radius + disc.radius);
  const sameInk = ink.length === paint.ink.length && ink.every((stroke, i) => stroke === paint.ink[i]);
  if (sameInk && eyes.length === paint.eyes.length) return paint;
  return { ...paint, ink: sameInk ? paint.ink : ink, eyes };
}

/** The pieces of a stroke whose ink, round ends and all, is clear of a disc. */
function outside(stroke: InkStroke, disc: Dab): InkStroke[] {
  const { points, radii } = stroke;
  if (points.length === 1) return gap(points[0], disc.at) < disc.radius + radii[0] ? [] : [stroke];
  const pieces: InkStroke[] = [];
  /** Places along the stroke are counted in points. */
  const keep = (from: number, to: number) => {
    if (to - from < GRAZE) return;
    const places = [from];
    for (let whole = Math.floor(from) + 1; whole < to; whole++) places.push(whole);
    places.push(to);
    const sample = <T>(values: readonly T[], blend: (a: T, b: T, share: number) => T) =>
      places.map((at) => (at % 1 ? blend(values[Math.floor(at)], values[Math.ceil(at)], at % 1) : values[at]));
    pieces.push({ points: sample(points, between), radii: sample(radii, mix) });
  };
  let start = 0;
  for (let i = 1; i < points.length; i++) {
    const within = sharesWithin(points[i - 1], points[i], disc.at, disc.radius + Math.max(radii[i - 1], radii[i]));
    if (!within) continue;
    keep(start, i - 1 + within[0]);
    start = i - 1 + within[1];
  }
  if (start === 0) return [stroke];
  keep(start, points.length - 1);
  return pieces;
}

function sharesWithin(from: Vec2, to: Vec2, centre: Vec2, reach: number): Vec2 | undefined {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const x = from[0] - centre[0];
  const y = from[1] - centre[1];
  const squared = dx * dx + dy * dy;
  const beyond = x * x + y * y - reach * reach;
  if (squared === 0) return beyond < 0 ? [0, 1] : undefined;
  const middle = -(x * dx + y * dy) / squared;
  const half = Math.sqrt(middle * middle - beyond / squared);
  const enter = Math.max(0, middle - half);
  const leave = Math.min(1, middle + half);
  return leave - enter > GRAZE ? [enter, leave] : undefined;
}
