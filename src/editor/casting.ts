// Which performer has which puppet.

import type { Source } from '../../components/values/source.ts';
import { type LiftedLimbs, liftedLimbsOf } from '../sources/lifted-limbs.ts';
import type { LivePerformance } from '../stage/performance.ts';
import { createPicker, type Picker } from '../stage/picker.ts';
import type { Puppet } from '../stage/puppet.ts';

export interface Player {
  readonly source: Source;
  readonly puppet: Puppet;
  readonly picker: Picker;
  /** The source as the whole puppet copies it. */
  readonly whole: LiftedLimbs;
  live?: LivePerformance | undefined;
}

/** Pieces and copies of a player's puppet are still the same performance, so selecting one changes nothing. */
export const castHolds = (
  players: readonly Player[],
  sources: readonly Source[],
  puppets: readonly Puppet[],
  selected: Puppet | undefined,
): boolean =>
  players.length === Math.min(sources.length, puppets.length) &&
  players.every(({ source, puppet }) => sources.includes(source) && puppets.includes(puppet)) &&
  (players.length === 0 ||
    players.some(({ puppet, live }) => puppet === selected || (selected && live?.drives(selected))));

/** The selected puppet plays, and with two performers the last one that did, or the newest. Left goes with left. */
export function castAnew(
  before: readonly Player[],
  sources: readonly Source[],
  puppets: readonly Puppet[],
  selected: Puppet | undefined,
): Player[] {
  const wanted = new Set([selected, ...before.map(({ puppet }) => puppet), ...puppets.toReversed()]);
  const x = (puppet: Puppet) => puppet.joints()[0].position[0];
  const cast = [...wanted]
    .flatMap((puppet) => (puppet && puppets.includes(puppet) ? [puppet] : []))
    .slice(0, sources.length);
  const [first, second] = sources.map((source) => source.latest()?.positions[0][0]);
  const row =
    cast.length > 1 && first !== undefined && second !== undefined && second < first ? sources.toReversed() : sources;
  return cast
    .sort((a, b) => x(a) - x(b))
    .map((puppet, i) => ({
      source: row[i],
      puppet,
      picker: createPicker(puppet, row[i]),
      whole: liftedLimbsOf(row[i]),
    }));
}
