// The puppets of an export, as they were when it began. States are values, so later edits don't reach them.

import type { PuppetState } from '../../../components/values/puppet-state.ts';
import type { SceneState } from '../../../components/values/scene.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import type { World } from '../../../components/world.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { badArgument } from '../../errors.ts';
import { applyState, createCore } from '../../stage/core.ts';
import { createSolvingCache } from '../../stage/effects/solving-cache.ts';
import { createLoop } from '../../stage/loop.ts';
import { isPuppet, type Puppet, stateOf } from '../../stage/puppet.ts';
import { posedJoints, posedMesh } from '../../stage/read-pose.ts';
import { respawnScene } from '../../stage/spawn-scene.ts';
import { isStage, type Stage } from '../../stage/stage.ts';

/** What is exported: a whole stage, a puppet, or some puppets of one stage. */
export type Exportable = Stage | Puppet | readonly Puppet[];

/** By id, which sets who is in front and how the eyes move. */
export interface Cast extends ReadonlyMap<number, PuppetState> {
  /** Only a whole stage brings its scene. */
  readonly scene?: SceneState;
}

export const puppetsOf = (subject: Exportable): readonly Puppet[] =>
  isPuppet(subject) ? [subject] : Array.isArray(subject) ? subject : (subject as Stage)?.puppets;

export function castOf(subject: Exportable): Cast {
  const puppets = puppetsOf(subject);
  if (!Array.isArray(puppets) || !puppets.every(isPuppet))
    throw badArgument('subject', 'must be a stage, a puppet or a list of puppets');
  if (puppets.length === 0) throw badArgument('subject', 'has no puppet to export');
  const cast = new Map(puppets.toSorted((a, b) => a.id - b.id).map((puppet) => [puppet.id, stateOf(puppet)]));
  if (cast.size < puppets.length) throw badArgument('subject', 'must list puppets of one stage, each once');
  return Object.assign(cast, isStage(subject) && { scene: subject.world.scene });
}

/** A stage of their own. Live tracks are no part of a state, so it has none. */
export function restage(cast: Cast): { world: World; seek(seconds: number): void } {
  const core = createCore(createSolvingCache(), { controlled: false });
  for (const [id, state] of cast) applyState(core, id, state);
  if (cast.scene) respawnScene(core.world, cast.scene);
  return { world: core.world, seek: createLoop(core.world).seek };
}

/** The ground under the roots, with no motion playing. It is the same for every motion of the same puppets. */
export function pivotOf(cast: Cast): Vec2 {
  const { world } = restage(new Map([...cast].map(([id, state]) => [id, { ...state, tracks: [] }])));
  const across = world.puppets.reduce((sum, puppet) => sum + posedJoints(world, puppet)[0].position[0], 0);
  const { bottom } = boxOfVertices(...world.puppets.map((puppet) => posedMesh(world, puppet).positions));
  return [across / cast.size, bottom];
}
