// Plays nodes of a graph. Poses are kept apart from travel: a transition blends the two poses as if both stood on one
// spot, and blends the two steps, so the body neither jumps nor changes its speed at once.
import type { Clip } from '../../../components/values/clip.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import { mix, range } from '../../../systems/kinematics/scalar.ts';
import { checkClip } from '../../check-values.ts';
import { AniMeshError } from '../../errors.ts';
import { chainFrames, mixFrames, sampleFrames } from '../kit/frames.ts';
import { hubOf, NOWHERE, onSpots, type Spot, seenFrom, spotsOf } from '../kit/ground.ts';
import { type Network, networkOf } from './network.ts';

export interface Reel extends Network {
  /** Where a frame is in its own clip. */
  readonly spots: readonly Spot[];
  /** Where the body is one frame later, as seen from where it is. */
  stepOf(node: number): Spot;
  clipOf(name: string, nodes: readonly number[], spots: readonly Spot[]): Clip;
}

export function reelOf(graph: MotionGraph): Reel {
  const network = networkOf(graph);
  const { clips } = graph;
  for (const [i, clip] of clips.entries()) checkClip(clip, `graph.clips[${i}]`);
  if (clips.every(({ frameCount }) => frameCount === 1))
    throw new AniMeshError('impossible', 'Each clip of the graph is a single pose, so there is no motion to play.');
  if (network.core.length === 0)
    throw new AniMeshError('impossible', 'No motion of the graph leads back to itself. Allow or add more transitions.');
  const hub = Math.max(...clips.map(hubOf));
  const trails = clips.map((clip) => spotsOf(clip, hub));
  const steps = trails.flatMap((trail) =>
    range(trail.length).map((frame) => seenFrom(trail[frame], trail[frame + 1] ?? trail[frame])),
  );
  // What is made of a starter or an idle is neither, and must not give way as they do.
  const {
    starter: _,
    idle: __,
    keyed: ___,
    ...poses
  } = chainFrames(clips.map((clip) => onSpots(clip, () => NOWHERE, hub)));
  return {
    ...network,
    spots: trails.flat(),
    stepOf(node) {
      const { from, to, share } = network.mixtureOf(node);
      const [a, b] = [steps[from], steps[to]];
      return share
        ? { x: mix(a.x, b.x, share), z: mix(a.z, b.z, share), heading: mix(a.heading, b.heading, share) }
        : a;
    },
    clipOf(name, nodes, spots) {
      const mixtures = nodes.map(network.mixtureOf);
      const [from, to] = (['from', 'to'] as const).map((end) =>
        sampleFrames(
          poses,
          mixtures.map((each) => each[end]),
        ),
      );
      const mixed = mixFrames(from, to, (frame) => mixtures[frame].share);
      return { ...onSpots(mixed, (_, frame) => spots[frame], hub), name };
    },
  };
}
