// Path synthesis (Kovar et al. 2002): the walk on a graph that keeps closest to a line on the ground.
// They search a few seconds ahead, depth first. We search the whole path with a limited number of branches, so the walk
// is good but may not be the best. We also let the body turn a little as it goes, so that straight walks can take bends.
import type { Clip } from '../../../components/values/clip.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { mean } from '../../../systems/kinematics/scalar.ts';
import { checkOptions } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { AniMeshError } from '../../errors.ts';
import { groundPathOf } from './ground-path.ts';
import { reporterOf, type SearchOptions } from './library.ts';
import { type Branch, searchPath } from './path-search.ts';
import { reelOf } from './reel.ts';
import { travelOf } from './travel.ts';

export interface PathWalkOptions extends SearchOptions {
  /** Radians a second that the body may turn beyond what was recorded. Feet slide by as much; 0 is none. Default 0.5. */
  steer?: number;
}

export interface PathWalk {
  readonly clip: Clip;
  /** The body's x and z in each frame. */
  readonly trail: readonly Vec2[];
  /** In the clips' units: the mean and the greatest distance from the path, and that of the last frame from its end. */
  readonly error: { readonly mean: number; readonly worst: number; readonly end: number };
}

/** A path may take this long at the graph's usual pace. */
const MOST_SECONDS = 600;

/** `points` are x and z, in the clips' units. The walk starts on the first, heading along the path. */
export function pathWalk(graph: MotionGraph, points: readonly Vec2[], options: PathWalkOptions = {}): PathWalk {
  checkOptions(options);
  const { steer = 0.5 } = options;
  checkNumber('steer', steer, 0);
  const report = reporterOf(options);
  const path = groundPathOf(points);
  const reel = reelOf(graph);
  const travel = travelOf(graph, reel);
  const [{ fps }] = graph.clips;
  const seconds = Math.ceil(path.length / travel.pace / fps);
  if (seconds > MOST_SECONDS)
    throw new AniMeshError('too-large', `The path would take ${seconds} seconds, and the limit is ${MOST_SECONDS}`);

  const walk: Branch[] = [];
  for (let at: Branch | undefined = searchPath(reel, travel, path, steer / fps, report); at; at = at.before)
    walk.push(at);
  walk.reverse();
  const spots = walk.map(({ spot }) => spot);
  const clip = reel.clipOf(
    'path',
    walk.map(({ node }) => node),
    spots,
  );
  const distances = spots.map(path.distanceTo);
  const [last, goal] = [spots[spots.length - 1], path.at(path.length)];
  report(1);
  return {
    clip,
    trail: spots.map(({ x, z }) => [x, z]),
    error: {
      mean: mean(distances),
      worst: distances.reduce((a, b) => Math.max(a, b)),
      end: Math.hypot(last.x - goal.x, last.z - goal.z),
    },
  };
}
