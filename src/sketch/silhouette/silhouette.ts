// Step 1: from strokes to outlines. Shares are of the drawing's diagonal.
import type { InkStroke } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { clockwiseRing, type Outline, simplifyRing } from '../plane/outline.ts';
import { areaOf, encloses, gap, passesNear, perimeterOf, sizeOf, thinned } from '../plane/polyline.ts';
import { bridgesOf } from './bridges.ts';
import { evenlySpaced } from './spacing.ts';
import { largest, outlinesAround } from './thicken.ts';

export interface Silhouette {
  /** One for each island, the largest first. */
  readonly outlines: readonly Outline[];
  /** The stroke whose middle the one outline follows. Without one, the outlines lie around all the ink. */
  readonly drawn?: InkStroke;
}

/** A line becomes a limb at least this thick on each side, and shows this much colour beside its ink. */
const THICKEN = 0.01;
const BESIDE_INK = 0.0045;
/** A stroke whose edge stays this far inside the silhouette is a detail, unless it is an endless scribble. */
const DEEP = 0.012;
const MOST_IN_DETAIL = 2000;
/** More islands than this are dust, and are thickened until they clump. */
const MOST_ISLANDS = 32;

/** A stroke is closed if its ends are this near. */
const CLOSED = 0.04;
/** How far a drawn outline may be smoothed, and how near to itself it may come before that is a crossing. */
const TOLERANCE = 0.0007;
const CLEARANCE = 0.0002;
const MOST_CORNERS = 800;

export function silhouetteOf(ink: readonly InkStroke[]): Silhouette {
  const lines = ink.map(({ points }) => points);
  const size = sizeOf(lines);
  const widest = leastBy(ink, ({ points }) => -sizeOf([points])) ?? ink[0];
  const outline = outlineAsDrawn(widest.points, size);
  const samples = evenlySpaced(lines, BESIDE_INK * size);
  if (outline && ink.every((stroke, s) => stroke === widest || liesWithin(samples[s], [outline], 0)))
    return { outlines: [outline], drawn: widest };

  // Details inside get no say in which gaps close, or drawing an eye could rig the creature anew.
  const outlines = islandsOf(ink, size);
  const liesDeep = (s: number, within: readonly Outline[], depth: number) =>
    liesWithin(samples[s], within, depth * size + largest(ink[s].radii));
  const details = new Set([...ink.keys()].filter((s) => liesDeep(s, outlines, DEEP)));
  if (details.size === 0 || details.size === ink.length) return { outlines };
  const plain = islandsOf(
    ink.filter((_, s) => !details.has(s)),
    size,
  );
  return {
    outlines: [...details].every((s) => liesDeep(s, plain, BESIDE_INK)) ? plain : outlines,
  };
}

/** Whether the samples of a stroke lie inside one outline, and `reach` away from it. */
function liesWithin(samples: readonly Vec2[], outlines: readonly Outline[], reach: number): boolean {
  const outline = outlines.find((ring) => encloses(ring, samples[0]));
  if (!outline) return false;
  // Each sample is asked, since a line that leaves right through a corner crosses no edge.
  return (
    samples.length < MOST_IN_DETAIL &&
    samples.every((point) => encloses(outline, point) && !passesNear(outline, point, reach))
  );
}

function islandsOf(ink: readonly InkStroke[], size: number): Outline[] {
  const bridges = bridgesOf(
    ink.map(({ points }) => points),
    size,
  );
  const bridged = [...ink, ...bridges.map((points) => ({ points, radii: [0, 0] }))];
  for (let least = THICKEN * size; ; least *= 1.5) {
    const outlines = outlinesAround(bridged, least, BESIDE_INK * size);
    if (outlines.length <= MOST_ISLANDS) return outlines.sort((a, b) => areaOf(b) - areaOf(a));
  }
}

function outlineAsDrawn(points: readonly Vec2[], size: number): Outline | undefined {
  if (gap(points[0], points[points.length - 1]) > CLOSED * size) return undefined;
  const ring = thinned(points, TOLERANCE * size);
  while (ring.length > 1 && gap(ring[0], ring[ring.length - 1]) < TOLERANCE * size) ring.pop();
  if (ring.length > 2 && gap(ring[ring.length - 2], ring[ring.length - 1]) < TOLERANCE * size) ring.pop();
  const outline = simplifyRing(ring, TOLERANCE * size, CLEARANCE * size, MOST_CORNERS);
  // A loop that is thinner than a thickened line is a line drawn there and back.
  const roomy = outline && Math.abs(areaOf(outline)) > 0.5 * THICKEN * size * perimeterOf(outline);
  return roomy ? clockwiseRing(outline) : undefined;
}
