// The fixed-timestep loop.

import { TICK_SECONDS, TICKS_PER_SECOND, type World } from '../../components/world.ts';
import { skipEvents } from '../../systems/events/events.ts';
import { reshoot } from '../../systems/scene/shot.ts';
import { render, repose, sound, tick } from '../../systems/schedule.ts';

/** Sixty steps of 1/60 fall just short of a second in floating point, and must still make sixty ticks. */
const ROUNDING = 1e-6;

export interface Loop {
  advance(seconds: number): void;
  seek(seconds: number): void;
}

export function createLoop(world: World): Loop {
  const { clock } = world;
  // Time is counted in whole ticks from the last seek, so that no rounding adds up over a long day.
  let origin = 0;
  let ticks = 0;
  return {
    advance(seconds) {
      const waiting = clock.between + seconds * clock.pace * TICKS_PER_SECOND;
      const due = Math.floor(waiting + ROUNDING);
      const run = Math.min(due, clock.mostTicks);
      clock.between = Math.max(0, waiting - due);
      ticks += due - run;
      for (let i = 0; i < run; i++) {
        if (i === run - 1) world.live?.catchUp(world, true);
        clock.seconds = origin + ++ticks * TICK_SECONDS;
        tick(world);
      }
      world.live?.catchUp(world, false);
      if (seconds > 0) sound(world);
      render(world);
    },
    seek(seconds) {
      [origin, ticks] = [seconds, 0];
      clock.seconds = seconds;
      clock.between = 0;
      skipEvents(world);
      for (const puppet of world.puppets) repose(world, puppet);
      reshoot(world);
      render(world);
    },
  };
}
