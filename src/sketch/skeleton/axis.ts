// The axis of an outline, as in RigMesh (Borosán et al. 2012): a node for each triangle of a constrained Delaunay
// triangulation. Our nodes are the circumcentres, not the chords' midpoints, so they don't zigzag and their radii are
// true. And we grow the axis from its widest disc, since pruning it leaf by leaf leaves fans in round bodies.
import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import type { Outline } from '../plane/outline.ts';
import { gap, perimeterOf, subdivided, turn } from '../plane/polyline.ts';
import { triangulate } from '../plane/triangulate.ts';

/** A disc that fits in the shape, and the discs that follow it away from the widest one. */
export interface Disc {
  readonly centre: Vec2;
  readonly radius: number;
  children: Disc[];
}

// Lengths are shares of the creature's diagonal.
/** The outline is sampled more finely than the thinnest limb is wide. */
const STEP = 0.008;
const MOST_STEPS = 900;
/** A branch is kept if it sticks out this far beyond this many radii of the disc that it starts in. */
const STICKS_OUT = 0.02;
const SWELL = 1.3;
/** A slender branch need only stick out of the disc itself, or a round body would swallow its short legs. */
const SLENDER_STICKS_OUT = 0.045;
const SLENDER = 0.5;
/** A tip's last disc reaches all of the tip within this many radii. A square end needs √2. */
const TIP_REACH = 1.45;
const TIP_SLACK = 0.004;
/** A fork within this share of the widest disc's radius stands in for it. */
const NEAR_FORK = 0.6;

/** The widest disc of the shape, with the branches that matter below it. */
export function axisOf(outline: Outline, size: number): Disc {
  const widest = allDiscs(outline, Math.max(STEP * size, perimeterOf(outline) / MOST_STEPS));
  const root: Disc = { ...widest, children: [] };
  const buds = widest.children.map((first) => ({ first, host: root }));
  const kept = [root];
  for (const { first, host } of buds) {
    const path = wayOut(host, first);
    if (!sticksOut(host, path, size)) continue;
    let last = host;
    for (const [i, disc] of path.entries()) {
      const copy: Disc = { ...disc, children: [] };
      last.children.push(copy);
      kept.push(copy);
      for (const side of disc.children) if (side !== path[i + 1]) buds.push({ first: side, host: copy });
      last = copy;
    }
  }
  for (const disc of kept)
    if (disc === root || disc.children.length > 1) for (const child of disc.children) trimTip(child, size);
  return movedToFork(root);
}

/** The axis, hung from a fork if there is one close to its widest disc. Two forks on either side then stay two. */
function movedToFork(root: Disc): Disc {
  if (root.children.length > 2) return root;
  const away = (way: Disc[]) => gap(way[way.length - 1].centre, root.centre);
  const ways = root.children.map(stretchFrom).filter((way) => way[way.length - 1].children.length > 0);
  const way = leastBy(ways, away);
  if (!way || away(way) > NEAR_FORK * root.radius) return root;
  return way.reduce((above, disc) => {
    above.children = above.children.filter((child) => child !== disc);
    disc.children.push(above);
    return disc;
  }, root);
}

/** The discs from `first` on, up to the next fork or the tip. */
export function stretchFrom(first: Disc): Disc[] {
  const discs = [first];
  for (let disc = first; disc.children.length === 1; discs.push(disc)) disc = disc.children[0];
  return discs;
}

const extent = (from: Disc, to: Disc): number => gap(from.centre, to.centre) + to.radius;

/** The way from `first` to the disc below it that reaches furthest from the host. */
function wayOut(host: Disc, first: Disc): Disc[] {
  const [below, parents] = [[first], [-1]];
  for (let i = 0; i < below.length; i++) for (const child of below[i].children) parents[below.push(child) - 1] = i;
  const path: Disc[] = [];
  for (let i = leastBy(below.keys(), (k) => -extent(host, below[k])) ?? 0; i >= 0; i = parents[i]) path.push(below[i]);
  return path.reverse();
}

function sticksOut(host: Disc, path: readonly Disc[], size: number): boolean {
  return extent(host, path[path.length - 1]) > SWELL * host.radius + STICKS_OUT * size || isSlender(host, path, size);
}

function isSlender(host: Disc, path: readonly Disc[], size: number): boolean {
  const out = extent(host, path[path.length - 1]) - host.radius;
  const mouth = path.find(({ centre }) => gap(centre, host.centre) > host.radius);
  return out > SLENDER_STICKS_OUT * size && mouth !== undefined && mouth.radius < SLENDER * out;
}

/** The axis runs on into whichever corner of a tip is furthest. This ends it in the middle of the tip instead. */
function trimTip(first: Disc, size: number): void {
  const discs = stretchFrom(first);
  if (discs[discs.length - 1].children.length > 0) return;
  const reaches = (disc: Disc, i: number) =>
    discs.every((later, k) => k <= i || extent(disc, later) <= TIP_REACH * disc.radius + TIP_SLACK * size) &&
    !isSlender(disc, discs.slice(i), size);
  const covering = discs.findIndex(reaches);
  const widest = leastBy(discs.slice(covering), ({ radius }) => -radius);
  if (widest) widest.children = [];
}

function allDiscs(outline: Outline, step: number): Disc {
  const points = subdivided(outline, step);
  const { triangles, twins } = triangulate(points);
  const discs: Disc[] = [];
  for (let at = 0; at < triangles.length; at += 3)
    discs.push(discOf(points[triangles[at]], points[triangles[at + 1]], points[triangles[at + 2]], step));
  const reached = new Set([leastBy(discs.keys(), (i) => -discs[i].radius) ?? 0]);
  for (const triangle of reached) {
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      const next = Math.floor(twins[edge] / 3);
      if (next < 0 || reached.has(next)) continue;
      reached.add(next);
      discs[triangle].children.push(discs[next]);
    }
  }
  const [widest] = reached;
  return discs[widest];
}

function discOf(a: Vec2, b: Vec2, c: Vec2, step: number): Disc {
  const longest = Math.max(gap(a, b), gap(b, c), gap(c, a));
  const twiceArea = turn(a, b, c);
  // Only a triangle smaller than a step can have its circumcentre outside the shape.
  if (longest < 1.01 * step) {
    const centre: Vec2 = [(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3];
    return { centre, radius: Math.abs(twiceArea) / longest / 2, children: [] };
  }
  const [toB, toC] = [gap(a, b) ** 2, gap(a, c) ** 2];
  const centre: Vec2 = [
    a[0] + (toB * (c[1] - a[1]) - toC * (b[1] - a[1])) / (2 * twiceArea),
    a[1] + (toC * (b[0] - a[0]) - toB * (c[0] - a[0])) / (2 * twiceArea),
  ];
  return { centre, radius: gap(centre, a), children: [] };
}
