// A clip on the skeleton that it was made for plays exactly.
import type { Binding, Travel } from '../../components/values/binding.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Quat } from '../../components/values/space.ts';
import { type Bone, bonesOf } from '../kinematics/bones.ts';
import { forebears } from '../kinematics/lineage.ts';
import { multiply, NO_TURN, rotationBetween } from '../kinematics/quaternion.ts';
import { restRotations } from '../kinematics/rest-pose.ts';
import { leastBy, sum } from '../kinematics/scalar.ts';
import { length, ORIGIN, subtract } from '../kinematics/vector.ts';

/** The rest may have been edited. */
const LEAST_SHARED = 0.6;
/** Of the mean bone. */
const LENGTH_TOLERANCE = 0.02;

/** The binding for a source whose names, parents and proportions agree with the puppet's, if they do. */
export function bindTwins(source: Skeleton, target: Skeleton, request: MappingOptions): Binding | undefined {
  const [ours, theirs] = [bonesOf(source), bonesOf(target)];
  const along = (bones: Bone[], bone: Bone) => subtract(bone.position, bones[bone.parent].position);
  const named = new Map(theirs.slice(1).map((bone) => [bone.name, bone]));
  const shared = ours.slice(1).flatMap((bone) => {
    const twin = named.get(bone.name);
    const agrees = twin && theirs[twin.parent].name === ours[bone.parent].name;
    return agrees ? [{ bone, ours: along(ours, bone), theirs: along(theirs, twin) }] : [];
  });
  if (shared.length < LEAST_SHARED * (ours.length - 1)) return undefined;
  const total = sum(shared.map((pair) => length(pair.theirs)));
  const twinScale = total / sum(shared.map((pair) => length(pair.ours))) || 1;
  const tolerance = (LENGTH_TOLERANCE * total) / shared.length;
  if (shared.some((pair) => Math.abs(twinScale * length(pair.ours) - length(pair.theirs)) > tolerance))
    return undefined;

  // The neutral pose is the puppet's rest, which need not be the pose that the source's skeleton was taken in.
  const own = new Map(shared.map((pair) => [pair.bone.driver, rotationBetween(pair.ours, pair.theirs)]));
  const toRest: Quat[] = [];
  for (const [joint, { parent, rigid }] of source.entries())
    toRest.push((rigid ? undefined : own.get(joint)) ?? toRest[parent] ?? NO_TURN);
  const neutral = restRotations(source).map((rotation, joint) => multiply(toRest[joint], rotation));
  const twins = forebears(source, target).flatMap((twin, joint) =>
    twin < 0 ? [] : [{ target: target[joint].name, source: twin }],
  );
  const travel = twinTravel(source, twinScale, request.travel ?? true);
  return { neutral, chains: [], twins, twinScale, travel, firstFrame: 0 };
}

/** Twins travel by the root's own translation, so only staying in place needs a rule. */
export const twinTravel = (source: Skeleton, scale: number, sideways: boolean): Travel | undefined =>
  sideways ? undefined : rootTravel(source, Math.abs(scale), false);

/** The root's own travel, at a plain scale. */
export function rootTravel(source: Skeleton, scale: number, sideways: boolean): Travel {
  const ruler = leastBy([...source.keys()].slice(1), (joint) => -length(source[joint].translation)) ?? 0;
  const reach = scale * length(source[ruler].translation);
  return { source: 0, ruler, reach, start: ORIGIN, frame: NO_TURN, sideways, fadeSeconds: Infinity };
}
