import type { Dial } from '../../components/values/machine.ts';
import { TICK_SECONDS } from '../../components/world.ts';

/** In radians a second. A step is nine tenths done in a fifth of a second: too quick to feel as lag, too slow to pop. */
const STIFFNESS = 20;
const DECAY = Math.exp(-STIFFNESS * TICK_SECONDS);
/** So near, it has arrived, and a clip that it has left costs nothing more. */
const ARRIVED = 1e-4;

export const createDial = (value: number, kind: Dial['kind'] = 'number'): Dial => ({
  kind,
  value,
  eased: value,
  rate: 0,
  given: false,
});

/** One tick of a critically damped spring, solved exactly. */
export function easeDial(dial: Dial): void {
  const gap = dial.eased - dial.value;
  const pull = (dial.rate + STIFFNESS * gap) * TICK_SECONDS;
  dial.eased = dial.value + (gap + pull) * DECAY;
  dial.rate = (dial.rate - STIFFNESS * pull) * DECAY;
  if (Math.abs(gap) < ARRIVED && Math.abs(dial.rate) < ARRIVED * STIFFNESS) settleDial(dial);
}

export function settleDial(dial: Dial): void {
  dial.eased = dial.value;
  dial.rate = 0;
}
