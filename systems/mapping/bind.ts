import type { Binding } from '../../components/values/binding.ts';
import type { Mapping } from '../../components/values/mapping.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { type Bone, boneNamed, bonesOf, pathBetween } from '../kinematics/bones.ts';
import { diagonalOf, segmentLengths } from '../kinematics/polyline.ts';
import { NO_TURN, quaternionAt } from '../kinematics/quaternion.ts';
import type { WorldPose } from '../kinematics/source-pose.ts';
import { bindAutomatically } from './automatic.ts';
import { bindChain } from './bind-chain.ts';
import { flatReading, foldingOf } from './flat-chain.ts';
import { limbAlong } from './limbs.ts';
import { type Motion, positionsIn } from './motion.ts';
import { bindTwins, rootTravel } from './twins.ts';

export interface BindingSource {
  readonly skeleton: Skeleton;
  /** The neutral pose of a given mapping. */
  readonly firstPose: WorldPose;
  /** The last joints of its fingers, by name. */
  readonly fingertips?: readonly string[];
  /** Only an automatic mapping asks for it. */
  motion(): Motion;
}

/** Works out how a source drives a skeleton: by the given mapping, exactly if they are twins, or else automatically. */
export function bind(source: BindingSource, target: Skeleton, request: MappingOptions): Binding {
  if (request.mapping) return bindMapping(source, bonesOf(target), request.mapping, request);
  return (
    bindTwins(source.skeleton, target, request) ??
    bindAutomatically(source.motion(), source.firstPose, bonesOf(target), request)
  );
}

function bindMapping(
  { skeleton, firstPose, fingertips }: BindingSource,
  target: Bone[],
  mapping: Mapping,
  request: MappingOptions,
): Binding {
  const bones = bonesOf(skeleton);
  const positions = positionsIn(bones, firstPose);
  const pathIn = (tree: Bone[], ends: readonly string[]) => {
    const [first, last] = ends.map((name) => boneNamed(tree, name));
    return first < 0 || last < 0 ? undefined : pathBetween(tree, first, last);
  };
  const chains = mapping.flatMap(({ from, to, curl = request.curl ?? 0, strength = 1, ...tuning }) => {
    const [path, targetPath] = [pathIn(bones, from), pathIn(target, to)];
    // The puppet may lose a joint while it waits for a live source to show up.
    if (!path || !targetPath) return [];
    const points = path.map((bone) => positions[bone]);
    const folding = fingertips?.includes(from[1]) ? foldingOf(limbAlong(target, targetPath).heading) : 0;
    // No bone of the source ends at the first joint of a chain that runs up the tree, so that one has the root.
    const spatial = { kind: 'spatial', base: path[0] < path[1] ? bones[path[0]].driver : 0 } as const;
    const source = {
      source: path.map((bone) => bones[bone].joint),
      sourceLengths: segmentLengths(points),
      ...(request.flat
        ? flatReading(points, tuning.mirror ? -folding : folding)
        : { reading: spatial, frame: NO_TURN }),
    };
    return [bindChain({ ...source, ...tuning, curl, strength, bias: 0 }, target, targetPath)];
  });
  const scale =
    diagonalOf(target.map(({ position }) => position)) / (diagonalOf(bones.map(({ position }) => position)) || 1);
  return {
    neutral: skeleton.map((_, joint) => quaternionAt(firstPose.rotations, 4 * joint)),
    chains,
    twins: [],
    twinScale: 1,
    travel: request.travel ? rootTravel(skeleton, scale, true) : undefined,
    firstFrame: 0,
  };
}
