import { floats } from './store.ts';

/** On a joint entity: what it does to the vertices that it holds. Each is the three rows of an affine matrix. */
export const createSkin = () => ({
  inverseBind: floats(12),
  palette: floats(12),
  /** The last tick's, for drawing between two ticks. */
  previousPalette: floats(12),
});
