import { bonesOf } from '../../systems/kinematics/bones.ts';
import { buildSkeleton, placedJoints } from '../../systems/kinematics/build-skeleton.ts';
import { mix, smoothstep } from '../../systems/kinematics/scalar.ts';
import { distance, dot, lerp, normalize, subtract, vectorAt } from '../../systems/kinematics/vector.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { bindPosesUnlessStill, pointAtRest } from './flesh/bind-poses.ts';
import { reskeleton } from './reskeleton.ts';
import { requireJoint, type Shape } from './shape.ts';

/** What the names of inserted joints start with. */
const INSERTED = 'joint';
/** The skin passes from one half to the other over this many radii each way, so that the new joint bends roundly. */
const BLEND_RADII = 1.2;

/** Splits a bone at a fraction of the way from its start. The shape stays as it is. */
export function insertJoint({ model, offsets }: Shape, bone: string, fraction: number): Shape & { name: string } {
  const bones = bonesOf(model.skeleton);
  const end = requireJoint(bones, 'bone', bone);
  checkNumber('fraction', fraction);
  if (fraction <= 0 || fraction >= 1) throw badArgument('fraction', `must be between 0 and 1, but is ${fraction}`);
  if (end === 0) throw new AniMeshError('impossible', `No bone ends at the root, ${bone}`, { argument: 'bone' });

  const joints = placedJoints(model.skeleton);
  const [from, to] = [bones[bones[end].parent], bones[end]];
  const name = unusedName(new Set(model.skeleton.map((joint) => joint.name)));
  const position = lerp(from.position, to.position, fraction);
  const radius = mix(from.radius, to.radius, fraction);
  const inserted = { name, parent: from.name, position, axes: joints[to.parent].axes, radius, role: to.role };
  // Limits are those of the hinge at the bone's start, so the first half takes them.
  const halves = [
    { ...inserted, limits: to.limits },
    { ...joints[end], parent: name, limits: undefined },
  ];
  const skeleton = buildSkeleton(joints.toSpliced(end, 1, ...halves));

  const [near, far] = bonesOf(skeleton)
    .slice(end, end + 2)
    .map(({ driver }) => driver);
  const direction = normalize(subtract(to.position, from.position));
  const shorter = distance(from.position, to.position) * Math.min(fraction, 1 - fraction);
  const blend = Math.max(Math.min(BLEND_RADII * radius, 2 * shorter), 0.25 * shorter) || 1;
  const bindPoses = bindPosesUnlessStill(model);
  // At a rigid fork the bone's skin is the fork's, and stays with it.
  const split = reskeleton(model, skeleton, (holds, part, vertex) => {
    const weight = holds.get(far);
    if (!weight) return;
    const point = bindPoses ? pointAtRest(part, vertex, bindPoses).point : vectorAt(part.positions, 3 * vertex);
    const beyond = smoothstep(-blend, blend, dot(subtract(point, position), direction));
    holds.set(far, weight * beyond).set(near, (holds.get(near) ?? 0) + weight * (1 - beyond));
  });
  // The bone's offset turned it about its start, and that is now the start of its first half.
  return { model: split, offsets: new Map([...offsets].map(([key, turn]) => [key === bone ? name : key, turn])), name };
}

function unusedName(taken: ReadonlySet<string>): string {
  let count = 1;
  while (taken.has(`${INSERTED}${count}`)) count++;
  return `${INSERTED}${count}`;
}
