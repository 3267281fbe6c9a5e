import { signal } from '@preact/signals';
import type { Keeper } from '../keep/keeper-api.ts';
import { createCrowd } from './crowd.ts';
import { createPace } from './pace.ts';
import type { People } from './people-api.ts';
import { createWatch, type OpenWebcam } from './watch.ts';

/** Pictures a second. With fewer, nobody would be noticed in time. */
const LEAST_RATE = 5;

export function createPeople(keeper: Keeper, openWebcam: OpenWebcam): People {
  const [watch, crowd, pace] = [createWatch(keeper, openWebcam), createCrowd(), createPace()];
  const status = signal<People['status']['value']>({ rate: 0 });
  let disposed = false;

  function report(): void {
    const problem = watch.problem();
    const rate = problem ? 0 : pace.rate;
    if (rate !== status.peek().rate || problem !== status.peek().problem)
      status.value = problem ? { rate, problem } : { rate };
  }

  const people: People = {
    present: crowd.present,
    video: watch.video,
    status,
    watching: true,
    effort: 1,
    step(seconds) {
      if (disposed) return;
      const settings = keeper.settings.peek();
      const rate = Math.max(LEAST_RATE, settings.trackingRate * people.effort);
      watch.step(seconds, settings, people.watching ? rate : undefined);
      if (people.watching) crowd.step(seconds, watch.webcam(), settings);
      else crowd.clear();
      pace.step(seconds, watch.webcam(), crowd.present.length, crowd.isEmpty());
      report();
    },
    dispose() {
      disposed = true;
      watch.close();
      crowd.clear();
    },
  };
  return people;
}
