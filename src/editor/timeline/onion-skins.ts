// A puppet as it stands a little before and after the playhead. It is posed in a world of its own, so the stage's
// pose, its clock and its live sources are left alone.
import type { Vec2 } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';
import { skinVertices } from '../../../systems/skinning/skin-vertices.ts';
import { applyState, createCore, presentPuppet } from '../../stage/core.ts';
import { createLoop } from '../../stage/loop.ts';
import { carriersOfPuppet, type Puppet, stateOf } from '../../stage/puppet.ts';
import { posedJoints } from '../../stage/read-pose.ts';
import { coreOf, type Stage } from '../../stage/stage.ts';
import { FRAME } from './frames.ts';

/** Neighbouring frames would hide behind the puppet. */
export const GHOST_SECONDS = 4 * FRAME;
const STEPS = [-2, 2, -1, 1, 0];

/** In stage space, as a view of this tilt shows it. */
export interface Ghost {
  /** How many `GHOST_SECONDS` after the playhead. 0 is the puppet itself. */
  readonly step: number;
  readonly outlines: readonly (readonly Vec2[])[];
  /** Of a model that has parts with no outline. */
  readonly bones: readonly { readonly from: Vec2; readonly to: Vec2; readonly radius: number }[];
}

/** The returned function gives the farthest ghosts first. */
export function createOnionSkins(stage: Stage): (puppet: Puppet, tilt: number) => Ghost[] {
  // With the stage's retargeted frames, a long clip is not worked out twice.
  const core = createCore(coreOf(stage).retargeted, { controlled: false });
  const { world } = core;
  const loop = createLoop(world);
  return (puppet, tilt) => {
    const state = stateOf(puppet);
    const needed = new Map([...carriersOfPuppet(puppet), [puppet.id, state]]);
    for (const id of [...core.present.keys()]) if (!needed.has(id)) applyState(core, id, undefined);
    for (const [id, each] of needed) if (core.present.get(id)?.state !== each) applyState(core, id, each);
    const { entity } = presentPuppet(core, puppet.id);
    const { parts, skeleton } = state.model;
    const bones = parts.length > 0 && parts.every(({ rim }) => rim > 0) ? [] : bonesOf(skeleton);
    return STEPS.map((step) => {
      loop.seek(stage.time + step * GHOST_SECONDS);
      const joints = posedJoints(world, entity).map(({ position }) => position);
      const [pivot] = joints[0];
      const seen = ([x, y, z]: readonly number[]): Vec2 => [
        pivot + (x - pivot) * Math.cos(tilt) + z * Math.sin(tilt),
        y,
      ];
      const outlines = parts
        .filter(({ rim }) => rim > 0)
        .map((part) => {
          const positions = new Float32Array(part.positions.length);
          skinVertices(world, entity, part, positions);
          return range(part.rim).map((vertex) => seen(vectorAt(positions, 3 * vertex)));
        });
      const limbs = bones.flatMap(({ parent, radius }, bone) =>
        parent < 0 ? [] : [{ from: seen(joints[parent]), to: seen(joints[bone]), radius }],
      );
      return { step, outlines, bones: limbs };
    });
  };
}
