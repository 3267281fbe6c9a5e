import { floats, values } from './store.ts';
import type { Footwork, Goal } from './values/goal.ts';

/** On a puppet entity: what passes between it and a game in each tick. It is not in the history. */
export const createSteering = () => ({
  /** How far to the right the controller's motion would have carried the root in this tick. It plays in place. */
  travel: floats(1),
  /** How firmly its feet seek the ground, from 0 in the air to 1. */
  footing: floats(1),
  footwork: values<Footwork | undefined>(),
  goals: values<readonly Goal[] | undefined>(),
  /** Which way its eyes look, as x and y within ±1, and how firmly. */
  gaze: floats(3),
  /** How far its eyes are held shut, from 0 to 1. */
  lids: floats(1),
});
