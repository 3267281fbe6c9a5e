// Words for the parts of a puppet.
import type { Clip } from '../../../components/values/clip.ts';
import { boneNamed, bonesOf } from '../../../systems/kinematics/bones.ts';
import { limbsOf } from '../../../systems/mapping/limbs.ts';
import { chainAround } from '../../../systems/mapping/puppet-chains.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import { jointsMovedBy } from '../../stage/takes.ts';
import { ROLE_FACES } from '../tools/role.ts';

/** Such as "Leg 2", counted from the left, for the chain that ends at a joint. */
export function chainNamer(puppet: Puppet): (end: string) => string {
  const bones = bonesOf(puppet.model.skeleton);
  const limbs = limbsOf(bones);
  return (end) => {
    const joint = boneNamed(bones, end);
    const { role } = bones[joint];
    const fellows = limbs.filter((limb) => limb.role === role);
    const place = fellows.findIndex(({ path }) => path.includes(joint, 1));
    const { word } = ROLE_FACES[role];
    return place < 0 && role !== 'body' ? `${word}, outer part` : fellows.length > 1 ? `${word} ${place + 1}` : word;
  };
}

/** Such as "2 legs, tail". Nothing for a motion of the whole creature. */
export function partsMovedBy(puppet: Puppet, clips: readonly Clip[]): string {
  const { model, tracks } = stateOf(puppet);
  const own = tracks.filter((track) => clips.includes(track.clip));
  if (own.some(({ binding, request, mask }) => !mask && (!request.mapping || binding.twins.length > 0))) return '';
  const bones = bonesOf(model.skeleton);
  const moved = own
    .flatMap((track) => jointsMovedBy(track).filter((name) => track.mask?.includes(name) ?? true))
    .map((name) => boneNamed(bones, name));
  const ends = new Set(moved.filter((bone) => bone > 0).map((bone) => chainAround(bones, bone).at(-1) ?? bone));
  const roles = [...ends].map((end) => bones[end].role);
  const wordsFor = (role: string, count: number) =>
    count > 1 && role !== 'body' && role !== 'head' ? `${count} ${role}s` : role;
  return [...new Set(roles)].map((role) => wordsFor(role, roles.filter((other) => other === role).length)).join(', ');
}
