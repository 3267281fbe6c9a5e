import type { KeyCurve } from '../../stage/keys/key-curve.ts';
import { freshName } from '../../wording.ts';
import type { Context } from '../context.ts';
import { keyFromRest } from '../timeline/first-key.ts';

/** Keys a value at the stage's time, which is stopped there. */
export function keyNow(context: Context, curve: KeyCurve, value: number | string, rest: number | string): boolean {
  context.playing.value = false;
  return context.edit(() => keyFromRest(curve, value, rest, 0, context.stage.time));
}

/** The first of these names that is free, and then the last one with a number. */
export const freeName = (wishes: readonly string[], taken: readonly string[]): string =>
  wishes.find((name) => !taken.includes(name)) ?? freshName(wishes[wishes.length - 1], taken);
