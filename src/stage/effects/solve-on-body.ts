// The effects that must hold on the puppet as it is shown. Their result is never stored: it follows from the track and
// the body, so a longer leg or a new tail gets its own.
import type { RetargetedClip } from '../../../components/values/packed.ts';
import type { PuppetState, TrackState } from '../../../components/values/puppet-state.ts';
import { isKeyTrack } from '../keys/key-track.ts';
import { playingTracks } from '../track-time.ts';
import { applyOnBody, type EffectResult } from './body-effects.ts';
import { isOnBody } from './kinds.ts';
import { onStage } from './placing.ts';
import { rehearse, type SpawnTracks } from './rehearse.ts';
import { spoilt } from './spoilt.ts';
import { movesBody, solvedFrames } from './track-frames.ts';

export interface Solution {
  /** All that it depends on, besides its track. */
  readonly inputs: readonly object[];
  /** One for each of the track's effects on the body. */
  readonly results: readonly EffectResult[];
  /** In the puppet's axes. */
  readonly retargeted: RetargetedClip;
}

export type BodyMemory = WeakMap<TrackState, Solution>;

export function solveOnBody(state: PuppetState, track: TrackState, memory: BodyMemory, spawn: SpawnTracks): Solution {
  const { skeleton } = state.model;
  // Keys carry the puppet about on purpose, and feet must not be held against that.
  const others = playingTracks(state.tracks).filter((other) => other !== track && !isKeyTrack(other));
  const inputs = [skeleton, state.offsets, ...others];
  const known = memory.get(track);
  if (known?.inputs.length === inputs.length && inputs.every((input, i) => input === known.inputs[i])) return known;

  const rehearsal = rehearse(state, track, others, spawn);
  const body = { track, moves: movesBody(rehearsal.retargeted.transfer.layout) };
  let clip = rehearsal.shown;
  const effects = (track.effects ?? []).map((kept) => onStage(kept, track, skeleton)).filter(isOnBody);
  const results = effects.map((effect) => {
    const result = applyOnBody(effect, clip, body);
    clip = result.after;
    return result;
  });
  const checked = results.map((result, i) => ({
    ...result,
    problem: result.problem ?? spoilt(effects[i], result, clip, track),
  }));
  const solution = { inputs, results: checked, retargeted: solvedFrames(rehearsal, clip, Boolean(track.additive)) };
  memory.set(track, solution);
  return solution;
}
