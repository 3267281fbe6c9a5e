import type { System, SystemSlot, World } from '../../components/world.ts';
import { poseJoints } from '../../systems/layer-blend/layer-blend.ts';
import { badArgument } from '../errors.ts';

/** Returns a function that removes it. */
export function addSystem(world: World, system: System, slot: SystemSlot): () => void {
  const { hostSystems } = world;
  // A wrapper of its own, so that one function may be added twice and removed once.
  const added: System = (ticking) => system(ticking);
  hostSystems[slot] = [...hostSystems[slot], added];
  return () => {
    hostSystems[slot] = hostSystems[slot].filter((other) => other !== added);
  };
}

/** The same for a system from outside, whose turns and shifts in the slot `posed` are then taken into the pose. */
export function addHostSystem(world: World, system: System, slot: SystemSlot): () => void {
  if (typeof system !== 'function') throw badArgument('system', 'must be a function');
  if (!Object.hasOwn(world.hostSystems, slot))
    throw badArgument('slot', `must be one of ${Object.keys(world.hostSystems).join(', ')}`);
  const posing: System = (ticking) => {
    system(ticking);
    for (let i = 0; i < ticking.puppets.length; i++) poseJoints(ticking, ticking.puppets[i]);
  };
  return addSystem(world, slot === 'posed' ? posing : system, slot);
}
