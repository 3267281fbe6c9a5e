// Where the joints of one stretch of the axis go, in the order that an animator would place them: bulges, necks, the
// points where a limb leaves something thicker, drawn corners, and then enough more for it to bend.
import { leastBy, mix, range } from '../../../systems/kinematics/scalar.ts';
import { gap } from '../plane/polyline.ts';
import type { Disc } from './axis.ts';
import { cornerOf, evenly, exitsOf, necksOf, STEP } from './landmarks.ts';

// Lengths are shares of the creature's diagonal.
/** A bone is no shorter than this, nor than this share of its radius. */
const SHORTEST = 0.032;
const SHORTEST_OF_RADIUS = 0.7;
/** A neck or a waist matters enough to make do with this share of that. */
const NECK_ROOM = 0.6;
/** Longer bones are split, or a sausage could not bend. */
const LONGEST = 0.2;
/** A bone gets an elbow if it is this long, this many radii, and this share of its limb. */
const ELBOW = { length: 0.08, radii: 3, share: 0.66 };
/** A bone shorter than this many radii lies inside one lump, where a bend of the axis is no corner. */
const LUMP = 1.7;
/** A fork with less than this share of the radius of the one before it hangs from that one, as a head does. */
const SMALLER = 0.8;

/** A stretch of the axis, and the indices of its discs that are joints so far, in order. */
interface Stretch {
  readonly discs: readonly Disc[];
  readonly joints: number[];
  readonly size: number;
}

/**
 * The joints after the first, for discs that start at a fork or the widest disc, and end at a fork or a tip.
 * `others` are all the discs of the axis.
 */
export function jointsAlong(axis: readonly Disc[], others: readonly Disc[], size: number): Disc[] {
  const discs = evenly(axis, STEP * size);
  const stretch = { discs, joints: [0, discs.length - 1], size };
  placeNecksAndExits(stretch, others);
  placeMouth(stretch);
  placeCorners(stretch);
  placeElbows(stretch);
  return stretch.joints.slice(1).map((i) => discs[i]);
}

const span = ({ discs }: Stretch, from: number, to: number) => gap(discs[from].centre, discs[to].centre);
const roomAt = ({ discs, size }: Stretch, i: number) => Math.max(SHORTEST * size, SHORTEST_OF_RADIUS * discs[i].radius);
const endsInTip = ({ discs }: Stretch) => discs[discs.length - 1].children.length === 0;

/** Makes a disc a joint, unless it is too near to one. */
function place(stretch: Stretch, i: number, room = roomAt(stretch, i)): boolean {
  const { joints } = stretch;
  const next = joints.findIndex((joint) => joint >= i);
  const fits = next > 0 && span(stretch, joints[next - 1], i) >= room && span(stretch, i, joints[next]) >= room;
  if (fits) joints.splice(next, 0, i);
  return fits;
}

function placeNecksAndExits(stretch: Stretch, others: readonly Disc[]): void {
  const { discs, size } = stretch;
  const last = discs.length - 1;
  const necks = necksOf(discs, 0, last, size);
  const exits = exitsOf(discs, others, size);
  for (const { before, after } of necks) for (const bulge of [before, after]) place(stretch, bulge);
  for (const { before, neck, after } of necks) {
    // A long neck has its joints at its ends, and the place where it is thinnest means nothing.
    const isEnd = (exit: number) => exit > before && exit < after && span(stretch, exit, neck) > roomAt(stretch, neck);
    if (!exits.some(isEnd)) place(stretch, neck, NECK_ROOM * roomAt(stretch, neck));
  }
  // Once a limb has left the body, a last narrowing is a claw or a point, and needs no bone.
  for (const exit of exits)
    if (exit === exits[0] || !endsInTip(stretch) || span(stretch, exit, last) > 2 * SHORTEST * size)
      place(stretch, exit);
}

/** A limb or a head that is about as thick as the body leaves it where it leaves the disc of the fork. */
function placeMouth(stretch: Stretch): void {
  const { discs, joints, size } = stretch;
  const { radius } = discs[0];
  const bare = joints.length === 2;
  if (radius < SHORTEST * size || (!bare && span(stretch, 0, joints[1]) < LUMP * radius)) return;
  const mouth = discs.findIndex((_, i) => span(stretch, 0, i) >= radius);
  if (mouth > 0 && endsInTip(stretch)) {
    place(stretch, mouth, Math.max((bare ? 0.5 : 1) * SHORTEST * size, SHORTEST_OF_RADIUS * discs[mouth].radius));
  } else if (!endsInTip(stretch)) {
    if (mouth > 0 && discs[discs.length - 1].radius < SMALLER * radius && place(stretch, mouth)) return;
    const waist = leastBy(roomyBetween(stretch, 0, joints[1], NECK_ROOM), (i) => discs[i].radius);
    if (bare && waist !== undefined && discs[waist].radius < Math.min(radius, discs[joints[1]].radius))
      place(stretch, waist, 0);
  }
}

function roomyBetween(stretch: Stretch, from: number, to: number, room = 1): number[] {
  return range(to - from)
    .map((k) => from + k)
    .filter((i) => Math.min(span(stretch, from, i), span(stretch, i, to)) >= room * roomAt(stretch, i));
}

function placeCorners(stretch: Stretch): void {
  const { discs, joints, size } = stretch;
  for (let k = 1; k < joints.length; k++) {
    const [from, to] = [joints[k - 1], joints[k]];
    if ((to - from) * STEP * size < LUMP * Math.max(discs[from].radius, discs[to].radius)) continue;
    const corner = cornerOf(discs, discs[from], discs[to], roomyBetween(stretch, from, to), size);
    if (corner !== undefined && place(stretch, corner)) k--;
  }
}

function placeElbows(stretch: Stretch): void {
  const { discs, joints, size } = stretch;
  const base = span(stretch, 0, joints[1]) < 2 * discs[0].radius ? joints[1] : 0;
  const limb = discs.length - 1 - base;
  for (let k = joints.length - 1; k > 0; k--) {
    const [from, to] = [joints[k - 1], joints[k]];
    const length = span(stretch, from, to);
    const radius = discs[(from + to) >> 1].radius;
    const elbow =
      from >= base && to - from > ELBOW.share * limb && length > Math.max(ELBOW.length * size, ELBOW.radii * radius);
    const most = Math.round(length / Math.max(discs[from].radius, discs[to].radius));
    const pieces = Math.max(elbow ? 2 : 1, Math.min(Math.ceil(length / (LONGEST * size)), most));
    for (let piece = 1; piece < pieces; piece++) place(stretch, Math.round(mix(from, to, piece / pieces)));
  }
}
