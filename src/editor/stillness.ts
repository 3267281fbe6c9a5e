import { clamp, smoothstep } from '../../systems/kinematics/scalar.ts';
import type { Puppet } from '../stage/puppet.ts';
import type { Stage } from '../stage/stage.ts';

/** A creature stops quickly for the pen, and takes its time to get going again. */
const SECONDS = { stopping: 0.12, starting: 0.4 };
/** A new creature shows that it is alive for this long, even though the pen that made it is still near. */
const FIRST_BREATH_SECONDS = 1.1;

export interface Stillness {
  /** Lets a puppet that has just been drawn start from rest, and move at once. */
  welcome(puppet: Puppet): void;
  /** `held` is the puppet that the pen is near, and `drawing` whether the pen is down. */
  step(seconds: number, held: Puppet | undefined, drawing: boolean): void;
  letGo(): void;
}

/** Holds a creature in its rest pose while the pen is near, so that more can be drawn on it. */
export function createStillness(stage: Stage): Stillness {
  const waking = new Map<Puppet, number>();
  let newborn: { puppet: Puppet; age: number } | undefined;
  return {
    welcome(puppet) {
      newborn = { puppet, age: 0 };
      waking.set(puppet, 0);
      puppet.liveliness = 0;
    },
    letGo() {
      for (const puppet of stage.puppets) if (waking.has(puppet)) puppet.liveliness = 1;
      waking.clear();
    },
    step(seconds, held, drawing) {
      if (newborn) newborn.age += seconds;
      if (newborn && (drawing || newborn.age > FIRST_BREATH_SECONDS)) newborn = undefined;
      if (held && !waking.has(held)) waking.set(held, 1);
      for (const [puppet, before] of waking) {
        const stops = puppet === held && puppet !== newborn?.puppet;
        const awake = clamp(before + seconds / (stops ? -SECONDS.stopping : SECONDS.starting), 0, 1);
        const present = stage.puppets.includes(puppet);
        if (present) puppet.liveliness = smoothstep(0, 1, awake);
        if (present && awake < 1) waking.set(puppet, awake);
        else waking.delete(puppet);
      }
    },
  };
}
