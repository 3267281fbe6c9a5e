import type { Model } from '../../components/values/model.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import type { CueState } from '../../components/values/sound.ts';
import { carriersAbove } from './attach/link-riders.ts';
import type { RetargetCache } from './spawn-tracks.ts';

/** A puppet apart from any stage, with its motion, as `openPuppet` gives it. A player shows it. */
export interface SavedPuppet {
  readonly model: Model;
  /** @internal */
  readonly id: number;
  /** @internal It, and those that ride on it, by id. */
  readonly states: ReadonlyMap<number, PuppetState>;
  /** @internal */
  readonly cues: readonly CueState[];
  /** @internal All its players share it. */
  readonly retargeted: RetargetCache;
}

export const isSavedPuppet = (value: unknown): value is SavedPuppet => Object(value).states instanceof Map;

export function savedPuppet(
  [id, state]: readonly [number, PuppetState],
  all: ReadonlyMap<number, PuppetState>,
  cues: readonly CueState[] | undefined,
  retargeted: RetargetCache,
): SavedPuppet {
  const riders = [...all].filter(([other]) => other !== id && carriersAbove(other, (at) => all.get(at)).includes(id));
  const states = new Map([[id, { ...state, attachment: undefined }], ...riders]);
  return { model: state.model, id, states, cues: cues ?? [], retargeted };
}
