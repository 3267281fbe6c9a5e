import { NONE } from '../../../components/store.ts';
// From the attachments in the puppets' states to the components.
import type { PuppetState } from '../../../components/values/puppet-state.ts';
import type { World } from '../../../components/world.ts';
import { NO_TURN } from '../../../systems/kinematics/quaternion.ts';

type Present = ReadonlyMap<number, { readonly entity: number; readonly state: PuppetState }>;

/** The ids of the puppet that this one rides on, of the one that carries that, and so on. It stops at a repeat. */
export function carriersAbove(id: number, stateOf: (id: number) => PuppetState | undefined): number[] {
  const above: number[] = [];
  const next = (rider: number) => stateOf(rider)?.attachment?.carrier;
  for (let at = next(id); at !== undefined && !above.includes(at); at = next(at)) above.push(at);
  return above;
}

/** By id, all that a puppet's place depends on. */
export type Carriers = ReadonlyMap<number, PuppetState>;

export const carriersOf = (present: Present, id: number): Carriers =>
  new Map(
    carriersAbove(id, (at) => present.get(at)?.state).flatMap((at) => {
      const state = present.get(at)?.state;
      return state ? [[at, state] as const] : [];
    }),
  );

/**
 * Links all puppets anew, since an undo or a file may bring a rider before its carrier. Until both are there, and
 * agree, the rider stands by itself. Returns those that do so, whose pose may be out of date.
 */
export function linkRiders(world: World, present: Present): number[] {
  const { Attachment, Rig } = world.components;
  const loose: number[] = [];
  for (const { entity } of present.values()) {
    Attachment.carrier[entity] = 0;
    Attachment.riders[entity] = NONE;
  }
  for (const [id, { entity, state }] of present) {
    const { attachment } = state;
    const carrier = attachment && present.get(attachment.carrier);
    const skeleton = carrier?.state.model.skeleton ?? [];
    const joint = skeleton.findIndex(({ name }) => name === attachment?.joint);
    if (!attachment || !carrier || joint < 0 || carriersAbove(id, (at) => present.get(at)?.state).includes(id)) {
      Attachment.carried.set(NO_TURN, 4 * entity);
      if (attachment) loose.push(entity);
      continue;
    }
    Attachment.carrier[entity] = carrier.entity;
    Attachment.joint[entity] = Rig.joints[carrier.entity][joint];
    Attachment.driver[entity] = Rig.joints[carrier.entity][Math.max(0, skeleton[joint].parent)];
    Attachment.anchor.set(attachment.anchor, 3 * entity);
    Attachment.turn.set(attachment.turn, 4 * entity);
    Attachment.riders[carrier.entity] = [...Attachment.riders[carrier.entity], entity];
  }
  return loose;
}
