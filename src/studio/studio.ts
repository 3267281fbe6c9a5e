// The studio opens with the pen alone. The rest loads once a creature is alive, or as soon as anything else is wanted.
// Whatever the user does meanwhile waits its turn, so no click, key or drag is lost or overtaken.
import { signal } from '@preact/signals';
import type { Basics } from '../editor/basics.ts';
import type { Workbench } from '../editor/hand.ts';
import type { Rest } from './rest.tsx';

export const NOT_LOADED = "A part of the studio couldn't be loaded. Check your connection, then try again.";
const NOT_SAVED =
  "The rest of the studio couldn't be loaded, so your drawing is not saved yet. Keep this page open, and check your connection.";
const RETRY_SECONDS = 3;

type Inputs = Pick<Workbench, 'down' | 'move' | 'up' | 'leave' | 'cancelGesture'>;

export function createStudio({ context, pens, tool, hand }: Basics, fetchRest: () => Promise<() => Rest>) {
  const { stage, notice } = context;
  const rest = signal<Rest | undefined>(undefined);
  /** Why a drawing is not being saved. It stays until the rest has come. */
  const trouble = signal<string | undefined>(undefined);
  /** While a stored project may yet come back, the page is not known to be empty. */
  const resuming = signal(true);
  const waiting: (() => void)[] = [];
  let loading: Promise<void> | undefined;
  let untilRetry = 0;

  const penAlone: Inputs = {
    ...hand,
    down(pointer, panning) {
      hand.cancel();
      hand.down(pointer, panning);
    },
    cancelGesture: hand.cancel,
  };

  function arrive(create: () => Rest): void {
    rest.value = create();
    trouble.value = undefined;
    if (notice.value?.text === NOT_LOADED) notice.value = undefined;
  }

  function fail(): void {
    [loading, untilRetry] = [undefined, RETRY_SECONDS];
    if (stage.puppets.length > 0) trouble.value = NOT_SAVED;
    else context.say(NOT_LOADED, 'problem');
  }

  /** Resolves once the rest has come, or has failed to. */
  function load(): Promise<void> {
    loading ??= fetchRest()
      .then(arrive, fail)
      .finally(() => {
        for (const action of waiting.splice(0)) action();
      });
    return loading;
  }

  function inTurn(input: (to: Inputs) => void): void {
    const give = () => input(rest.value?.editor ?? penAlone);
    if (waiting.length > 0) waiting.push(give);
    else give();
  }

  const workbench: Workbench = {
    ...context,
    tool,
    down: (pointer, panning) => inTurn((to) => to.down(pointer, panning)),
    move: (pointer) => inTurn((to) => to.move(pointer)),
    up: (pointer) => inTurn((to) => to.up(pointer)),
    leave: () => inTurn((to) => to.leave()),
    cancelGesture() {
      let cancelled = false;
      inTurn((to) => {
        cancelled = to.cancelGesture();
      });
      return cancelled;
    },
    marks: () => rest.value?.editor.marks() ?? { ...hand.marks(), ...(waiting.length > 0 && { cursor: 'progress' }) },
    step(seconds) {
      if (rest.value) return rest.value.editor.step(seconds);
      pens.watch(seconds, hand.hover());
      stage.advance(seconds);
      untilRetry -= seconds;
      if (stage.puppets.length > 0 && untilRetry <= 0) void load();
    },
    dispose: () => (rest.value?.editor ?? context).dispose(),
  };

  return {
    ...workbench,
    rest,
    trouble,
    resuming,
    load,
    /** Runs a command at once, or when the rest has come. If that fails, the user is told, and it is dropped. */
    command(action: (rest: Rest) => void): void {
      const run = () => rest.value && action(rest.value);
      if (rest.value) run();
      else waiting.push(run);
      void load();
    },
  };
}

export type Studio = ReturnType<typeof createStudio>;
