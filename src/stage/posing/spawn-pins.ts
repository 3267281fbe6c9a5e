import type { Pin } from '../../../components/pins.ts';
import { NONE } from '../../../components/store.ts';
import type { PuppetState } from '../../../components/values/puppet-state.ts';
import type { World } from '../../../components/world.ts';
import { bonesThatReach, createReacher } from '../../../systems/constraints/reach-joint.ts';
import { boneNamed } from '../../../systems/kinematics/bones.ts';
import { shapedBones } from '../../../systems/kinematics/shaped-pose.ts';
import { foldOf, layChain } from '../../../systems/kinematics/solve-chain.ts';

/** After the puppet's joints and tracks have been spawned. */
export function spawnPins(world: World, puppet: number, { model, offsets, tracks }: PuppetState): void {
  const { Rig, Keys, Pins } = world.components;
  const hasPins = tracks.some(({ curves }) => curves?.some(({ property }) => property === 'pin'));
  Pins.list[puppet] = NONE;
  if (!hasPins) return;
  const bones = shapedBones(model.skeleton, offsets);
  Pins.list[puppet] = tracks.flatMap(({ mask }, layer) => {
    const track = Rig.tracks[puppet][layer];
    return (Keys.curves[track] ?? []).flatMap((curve): Pin[] => {
      const { property, name = '', fold } = curve.curve;
      const end = property === 'pin' && (mask?.includes(name) ?? true) ? boneNamed(bones, name) : -1;
      if (end <= 0) return [];
      const path = bonesThatReach(bones, end);
      const reacher = createReacher(world, puppet, bones, path);
      const { chain } = reacher;
      layChain(
        chain,
        [bones[path[0]].parent, ...path].map((bone) => bones[bone].position),
      );
      path.forEach((bone, i) => {
        [chain.least[i], chain.most[i]] = bones[bone].limits ?? [-Infinity, Infinity];
      });
      // The side is settled here once, so that no passing pose can flip a knee.
      Object.assign(chain, { fold: fold ?? foldOf(chain, chain.fold), strict: true });
      return [{ track, curve, reacher }];
    });
  });
}
