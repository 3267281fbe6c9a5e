// From the axis of one outline to a tree of joints.
import type { Vec2 } from '../../../components/values/space.ts';
import { onPage } from '../../../systems/kinematics/vector.ts';
import type { Outline } from '../plane/outline.ts';
import { between, gap, passesNear } from '../plane/polyline.ts';
import type { ThickPoint } from '../roles/figure.ts';
import { axisOf, type Disc, stretchFrom } from './axis.ts';
import { jointsAlong } from './joints-along.ts';

/** Two forks are one if they are nearer than this share of their radius, or of the creature's diagonal. */
const SAME_FORK_OF_RADIUS = 0.55;
const SAME_FORK = 0.03;
/** A tip's joint lies beyond the centre of its last disc, this share of that disc's radius from the outline. */
const TIP_ROOM = 0.45;
/** A last disc this much wider than the way to it is a head or a paw, and keeps its joint in its centre. */
const BULB = 1.2;
/** A body that runs one way only gets a bone the other way, this many radii long. So does a disc. */
const STUB = 0.7;

/** The joints of one outline, from its widest disc. `size` is the diagonal of the whole creature. */
export function jointsOf(outline: Outline, size: number): ThickPoint[] {
  const root = axisOf(outline, size);
  const discs = [root];
  for (const disc of discs) discs.push(...disc.children);
  const joints: ThickPoint[] = [];
  const add = (parent: number, { centre, radius }: Disc) =>
    joints.push({ parent, position: onPage(centre), radius }) - 1;

  const forks = [{ fork: root, hub: root, joint: add(-1, root) }];
  for (const { fork, hub, joint } of forks) {
    for (const child of fork.children) {
      const stretch = [hub, ...(fork === hub ? [] : [fork]), ...stretchFrom(child)];
      const end = stretch[stretch.length - 1];
      const near = Math.max(SAME_FORK * size, SAME_FORK_OF_RADIUS * Math.max(hub.radius, end.radius));
      if (end.children.length > 0 && stretch.every(({ centre }) => gap(centre, hub.centre) < near)) {
        forks.push({ fork: end, hub, joint });
        continue;
      }
      if (end.children.length === 0) stretch.push(...beyond(stretch, outline));
      forks.push({ fork: end, hub: end, joint: jointsAlong(stretch, discs, size).reduce(add, joint) });
    }
  }
  return joints;
}

/** The disc that carries a stretch on into its tip, if it needs one. */
function beyond(stretch: readonly Disc[], outline: Outline): Disc[] {
  const { centre, radius } = stretch[stretch.length - 1];
  if (stretch.some((disc) => BULB * disc.radius < radius)) return [];
  const behind = stretch.findLast((disc) => gap(disc.centre, centre) > radius) ?? stretch[0];
  const ahead = (radii: number) =>
    between(behind.centre, centre, 1 + (radii * radius) / (gap(behind.centre, centre) || 1));
  let radii = 0.5;
  while (radii < 1.2 && !passesNear(outline, ahead(radii + 0.1), TIP_ROOM * radius)) radii += 0.1;
  return [{ centre: ahead(radii), radius: STUB * radius, children: [] }];
}

/** The tree with a bone added where its root is an end of it: a fish's head, a disc's only bone. */
export function withStub(tree: readonly ThickPoint[]): ThickPoint[] {
  const [{ position, radius }] = tree;
  const children = tree.filter(({ parent }) => parent === 0);
  if (children.length > 1) return [...tree];
  const centre: Vec2 = [position[0], position[1]];
  const from: Vec2 =
    children.length > 0 ? [children[0].position[0], children[0].position[1]] : [centre[0], centre[1] + radius];
  const tip = between(from, centre, 1 + (STUB * radius) / (gap(from, centre) || 1));
  return [...tree, { parent: 0, position: onPage(tip), radius: STUB * radius }];
}
