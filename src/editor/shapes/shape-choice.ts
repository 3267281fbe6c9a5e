// The morph that is in hand on the selected puppet, and how much of it shows.
import { computed, signal } from '@preact/signals';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { keyNow } from './keying.ts';

export function createShapeChoice(context: Context) {
  const { stage, selected } = context;
  /** Null while the next stroke is to begin a new one. */
  const wanted = signal<string | null | undefined>(undefined);
  const morphs = computed(() => (context.puppets.value.length > 0 && selected.value?.morphs()) || []);
  const morph = computed(() =>
    wanted.value === null ? undefined : (morphs.value.find(({ name }) => name === wanted.value) ?? morphs.value.at(-1)),
  );
  const weight = signal(0);
  /** It shows whatever its keys say, and is no edit. */
  const held = signal<{ puppet: Puppet; name: string; time: number } | undefined>(undefined);

  function letGo(): void {
    const was = held.peek();
    if (was && stage.puppets.includes(was.puppet)) was.puppet.showMorph(was.name, null);
    held.value = undefined;
  }

  function show(value: number): void {
    const [puppet, name] = [selected.value, morph.value?.name];
    if (held.value?.puppet !== puppet || held.value?.name !== name) letGo();
    if (!puppet || name === undefined) return;
    puppet.showMorph(name, value);
    held.value ??= { puppet, name, time: stage.time };
    weight.value = value;
  }

  const animated = computed(() => {
    const now = morph.value;
    return Boolean(
      now && (now.driver || now.trackDrivers.size || selected.value?.curve('morph', now.name).keys.length),
    );
  });

  /** Runs an edit of the morph in hand, which then shows as it is animated. */
  function edit(change: (puppet: Puppet, name: string) => void): boolean {
    const [puppet, name] = [selected.value, morph.value?.name];
    if (!puppet || name === undefined) return false;
    letGo();
    return context.edit(() => change(puppet, name));
  }

  return {
    morphs,
    morph,
    weight,
    /** Whether the slider is hiding its keys or its driver. */
    hidesMotion: computed(() => held.value !== undefined && animated.value),
    show,
    letGo,
    edit,
    /** Null begins a new one with the next stroke. */
    choose(name: string | null) {
      letGo();
      wanted.value = name;
      if (!animated.value) show(1);
    },
    key() {
      const [puppet, name, value] = [selected.value, morph.value?.name, weight.value];
      if (puppet && name !== undefined && keyNow(context, puppet.curve('morph', name), value, 0)) letGo();
    },
    step(inHand: boolean) {
      const was = held.value;
      if (was) {
        const scrubbed = animated.value && !context.playing.value && stage.time !== was.time;
        was.time = stage.time;
        if (!inHand || scrubbed || was.puppet !== selected.value || was.name !== morph.value?.name) letGo();
      }
      if (inHand) weight.value = selected.value?.morphs().find(({ name }) => name === morph.value?.name)?.weight ?? 0;
    },
  };
}
