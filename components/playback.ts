import { doubles, flags, values } from './store.ts';
import type { RetargetedClip } from './values/packed.ts';

/** On a track entity that plays a clip: its place in time. */
export const createPlayback = () => ({
  clip: values<RetargetedClip>(),
  start: doubles(),
  speed: doubles(),
  loop: flags(),
  seam: doubles(),
});
