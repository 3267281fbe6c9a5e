// What a player needs to know of a body that it has never seen: its size, its floor, and which joint serves as what.

import { mat4 } from 'gl-matrix';
import type { Vec3 } from '../../components/values/space.ts';
import { type Bone, boneNamed } from '../../systems/kinematics/bones.ts';
import { boxOfVertices } from '../../systems/kinematics/box.ts';
import { newMatrix } from '../../systems/kinematics/rest-pose.ts';
import { leastBy, mean, range } from '../../systems/kinematics/scalar.ts';
import { vectorAt } from '../../systems/kinematics/vector.ts';
import { badArgument } from '../errors.ts';
import type { Shape } from '../modeling/shape.ts';
import { shapedVertices } from '../modeling/shaped-vertices.ts';
import { type Body, bodyOf, type Member } from '../motion/starters/kit/body.ts';
import { crownOf, flankOf, type SkinSpot } from './skin-spots.ts';

export interface Anatomy extends Body, Shape {
  /** Of its skin at rest. */
  readonly skin: { readonly width: number; readonly height: number };
  /** The point of the stage between its feet. */
  readonly floor: { readonly x: number; readonly y: number };
  /** For each bone, where its joint was when the skin was bound. */
  readonly bound: readonly Vec3[];
  /** Indices of `bones`, by what they serve as. */
  readonly serving: ReadonlyMap<string, number>;
  /** Those of them that lie on the skin. */
  readonly spots: ReadonlyMap<string, SkinSpot>;
}

export function anatomyOf(shape: Shape): Anatomy {
  const body = bodyOf(shape);
  const { bones, feet } = body;
  const joints = Float32Array.from(bones.flatMap(({ position }) => position));
  const parts = shapedVertices(shape);
  const { left, top, right, bottom } = boxOfVertices(...(parts.length > 0 ? parts : [joints]));
  const serving = servingJoints(body);
  // A snake holds things in its mouth, but an upright body would be bent double.
  const handless = !body.long && !body.limbs.some(({ role }) => role === 'arm' || role === 'leg');
  const found = {
    crown: crownOf(parts, body, serving.get('head') ?? 0),
    hand: handless ? flankOf(parts, body, 1) : undefined,
    otherHand: handless ? flankOf(parts, body, -1) : undefined,
  };
  const spots = new Map(Object.entries(found).flatMap(([name, spot]) => (spot ? [[name, spot] as const] : [])));
  for (const [name, { bone }] of spots) serving.set(name, bone);
  const boundAt = ({ joint }: Bone) =>
    vectorAt(
      mat4.invert(newMatrix(), shape.model.inverseBinds.subarray(16 * joint, 16 * joint + 16)) ?? newMatrix(),
      12,
    );
  return {
    ...body,
    model: shape.model,
    offsets: shape.offsets,
    skin: { width: right - left || 1, height: bottom - top || 1 },
    floor: { x: feet.length > 0 ? mean(feet.map(({ tip }) => tip[0])) : (left + right) / 2, y: bottom },
    bound: bones.map(boundAt),
    serving,
    spots,
  };
}

function servingJoints({ bones, limbs, feet, facing, long }: Body): Map<string, number> {
  const tipsOf = (members: readonly Member[]) =>
    members.toSorted((a, b) => facing * (b.tip[0] - a.tip[0])).map(({ path }) => path[path.length - 1]);
  const tips = (role: string) => tipsOf(limbs.filter((limb) => limb.role === role));
  const furthest = (forward: number, down: number) =>
    leastBy(range(bones.length), (at) => -forward * facing * bones[at].position[0] - down * bones[at].position[1]) ?? 0;
  const [front, back] = [furthest(1, 0), furthest(-1, 0)];
  const paws = tipsOf(limbs.filter((limb) => limb.role === 'leg' && !feet.includes(limb)));
  const legs = [...new Set([...tipsOf(feet), ...paws])];
  const hands = [...new Set([...tips('arm'), ...paws, ...legs, front, back])];
  const lowest = furthest(0, 1);
  const head = tips('head')[0] ?? (long ? front : furthest(0, -1));
  return new Map([
    ['body', 0],
    ['head', head],
    ['crown', head],
    ['tail', tips('tail').at(-1) ?? back],
    ['hand', hands[0]],
    ['otherHand', hands[1] ?? hands[0]],
    ['foot', legs[0] ?? lowest],
    ['otherFoot', legs[1] ?? legs[0] ?? lowest],
  ]);
}

export const knowsJoint = ({ bones, serving }: Anatomy, name: string): boolean =>
  serving.has(name) || boneNamed(bones, name) >= 0;

/** An index of its bones. What a joint serves as comes first, since a drawing's `head` may be only its neck. */
export function findBone({ bones, serving }: Anatomy, name: string): number {
  const bone = serving.get(name) ?? boneNamed(bones, name);
  if (bone >= 0) return bone;
  throw badArgument('joint', `must be a joint's name or one of ${[...serving.keys()].join(', ')}, but is "${name}"`);
}
