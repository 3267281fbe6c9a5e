import type { PuppetState, TrackState } from '../../../components/values/puppet-state.ts';
import { createRetargetCache, type EffectTools, type RetargetCache, respawnTracks } from '../spawn-tracks.ts';
import { passagesOf, processed } from './clip-effects.ts';
import { type Solution, solveOnBody } from './solve-on-body.ts';

const solve = (puppet: PuppetState, track: TrackState, cache: RetargetCache): Solution =>
  solveOnBody(puppet, track, cache.onBody, (world, rig, plain) => respawnTracks(world, rig, plain, cache));

export const EFFECT_TOOLS: EffectTools = { processed, passagesOf, solve };

/** The solver is a quarter of a player's download, so it comes with the puppets that may need it. */
export const createSolvingCache = (): RetargetCache => ({ ...createRetargetCache(), effects: EFFECT_TOOLS });
