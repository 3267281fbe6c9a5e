import { entities, floats } from './store.ts';

/** On a joint entity: its place in the skeleton at rest. */
export const createJoint = () => ({
  /** An entity, or 0 for the root. */
  parent: entities(),
  restTranslation: floats(3),
  restScale: floats(3),
  restWorldRotation: floats(4),
});
