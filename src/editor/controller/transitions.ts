// Edits of one layer's transitions, which are known by their place in its list.
import type { ControllerLayer, StateTransition, TransitionCondition } from '../../../components/values/controller.ts';
import { movedTo, type Patch, patched, unlessEmpty } from './values.ts';

/** With nothing to wait for it would be taken at once, and again in every tick. So it waits a round. */
const waiting = (transition: StateTransition): StateTransition =>
  transition.when?.length || transition.after !== undefined ? transition : { ...transition, after: 1 };

/** It comes last. */
export const addTransition = (layer: ControllerLayer, from: string | undefined, to: string): ControllerLayer => ({
  ...layer,
  transitions: [...(layer.transitions ?? []), waiting(patched<StateTransition>({ to }, { from }))],
});

export const changeTransition = (
  layer: ControllerLayer,
  index: number,
  patch: Patch<StateTransition>,
): ControllerLayer =>
  patched(layer, {
    transitions: layer.transitions?.map((each, i) => (i === index ? waiting(patched(each, patch)) : each)),
  });

/** The first condition takes the place of the round that a new transition waits. */
export function setConditions(
  layer: ControllerLayer,
  index: number,
  when: readonly TransitionCondition[],
): ControllerLayer {
  const before = layer.transitions?.[index];
  const onlyWaited = !before?.when?.length && before?.after === 1;
  return changeTransition(layer, index, { when: unlessEmpty(when), after: onlyWaited ? undefined : before?.after });
}

export const removeTransition = (layer: ControllerLayer, index: number): ControllerLayer =>
  patched(layer, { transitions: layer.transitions?.toSpliced(index, 1) });

export const reorderTransition = (layer: ControllerLayer, from: number, to: number): ControllerLayer =>
  patched(layer, { transitions: layer.transitions && movedTo(layer.transitions, from, to) });
