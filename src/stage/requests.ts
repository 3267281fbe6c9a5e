import type { ChainTuning, Mapping } from '../../components/values/mapping.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { bonesAlong, bonesOf, pathBetween } from '../../systems/kinematics/bones.ts';
import { checkFlag } from '../check-values.ts';
import { checkList, checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { requireJoint } from '../modeling/shape.ts';

/** Checks how a caller wants a source bound, and returns a copy that the caller can't change. */
export function checkRequest(
  { mapping, curl, travel, flat }: MappingOptions,
  source: Skeleton,
  target: Skeleton,
): MappingOptions {
  if (curl !== undefined) checkNumber('curl', curl, 0, 1);
  if (travel !== undefined) checkFlag('travel', travel);
  if (flat !== undefined) checkFlag('flat', flat);
  return { mapping: mapping === undefined ? undefined : checkMapping(mapping, source, target), curl, travel, flat };
}

const MOST_STRENGTH = 3;

/** Returns only the settings that are given. `prefix` leads each one's name in an error. */
export function checkTuning(prefix: string, { mirror, reverse, strength, curl, phase }: ChainTuning): ChainTuning {
  if (mirror !== undefined) checkFlag(`${prefix}mirror`, mirror);
  if (reverse !== undefined) checkFlag(`${prefix}reverse`, reverse);
  if (strength !== undefined) checkNumber(`${prefix}strength`, strength, 0, MOST_STRENGTH);
  if (curl !== undefined) checkNumber(`${prefix}curl`, curl, 0, 1);
  if (phase !== undefined) checkNumber(`${prefix}phase`, phase, -1e6, 1e6);
  return Object.fromEntries(
    Object.entries({ mirror, reverse, strength, curl, phase }).filter(([, value]) => value !== undefined),
  );
}

function checkMapping(mapping: Mapping, source: Skeleton, target: Skeleton): Mapping {
  checkList('mapping', mapping);
  const bones = { from: bonesOf(source), to: bonesOf(target) };
  const driven = new Set<number>();
  return mapping.map((pair, i) => {
    const [, path] = (['from', 'to'] as const).map((side) => {
      const argument = `mapping[${i}].${side}`;
      checkList(argument, pair?.[side], 2);
      if (pair[side].length > 2) throw badArgument(argument, 'must name only the first and the last joint');
      const [first, last] = pair[side].map((name, end) => requireJoint(bones[side], `${argument}[${end}]`, name));
      if (first === last) throw badArgument(argument, 'must name two different joints');
      return pathBetween(bones[side], first, last);
    });
    for (const bone of bonesAlong(path)) {
      if (driven.has(bone))
        throw badArgument(`mapping[${i}].to`, `drives the bone ${bones.to[bone].name} a second time`);
      driven.add(bone);
    }
    return { from: [pair.from[0], pair.from[1]], to: [pair.to[0], pair.to[1]], ...checkTuning(`mapping[${i}].`, pair) };
  });
}
