import { floats, values } from './store.ts';
import type { Followers } from './values/dynamics.ts';

/** On a puppet entity that has springs or squashes. */
export const createDynamics = () => ({
  followers: values<Followers | undefined>(),
  squash: floats(1),
  /** The puppet's diagonal at rest, and how far its lowest point lies below its root. */
  size: floats(1),
  standing: floats(1),
});
