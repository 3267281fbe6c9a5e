import { entities, floats } from './store.ts';

/** On a joint entity: its place in the skeleton at rest. */
export type JointColumns = {
  /** An entity, or 0 for the root. Entity 0 is no joint: its columns hold no turn and no shift, so a root is no special case. */
  parent: Int32Array;
  /** x, y, z in the parent's axes. A system may write it, and that lasts until the puppet is next reshaped. */
  restTranslation: Float32Array;
  /** @internal */
  restScale: Float32Array;
};

export const createJoint = (): JointColumns => ({
  parent: entities(),
  restTranslation: floats(3),
  restScale: floats(3),
});
