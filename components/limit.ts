import { floats } from './store.ts';

/** On a joint entity: how far tracks may turn it in the picture's plane. Radians, clockwise, from its shaped rest. */
export const createLimit = () => ({
  least: floats(1),
  most: floats(1),
});
