// The stack of effects that the Polish tool works on. Every change is made through the track, so undo needs no help.
import { computed, signal } from '@preact/signals';
import type { Effect } from '../../../components/values/effect.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import { asRecorded } from '../../stage/effects/as-recorded.ts';
import type { EffectOptions } from '../../stage/effects/check-effect.ts';
import { isOnBody } from '../../stage/effects/kinds.ts';
import { leadOf } from '../../stage/lead-track.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import type { Track } from '../../stage/track.ts';
import type { Context } from '../context.ts';
import { createChosenJoint } from '../posing/chosen-joint.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { showTracks } from '../try-on.ts';

/** It is a new object after every edit. */
export interface Subject {
  readonly puppet: Puppet;
  readonly track: Track;
  readonly state: TrackState;
  readonly effects: readonly Effect[];
}

/** A warp with no key would do nothing, and look broken. */
const FIRST_SETTINGS: Partial<Record<Effect['kind'], object>> = { timeWarp: { keys: [{ from: 0.5, to: 0.7 }] } };

/** Planting feet moves the body, so it goes in before any pose or target. */
function withAdded(effects: readonly EffectOptions[], kind: Effect['kind']): EffectOptions[] {
  const isByHand = (effect: Pick<Effect, 'kind'>) => effect.kind === 'motionWarp' || effect.kind === 'constrain';
  const place = isByHand({ kind }) || !effects.some(isByHand) ? Infinity : effects.findIndex(isByHand);
  return effects.toSpliced(place, 0, { kind, ...FIRST_SETTINGS[kind] });
}

export function createLab(context: Context, timeline: Timeline) {
  const chosenId = signal<number | undefined>(undefined);
  const openIndex = signal<number | undefined>(undefined);
  const compared = signal<Puppet | undefined>(undefined);

  const choices = computed(() => {
    const puppet = context.puppets.value.find((each) => each === context.selected.value);
    const states = puppet ? stateOf(puppet).tracks : [];
    return (puppet?.tracks ?? []).flatMap((track, i): Subject[] =>
      puppet && !track.keyed && !track.muted ? [{ puppet, track, state: states[i], effects: track.effects() }] : [],
    );
  });
  const subject = computed(() => {
    const all = choices.value;
    const withId = (id: number | undefined) => all.find(({ track }) => track.id === id);
    if (all.length === 0) return undefined;
    const lead = () =>
      all.find(({ effects }) => effects.length > 0) ?? withId(leadOf(all.map(({ state }) => state)).id);
    return withId(timeline.trackRow.value?.id) ?? withId(chosenId.value) ?? lead();
  });

  function compare(on: boolean): void {
    const [shown, now] = [compared.value, subject.value];
    compared.value = on ? now?.puppet : undefined;
    if (shown && context.stage.puppets.includes(shown)) showTracks(shown);
    if (!on || !now) return;
    const { tracks } = stateOf(now.puppet);
    showTracks(now.puppet, tracks.with(tracks.indexOf(now.state), asRecorded(now.state)));
  }

  /** As part of whatever gesture is open. */
  function change(edit: (effects: Effect[]) => readonly EffectOptions[]): void {
    compare(false);
    const track = subject.value?.track;
    // Its effects may shorten it, and another track would then lead.
    chosenId.value = track?.id;
    track?.setEffects(edit(track.effects()));
  }
  const step = (edit: Parameters<typeof change>[0]) => timeline.edit(() => change(edit));
  const patched = (index: number, patch: object) => (effects: Effect[]) =>
    effects.with(index, { ...effects[index], ...patch });

  return {
    choices,
    subject,
    joint: createChosenJoint(context),
    openIndex,
    /** The effect whose settings are shown, and which a drag on the stage edits. */
    open: computed(() => subject.value?.effects[openIndex.value ?? -1]),
    /** Whether the puppet shows the take as it was recorded. */
    comparing: computed(() => compared.value !== undefined),
    compare,
    /** Any edit has put the true tracks back. */
    watch: () =>
      context.stage.onChange(() => {
        if (compared.peek()) compare(false);
      }),
    choose(id: number) {
      compare(false);
      timeline.clear();
      [chosenId.value, openIndex.value] = [id, undefined];
    },
    add(kind: Effect['kind']) {
      if (!step((effects) => withAdded(effects, kind))) return;
      openIndex.value = subject.value?.effects.findLastIndex((effect) => effect.kind === kind);
    },
    /** What a rough take mostly needs, as far as the stack doesn't have it yet. */
    cleanUp() {
      const walks = subject.value?.puppet.model.skeleton.some(({ role }) => role === 'leg');
      const kinds = ['trim', 'smooth', 'loop', ...(walks ? (['plantFeet'] as const) : [])] as const;
      const lacking = (effects: Effect[]) => kinds.filter((kind) => !effects.some((other) => other.kind === kind));
      step((effects) => lacking(effects).reduce<EffectOptions[]>(withAdded, effects));
      openIndex.value = undefined;
    },
    /** For a slider or a drag. */
    adjust: (index: number, patch: object) => change(patched(index, patch)),
    set: (index: number, patch: object) => step(patched(index, patch)),
    /** A track that stays in its place would make a loop's travel pointless. */
    setGoing(index: number, travel: boolean) {
      timeline.edit(() => {
        if (travel) subject.value?.track.setTravel(true);
        change(patched(index, { travel }));
      });
    },
    canSwap(index: number, other: number): boolean {
      const effects = subject.value?.effects ?? [];
      return other in effects && isOnBody(effects[index]) === isOnBody(effects[other]);
    },
    swap(index: number, other: number) {
      step((effects) => effects.with(index, effects[other]).with(other, effects[index]));
      if (openIndex.value === index) openIndex.value = other;
      else if (openIndex.value === other) openIndex.value = index;
    },
    remove(index: number) {
      step((effects) => effects.toSpliced(index, 1));
      openIndex.value = undefined;
    },
  };
}
