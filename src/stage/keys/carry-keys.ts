// What a cut, a merge and a mirror do to keys on a puppet as a whole. Keys on joints go with their track's binding.
import type { Curve, KeyProperty } from '../../../components/values/curve.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';

/** They place the puppet's root, which a severed or a grafted part no longer has. */
const OF_THE_ROOT: readonly KeyProperty[] = ['position', 'turn', 'size', 'along', 'pin'];
/** A grafted part is seen in its host's. */
const OF_THE_LOOK: readonly KeyProperty[] = ['colour', 'opacity'];
/** A mirror flips the first number of each of these. */
const SIDEWAYS: readonly KeyProperty[] = ['position', 'turn', 'pin'];

type Keyed = Pick<TrackState, 'curves' | 'path'>;

const without = <T extends Keyed>(track: T, properties: readonly KeyProperty[]): T =>
  track.curves
    ? { ...track, path: undefined, curves: track.curves.filter(({ property }) => !properties.includes(property)) }
    : track;

export const severedKeys = (track: TrackState): TrackState => without(track, OF_THE_ROOT);

export const graftedKeys = (track: TrackState): TrackState => without(track, [...OF_THE_ROOT, ...OF_THE_LOOK]);

export function mirroredKeys<T extends Keyed>(track: T): T {
  const flipped = (numbers: readonly number[]) => numbers.with(0, -numbers[0]);
  const mirrored = (curve: Curve): Curve => ({
    ...curve,
    ...(curve.fold && { fold: curve.fold > 0 ? -1 : 1 }),
    keys: curve.keys.map(({ value, slopeIn, slopeOut, ...key }) => ({
      ...key,
      value: flipped(value),
      ...(slopeIn && { slopeIn: flipped(slopeIn) }),
      ...(slopeOut && { slopeOut: flipped(slopeOut) }),
    })),
  });
  if (!track.curves) return track;
  return {
    ...track,
    path: track.path && { ...track.path, points: track.path.points.map(([x, y]) => [-x, y] as const) },
    curves: track.curves.map((curve) => (SIDEWAYS.includes(curve.property) ? mirrored(curve) : curve)),
  };
}
