import { floats } from './store.ts';

/** On a joint entity: how modeling has reshaped its rest pose. Performing never writes here. */
export const createModelingOffset = () => ({
  /** In the puppet's axes, with the offsets of the joints above it included. */
  worldTurn: floats(4),
});
