import type { TrackState } from '../../../components/values/puppet-state.ts';

/** The track without its effects. */
export const asRecorded = ({ recorded, effects: _, ...track }: TrackState): TrackState => ({
  ...track,
  clip: recorded ?? track.clip,
});
