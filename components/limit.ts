import { floats, values } from './store.ts';

/** On a joint entity: how far tracks may turn it in the picture's plane. Radians, clockwise, from its shaped rest. */
export const createLimit = () => ({
  least: floats(1),
  most: floats(1),
  /** On the puppet's entity: its joints that have limits, so that a tick runs no query. */
  joints: values<Int32Array>(),
});
