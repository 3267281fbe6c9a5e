// Follows a running controller for the diagram.
import { signal } from '@preact/signals';
import type { ControllerLayer } from '../../../components/values/controller.ts';
import type { Controls } from '../../stage/control/controls.ts';

/**
 * Of the transitions that lead from one to the other, the first whose conditions hold, or -1. One that waits for no
 * round is the likelier: had it held earlier, it would have been taken then.
 */
function transitionTaken(
  { transitions = [] }: ControllerLayer,
  before: readonly string[],
  after: readonly string[],
  read: (parameter: string) => number | boolean,
): number {
  const open = transitions.filter(
    ({ from, to, when = [] }) =>
      (from === undefined || before.includes(from)) &&
      after.includes(to) &&
      when.every(({ parameter, is = true, above = -Infinity, below = Infinity }) => {
        const value = read(parameter);
        return typeof value === 'number' ? value > above && value < below : Boolean(value) === is;
      }),
  );
  return transitions.indexOf(open.find((each) => !each.after) ?? open[0]);
}

export function createLive() {
  /** From the outermost inward. */
  const states = signal<readonly string[]>([]);
  /** The count goes up each time, so that the same arrow can flash again. */
  const taken = signal<{ readonly index: number; readonly count: number } | undefined>(undefined);
  /** A trigger is spent by the time that its transition shows. */
  const pulled = new Set<string>();
  let watched: string | undefined;
  let count = 0;
  return {
    states,
    taken,
    pull(controls: Controls, trigger: string): void {
      controls.trigger(trigger);
      pulled.add(trigger);
    },
    /** Once a frame. */
    look(controls: Controls, layer: ControllerLayer): void {
      const [before, now] = [states.peek(), controls.states(layer.name)];
      const same = watched === layer.name;
      watched = layer.name;
      if (same && now.length === before.length && now.every((name, depth) => name === before[depth])) return;
      const index = same ? transitionTaken(layer, before, now, (name) => pulled.has(name) || controls.get(name)) : -1;
      pulled.clear();
      states.value = [...now];
      taken.value = index < 0 ? undefined : { index, count: ++count };
    },
  };
}
