import { subtree, type TreePoint } from '../kinematics/bones.ts';
import { diagonalOf, segmentLengths } from '../kinematics/polyline.ts';
import { sum } from '../kinematics/scalar.ts';
import { distance } from '../kinematics/vector.ts';
import { abstractionOf, linksByNode, unbranchedPaths } from './abstraction.ts';
import type { Motion, Positions } from './motion.ts';

/** What costs less than this to prune is a finger, a toe or a helper bone. */
const TWIG = 0.07;
/** The root, unless it is only a marker on the floor with the figure at the end of a bone that stretches. */
export function hipsOf({ bones, poses }: Motion): number {
  const [stem] = unbranchedPaths(bones).filter((path) => path[0] === 0);
  const fork = stem[stem.length - 1];
  if (bones[0].children.length > 1 || bones[fork].children.length < 2) return 0;
  const lengths = segmentLengths(stem.map((joint) => poses[0][joint]));
  const lowest = Math.max(...subtree(bones, fork).map((joint) => poses[0][joint][1]));
  const standsOnLegs =
    lowest - poses[0][fork][1] > 0.3 * diagonalOf(subtree(bones, fork).map((joint) => poses[0][joint]));
  const reach = poses.map((pose) => distance(pose[0], pose[fork]));
  const stretches = Math.max(...reach) > 1.1 * sum(lengths) || sum(lengths) === 0;
  return stretches || (standsOnLegs && subtree(bones, fork).length > 8) ? fork : 0;
}

/** The chains of the first level without twigs, running away from the hips. `tips` are those that end free. */
export function chainsOf({ bones }: Motion, hips: number, pose: Positions): { all: number[][]; tips: number[][] } {
  const joints = subtree(bones, hips);
  const tree = joints.map(
    (joint): TreePoint => ({ parent: joints.indexOf(bones[joint].parent), position: pose[joint] }),
  );
  const levels = abstractionOf(tree);
  const { links } = levels.find(({ nextCost }) => nextCost >= TWIG) ?? levels[0];
  const around = linksByNode(links);
  // A chain may run up to the hips and down again, as two legs do where nothing else is left. That is two.
  const all = links.flatMap(({ chain: { path } }) => {
    const top = path.indexOf(Math.min(...path));
    return [path.slice(0, top + 1).reverse(), path.slice(top)].filter((half) => half.length > 1);
  });
  const named = (paths: number[][]) => paths.map((path) => path.map((joint) => joints[joint]));
  return { all: named(all), tips: named(all.filter((path) => around.get(path[path.length - 1])?.length === 1)) };
}
