// The places on a stretch of the axis that call for a joint. Lengths are shares of the creature's diagonal.
import { leastBy, mix } from '../../../systems/kinematics/scalar.ts';
import { between, gap, gapToSegment, shareAlong } from '../plane/polyline.ts';
import type { Disc } from './axis.ts';

/** The axis is looked at in steps of this length. */
export const STEP = 0.005;
/** A neck is this much thinner than the bulges on both sides of it, as a ratio and as a length. */
const NECK = 0.88;
const NECK_DEPTH = 0.008;
/** A disc whose centre lies in one this many times as wide has not left that one yet. */
const THICKER = 1.5;
/** Where the radius changes by less than this along the axis, it is a taper. */
const TAPER = 0.45;
/** The axis has a corner where it strays from a bone by this much, plus this share of its radius. */
const STRAY = 0.008;
const STRAY_OF_RADIUS = 0.3;

/** Discs at equal steps along the stretch. Its ends are the same objects. */
export function evenly(stretch: readonly Disc[], step: number): Disc[] {
  const discs = [stretch[0]];
  let ahead = step;
  for (let i = 1; i < stretch.length; i++) {
    const [from, to] = [stretch[i - 1], stretch[i]];
    const length = gap(from.centre, to.centre);
    for (; ahead < length; ahead += step) {
      const share = ahead / length;
      discs.push({
        centre: between(from.centre, to.centre, share),
        radius: mix(from.radius, to.radius, share),
        children: [],
      });
    }
    ahead -= length;
  }
  return [...discs, stretch[stretch.length - 1]];
}

/** Each narrowing between `from` and `to`, with the widest discs before and after it. */
export function necksOf(discs: readonly Disc[], from: number, to: number, size: number) {
  const wider = (a: number, b: number) => (discs[b].radius > discs[a].radius ? b : a);
  const widestAfter: number[] = [];
  for (let i = to; i >= from; i--) widestAfter[i] = wider(widestAfter[i + 1] ?? to, i);
  let deepest: { before: number; neck: number; after: number } | undefined;
  let depth = NECK_DEPTH * size;
  for (let neck = from, before = from; neck <= to; neck++) {
    before = wider(before, neck);
    const lower = Math.min(discs[before].radius, discs[widestAfter[neck]].radius);
    if (discs[neck].radius >= NECK * lower || lower - discs[neck].radius <= depth) continue;
    [deepest, depth] = [{ before, neck, after: widestAfter[neck] }, lower - discs[neck].radius];
  }
  if (!deepest) return [];
  const necks = [deepest];
  necks.push(...necksOf(discs, from, deepest.before, size), ...necksOf(discs, deepest.after, to, size));
  return necks;
}

/** The thin end of each run of discs that lie in thicker ones. A limb that merely tapers does not lie in itself. */
export function exitsOf(discs: readonly Disc[], others: readonly Disc[], size: number): number[] {
  const ends = [discs[0], discs[discs.length - 1]];
  const sunk = discs.map(({ centre, radius }, i) => {
    const slope = ((discs[i + 1]?.radius ?? radius) - (discs[i - 1]?.radius ?? radius)) / (2 * STEP * size);
    const hosts = Math.abs(slope) > TAPER ? others : ends;
    return hosts.some((other) => other.radius > THICKER * radius && gap(centre, other.centre) < other.radius);
  });
  const exits: number[] = [];
  for (let from = sunk.indexOf(true); from >= 0; ) {
    const after = sunk.indexOf(false, from);
    const [before, end] = [Math.max(0, from - 1), after < 0 ? discs.length - 1 : after];
    exits.push(discs[end].radius <= discs[before].radius ? end : before);
    from = after < 0 ? -1 : sunk.indexOf(true, after);
  }
  return exits;
}

/** The disc among `candidates` that a straight, evenly tapered bone would miss by the most, if that is too much. */
export function cornerOf(
  discs: readonly Disc[],
  a: Disc,
  b: Disc,
  candidates: number[],
  size: number,
): number | undefined {
  const excess = (i: number) => {
    const { centre, radius } = discs[i];
    const swell = radius - mix(a.radius, b.radius, shareAlong(centre, a.centre, b.centre));
    return Math.hypot(gapToSegment(centre, a.centre, b.centre), swell) - STRAY * size - STRAY_OF_RADIUS * radius;
  };
  const worst = leastBy(candidates, (i) => -excess(i));
  return worst !== undefined && excess(worst) > 0 ? worst : undefined;
}
