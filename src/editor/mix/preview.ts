// A mix on trial. Only the puppet's entities know of it, so there is nothing to undo until it is kept.

import { computed, signal } from '@preact/signals';
import type { Clip } from '../../../components/values/clip.ts';
import { secondsOfClip } from '../../motion/kit/frames.ts';
import { newTrack, type PlayOptions } from '../../stage/new-track.ts';
import { editingOf, type Puppet, stateOf } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { showTracks } from '../try-on.ts';

interface Trial {
  readonly clip: Clip;
  readonly options: PlayOptions & { start: number };
}

export interface ShowOptions {
  /** It leaves its place. Default false. */
  travel?: boolean;
  /** It goes on from as far through as the last one was, so that a slider does not restart it. Default false. */
  inStep?: boolean;
}

export function createPreview(context: Context, puppet: Puppet) {
  const { stage } = context;
  const trial = signal<Trial | undefined>(undefined);
  const isThere = () => stage.puppets.includes(puppet);

  function dress(): void {
    if (!isThere()) return;
    const [now, { model, tracks }] = [trial.peek(), stateOf(puppet)];
    const track = now && { ...newTrack(now.clip, model.skeleton, now.options), id: ++editingOf(puppet).core.lastId };
    showTracks(puppet, track ? [...tracks, track] : tracks);
  }

  /** How far through it is, from 0 to 1. */
  function phase(): number {
    const now = trial.peek();
    const rounds = now ? (stage.time - now.options.start) / (secondsOfClip(now.clip) || 1) : 0;
    return rounds - Math.floor(rounds);
  }

  function clear(): void {
    if (!trial.peek()) return;
    trial.value = undefined;
    dress();
  }

  // Any edit or undo puts the true tracks back, and the trial must not be offered when it no longer shows.
  const stopListening = stage.onChange(clear);
  return {
    clip: computed(() => trial.value?.clip),
    /** When it plays, if it leaves its place. */
    journey: computed(() => {
      const now = trial.value;
      return now?.options.travel ? { start: now.options.start, seconds: secondsOfClip(now.clip) } : undefined;
    }),
    clear,
    show(mixed: Clip, name: string, { travel = false, inStep = false }: ShowOptions = {}): void {
      // What is made of a starter is the user's own, and no other starter takes its place.
      const { starter: _, idle: __, ...clip } = { ...mixed, name };
      trial.value = { clip, options: { start: stage.time - (inStep ? phase() * secondsOfClip(clip) : 0), travel } };
      dress();
    },
    /** One undo step. */
    keep(): boolean {
      const kept = trial.peek();
      clear();
      const done = kept !== undefined && context.edit(() => puppet.play(kept.clip, kept.options));
      if (done) context.say(`Kept ${kept.clip.name} as a new motion.`);
      return done;
    },
    dispose(): void {
      stopListening();
      clear();
    },
  };
}
