// Loops of different lengths leave a jump where an exported file starts over.
import { boxOfVertices, sidesOf } from '../../../systems/kinematics/box.ts';
import { distance, subtract } from '../../../systems/kinematics/vector.ts';
import { type Cast, restage } from '../../formats/media/cast.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import { posedJoints, posedMesh } from '../../stage/read-pose.ts';
import { isEndless } from '../../stage/round.ts';
import type { Track } from '../../stage/track.ts';

/** Of a creature's size. A smaller jump passes for a step of its motion. */
const SEEN = 0.03;
/** A loop fits if whole rounds of it miss the length by less than this. */
const SLACK_SECONDS = 0.01;

const roundsIn = (seconds: number, track: Track): number => Math.max(1, Math.round(seconds / track.seconds));

const loopsOf = (puppet: Puppet): Track[] =>
  puppet.tracks.filter(({ id }) => stateOf(puppet).tracks.some((state) => state.id === id && isEndless(state)));

export const loopsThatMiss = (puppets: readonly Puppet[], seconds: number): Track[] =>
  puppets
    .flatMap(loopsOf)
    .filter((track) => !track.keyed && !track.muted && track.seconds > 0)
    .filter((track) => Math.abs(seconds - roundsIn(seconds, track) * track.seconds) > SLACK_SECONDS);

/** Gives each the nearest speed at which whole rounds of it fill the length. */
export function fitLoops(tracks: readonly Track[], seconds: number): void {
  for (const track of tracks)
    track.retime({ speed: (track.speed * roundsIn(seconds, track) * track.seconds) / seconds });
}

/** Whether any creature's pose differs visibly between the two times. Where it has travelled to does not count. */
export function jumpsBetween(cast: Cast, from: number, to: number): boolean {
  const { world, seek } = restage(cast);
  const [first, last] = [from, to].map((time) => {
    seek(time);
    return world.puppets.map((puppet) =>
      posedJoints(world, puppet).map(({ position }, _, [root]) => subtract(position, root.position)),
    );
  });
  return world.puppets.some((puppet, i) => {
    const size = Math.max(...sidesOf(boxOfVertices(posedMesh(world, puppet).positions)));
    return first[i].some((joint, j) => distance(joint, last[i][j]) > SEEN * size);
  });
}
