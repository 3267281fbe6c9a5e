import { floats } from './store.ts';

/** On a joint entity: how modeling has reshaped its rest pose. Performing never writes here. */
export type ModelingOffsetColumns = {
  /** A quaternion in the puppet's axes, with the offsets of the joints above it included. */
  worldTurn: Float32Array;
  /** @internal The joint's rotation at rest in stage space, with that turn. */
  shapedRotation: Float32Array;
};

export const createModelingOffset = (): ModelingOffsetColumns => ({
  worldTurn: floats(4),
  shapedRotation: floats(4, [0, 0, 0, 1]),
});
