// Where the joints of one stretch of the axis go, in the order that an animator would place them: bulges, the points
// where a limb leaves something thicker, necks, drawn corners, and then enough more for it to bend.
import { leastBy, mix } from '../../../systems/kinematics/scalar.ts';
import { between, gap, gapToSegment, shareAlong } from '../plane/polyline.ts';
import type { Disc } from './axis.ts';

// Lengths are shares of the creature's diagonal.
/** A bone is no shorter than this, nor than the body is thick on each side of it. */
const SHORTEST = 0.028;
/** Longer bones are split, or a sausage could not bend. */
const LONGEST = 0.2;
/** A limb gets an elbow if it is this long, and this many radii. */
const ELBOW_LENGTH = 0.08;
const ELBOW_RADII = 3;
/** A neck is this much thinner than the bulges on both sides of it, as a ratio and as a length. */
const NECK = 0.82;
const NECK_DEPTH = 0.008;
/** A disc whose centre lies in one this many times as wide has not left that one yet. */
const THICKER = 1.5;
/** The axis has a corner where it strays from a bone by this much, plus this share of its radius. */
const STRAY = 0.008;
const STRAY_OF_RADIUS = 0.3;
/** The axis is looked at in steps of this length. */
const STEP = 0.005;

/**
 * The joints after the first, for a stretch that starts at a fork or the widest disc, and ends at a fork or a tip.
 * `others` are all the discs of the axis.
 */
export function jointsAlong(stretch: readonly Disc[], others: readonly Disc[], size: number): Disc[] {
  const discs = evenly(stretch, STEP * size);
  const last = discs.length - 1;
  const endsInTip = discs[last].children.length === 0;
  const span = (from: number, to: number) => gap(discs[from].centre, discs[to].centre);
  const joints = [0, last];
  const place = (i: number, room = Math.max(SHORTEST * size, 0.7 * discs[i].radius)) => {
    const next = joints.findIndex((joint) => joint >= i);
    const fits = next > 0 && span(joints[next - 1], i) >= room && span(i, joints[next]) >= room;
    if (fits) joints.splice(next, 0, i);
    return fits;
  };

  const necks = necksOf(discs, 0, last, size);
  for (const { before, after } of necks) for (const bulge of [before, after]) place(bulge);
  const exits = exitsOf(discs, others);
  for (const { before, neck, after } of necks) {
    const far = (exit: number) =>
      exit > before && exit < after && span(exit, neck) > Math.max(SHORTEST * size, discs[neck].radius);
    if (!exits.some(far)) place(neck, 0.5 * discs[neck].radius);
  }
  for (const exit of exits) place(exit);
  // A limb that is as thick as the body leaves it where it leaves the disc of the fork.
  const mouth = discs.findIndex((_, i) => span(0, i) >= discs[0].radius);
  if (endsInTip && mouth > 0 && span(0, joints[1]) > 2 * discs[0].radius) place(mouth);
  else if (endsInTip && mouth > 0 && joints.length === 2) place(mouth, 0.5 * SHORTEST * size);

  for (let k = 1; k < joints.length; k++) {
    const [from, to] = [joints[k - 1], joints[k]];
    const thick = Math.max(discs[from].radius, discs[to].radius);
    if (span(from, to) < 1.6 * thick && (to - from) * STEP * size < 2.4 * thick) continue;
    const corner = cornerOf(discs, from, to, size);
    if (corner !== undefined && place(corner)) k--;
  }
  for (let k = 1; k < joints.length; k++) {
    const [from, to] = [joints[k - 1], joints[k]];
    const thick = Math.max(discs[from].radius, discs[to].radius);
    const lone = endsInTip && to === last && (k === 1 || (k === 2 && span(0, from) < 2 * discs[0].radius));
    const elbow = lone && span(from, to) > Math.max(ELBOW_LENGTH * size, ELBOW_RADII * thick);
    const pieces = Math.max(
      elbow ? 2 : 1,
      Math.min(Math.ceil(span(from, to) / (LONGEST * size)), Math.round(span(from, to) / (1.1 * thick))),
    );
    for (let piece = 1; piece < pieces; piece++) if (place(Math.round(mix(from, to, piece / pieces)))) k++;
  }
  return joints.slice(1).map((i) => discs[i]);
}

/** Discs at equal steps along the stretch. Its ends are the same objects. */
function evenly(stretch: readonly Disc[], step: number): Disc[] {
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

function necksOf(discs: readonly Disc[], from: number, to: number, size: number) {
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

/** The thin end of each run of discs that lie in thicker ones. */
function exitsOf(discs: readonly Disc[], others: readonly Disc[]): number[] {
  const sunk = discs.map(({ centre, radius }) =>
    others.some((other) => other.radius > THICKER * radius && gap(centre, other.centre) < other.radius),
  );
  const exits: number[] = [];
  for (let from = sunk.indexOf(true); from >= 0; ) {
    const after = sunk.indexOf(false, from);
    const [before, end] = [Math.max(0, from - 1), after < 0 ? discs.length - 1 : after];
    exits.push(discs[end].radius <= discs[before].radius ? end : before);
    from = after < 0 ? -1 : sunk.indexOf(true, after);
  }
  return exits;
}

/** The disc that a straight, evenly tapered bone would miss by the most, if that is too much. */
function cornerOf(discs: readonly Disc[], from: number, to: number, size: number): number | undefined {
  const [a, b] = [discs[from], discs[to]];
  const excess = (i: number) => {
    const { centre, radius } = discs[i];
    const swell = radius - mix(a.radius, b.radius, shareAlong(centre, a.centre, b.centre));
    return Math.hypot(gapToSegment(centre, a.centre, b.centre), swell) - STRAY * size - STRAY_OF_RADIUS * radius;
  };
  const inner = Array.from({ length: to - from - 1 }, (_, k) => from + 1 + k);
  const roomy = inner.filter(
    (i) => Math.min(i - from, to - i) * STEP * size > 1.15 * Math.max(SHORTEST * size, 0.7 * discs[i].radius),
  );
  const worst = leastBy(roomy, (i) => -excess(i));
  return worst !== undefined && excess(worst) > 0 ? worst : undefined;
}
