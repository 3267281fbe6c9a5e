// The abstraction hierarchy of AniMesh (Jin et al. 2015): a skeleton simplified step by step, always by the cheapest
// step. The costs are our own. Each is a distance, as a share of the skeleton's diagonal.
import { pathBetween, type TreePoint } from '../kinematics/bones.ts';
import { arcLength, diagonalOf, distanceToPolyline, pointsOf } from '../kinematics/polyline.ts';
import { leastBy, range } from '../kinematics/scalar.ts';
import { distanceToSegment } from '../kinematics/vector.ts';

/** A run of bones between two tips or junctions. */
export interface Chain {
  /** All the joints behind it. */
  readonly path: readonly number[];
  /** Those that have not been straightened out. */
  readonly corners: readonly number[];
  readonly length: number;
  /** The costliest step that has gone into it. */
  readonly error: number;
}

/** A node is named by one of its joints. After a collapse it stands for several. */
export interface Link {
  readonly chain: Chain;
  readonly ends: readonly [number, number];
}

/** One topology of the hierarchy. */
export interface Level {
  readonly links: readonly Link[];
  /** By node: the length of the stretches that have collapsed into it. */
  readonly collapsed: ReadonlyMap<number, number>;
  /** What the step to the next level costs. */
  readonly nextCost: number;
}

/** A limb that lies along another, as one leg does by the other, still counts for this share of its length. */
const HIDDEN_LIMB = 0.4;
/** A collapse moves each of two junctions by half the stretch between them. */
const COLLAPSE = 0.5;

/** From the whole skeleton down to one chain. */
export function abstractionOf(tree: readonly TreePoint[]): Level[] {
  const size = diagonalOf(tree.map(({ position }) => position)) || 1;
  const chainOf = (path: readonly number[], corners: readonly number[], error: number): Chain => {
    return { path, corners, error, length: arcLength(pointsOf(tree, path)) / size };
  };
  const linksAt = (links: readonly Link[], node: number) => links.filter(({ ends }) => ends.includes(node));

  function straightened(link: Link, budget: number): Link {
    let { corners, error } = link.chain;
    for (;;) {
      const points = pointsOf(tree, corners);
      const costAt = (i: number) => distanceToSegment(points[i], points[i - 1], points[i + 1]) / size;
      const flattest = leastBy(range(corners.length - 1).slice(1), costAt);
      if (flattest === undefined || costAt(flattest) > budget) break;
      error = Math.max(error, costAt(flattest));
      corners = corners.toSpliced(flattest, 1);
    }
    return corners === link.chain.corners ? link : { ...link, chain: { ...link.chain, corners, error } };
  }

  /** The cost of pruning a limb or of collapsing a stretch, whichever this link is. */
  function costOf(link: Link, around: ReadonlyMap<number, Link[]>): number {
    const tip = link.ends.findIndex((node) => around.get(node)?.length === 1);
    if (tip < 0) return COLLAPSE * link.chain.length;
    const others = around.get(link.ends[1 - tip])?.filter((other) => other !== link) ?? [];
    const end = tree[link.chain.path[tip * (link.chain.path.length - 1)]].position;
    const clear = Math.min(...others.map(({ chain }) => distanceToPolyline(end, pointsOf(tree, chain.corners))));
    return Math.max(clear / size, HIDDEN_LIMB * link.chain.length);
  }

  /** A junction with two chains left is none, and they become one. */
  function joined(links: readonly Link[], node: number, error: number): readonly Link[] {
    const pair = linksAt(links, node);
    if (pair.length !== 2) return links;
    const [a, b] = pair.map(({ chain, ends }) =>
      ends[0] === node ? [ends[1], chain.path[chain.path.length - 1]] : [ends[0], chain.path[0]],
    );
    const [first, last] = a[1] < b[1] ? [a, b] : [b, a];
    const path = pathBetween(tree, first[1], last[1]);
    const flat = new Set(pair.flatMap(({ chain }) => chain.path.filter((joint) => !chain.corners.includes(joint))));
    const chain = chainOf(
      path,
      path.filter((joint) => !flat.has(joint)),
      Math.max(error, ...pair.map((link) => link.chain.error)),
    );
    return [...links.filter((link) => !pair.includes(link)), { chain, ends: [first[0], last[0]] }];
  }

  let links = joined(
    firstLinks(tree).map((path): Link => ({ chain: chainOf(path, path, 0), ends: [path[0], path[path.length - 1]] })),
    0,
    0,
  );
  let collapsed = new Map<number, number>();
  const levels: Level[] = [];
  while (links.length > 1) {
    const around = linksByNode(links);
    const costs = links.map((link) => costOf(link, around));
    const nextCost = Math.min(...costs);
    levels.push({ links, collapsed, nextCost });
    const { ends, chain } = links[costs.indexOf(nextCost)];
    links = links.toSpliced(costs.indexOf(nextCost), 1).map((link) => straightened(link, nextCost));
    const [kept, lost] = around.get(ends[0])?.length === 1 ? [ends[1], ends[0]] : ends;
    if (around.get(lost)?.length === 1) {
      links = joined(links, kept, nextCost);
    } else {
      const merge = (node: number) => (node === lost ? kept : node);
      links = links.map((link) => ({ ...link, ends: [merge(link.ends[0]), merge(link.ends[1])] }));
      collapsed = new Map(collapsed).set(kept, (collapsed.get(kept) ?? 0) + (collapsed.get(lost) ?? 0) + chain.length);
    }
  }
  return [...levels, { links, collapsed, nextCost: Infinity }];
}

export function linksByNode(links: readonly Link[]): Map<number, Link[]> {
  const around = new Map<number, Link[]>();
  for (const link of links) for (const node of link.ends) around.set(node, [...(around.get(node) ?? []), link]);
  return around;
}

/** The unbranched paths of a tree, each running down from the root or a fork. */
export function firstLinks(tree: readonly TreePoint[]): number[][] {
  const branches = tree.map(() => 0);
  for (const { parent } of tree.slice(1)) branches[parent]++;
  return range(tree.length)
    .filter((joint) => joint > 0 && branches[joint] !== 1)
    .map((last) => {
      const path = [tree[last].parent, last];
      while (path[0] > 0 && branches[path[0]] === 1) path.unshift(tree[path[0]].parent);
      return path;
    });
}
