// The stretch of time that an export covers unless it is told another.
import type { Curve } from '../../components/values/curve.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import type { SceneState } from '../../components/values/scene.ts';
import { leastBy } from '../../systems/kinematics/scalar.ts';
import { isKeyTrack } from './keys/key-track.ts';
import { leadOf } from './lead-track.ts';
import { extentOf, playingTracks, secondsOf, stageTime, type TimeSpan } from './track-time.ts';

export const isEndless = ({ loop, trim }: TrackState): boolean => loop && !trim;

/** A curve with one key holds still, and takes no time. */
const spansOfCurves = (curves: readonly Curve[]): TimeSpan[] =>
  curves.flatMap(({ keys }) => (keys.length > 1 ? [{ from: keys[0].time, to: keys[keys.length - 1].time }] : []));

/** When the things happen that a track does only once. */
function spansOfTrack(track: TrackState): TimeSpan[] {
  const keyed = isKeyTrack(track);
  const curves = (track.curves ?? []).filter(({ property }) => property === 'weight' || !track.loop);
  const ofKeys = spansOfCurves(curves).map(({ from, to }) => {
    const times = [stageTime(track, from), stageTime(track, to)];
    return { from: Math.min(...times), to: Math.max(...times) };
  });
  if (track.trim) return [extentOf(track)];
  return track.loop || keyed || secondsOf(track) === 0 ? ofKeys : [extentOf(track), ...ofKeys];
}

const weighedTracks = ({ tracks }: PuppetState) => playingTracks(tracks).filter(({ weight }) => weight !== 0);

/** When the things happen that are no part of an endless loop. */
export const spansOfOneOffs = (states: readonly PuppetState[], scene?: SceneState): TimeSpan[] => [
  ...states.flatMap(weighedTracks).flatMap(spansOfTrack),
  ...spansOfCurves(scene?.curves ?? []),
];

/**
 * From when the first thing that happens once begins until the last has ended, and at least one round of the longest
 * loop. Idles count only where nothing else moves. Undefined if nothing moves at all.
 */
export function roundOfAll(
  states: readonly PuppetState[],
  scene?: SceneState,
  sounds: readonly TimeSpan[] = [],
): TimeSpan | undefined {
  const once = [...spansOfOneOffs(states, scene), ...sounds];
  const loops = states
    .map(weighedTracks)
    .flatMap((tracks) => {
      const timed = tracks.filter((track) => secondsOf(track) > 0);
      const clips = timed.filter((track) => !isKeyTrack(track));
      return [...timed.filter(isKeyTrack), ...(clips.length > 0 ? [leadOf(clips)] : [])];
    })
    .filter(isEndless);
  const lively = loops.filter(({ clip }) => !clip.idle);
  const longest = leastBy(lively.length + once.length > 0 ? lively : loops, (track) => -secondsOf(track));
  const from = once.length > 0 ? Math.min(...once.map((span) => span.from)) : longest?.start;
  if (from === undefined) return undefined;
  return { from, to: Math.max(from + (longest ? secondsOf(longest) : 0), ...once.map(({ to }) => to)) };
}
