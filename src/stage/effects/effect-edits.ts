// Edits of a track's stack of effects.
import type { Clip } from '../../../components/values/clip.ts';
import type { Effect } from '../../../components/values/effect.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { AniMeshError } from '../../errors.ts';
import type { TrackEditing } from '../track-editing.ts';
import type { EffectResult } from './body-effects.ts';
import { checkedEffect, checkedItems, type EffectOptions, MOST_EFFECTS } from './check-effect.ts';
import { isOnBody, isOnClip } from './kinds.ts';
import { onStage, onTrack } from './placing.ts';

export interface EffectEdits {
  /** The clip as it was before any effect. */
  recorded(): Clip;
  /** In the order in which they apply. Targets are in stage space. */
  effects(): Effect[];
  /** Adds, changes, reorders and removes. Effects on the body always apply after those on the clip. */
  setEffects(effects: readonly EffectOptions[]): void;
  addEffect(effect: EffectOptions): void;
  /** For each effect, the motion before and after it, and what it could not do. */
  effectResults(): EffectResult[];
}

export function effectEdits({ core, state, current, replace }: TrackEditing): EffectEdits {
  const effects = () => (current().effects ?? []).map((each) => onStage(each, current(), state().model.skeleton));

  function tools() {
    if (!core.retargeted.effects) throw new AniMeshError('impossible', NOT_LOADED);
    return core.retargeted.effects;
  }

  function setEffects(requests: readonly EffectOptions[]): void {
    const track = current();
    if (track.mix) throw new AniMeshError('impossible', MERGED);
    if (track.clip.keyed) throw new AniMeshError('impossible', KEYED);
    const { skeleton } = state().model;
    const bones = bonesOf(skeleton);
    // One that is the same value as before is not worked out again.
    const kept = (argument: string, request: EffectOptions) =>
      track.effects?.find((old) => old === request && isOnClip(old)) ??
      onTrack(checkedEffect(argument, request, bones), track, skeleton);
    const all = checkedItems('effects', requests, kept, MOST_EFFECTS);
    const ordered = all.length > 0 ? [...all.filter(isOnClip), ...all.filter(isOnBody)] : undefined;
    replace(tools().processed({ ...track, effects: ordered }, core.retargeted.onClip));
  }

  return {
    recorded: () => current().recorded ?? current().clip,
    effects,
    setEffects,
    addEffect: (effect) => setEffects([...effects(), effect]),
    effectResults: () => [
      ...tools()
        .passagesOf(current(), core.retargeted.onClip)
        .map((passage) => ({ ...passage, misses: [] })),
      ...(current().effects?.some(isOnBody) ? tools().solve(state(), current(), core.retargeted).results : []),
    ],
  };
}

const NOT_LOADED = 'Effects are still loading. Try again in a moment';
const MERGED = 'This motion came with a merged part. Copy it and paste it back, and the copy takes effects';
const KEYED = 'Keys take no effects. Copy the motion and paste it back, and the copy does';
