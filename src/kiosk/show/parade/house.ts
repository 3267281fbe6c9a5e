// The house creatures' routines. Each is made when it is first needed, and kept.
import { cast } from '../../../../assets/parade/cast.ts';
import type { Clip } from '../../../../components/values/clip.ts';
import { secondsOfClip } from '../../../motion/kit/frames.ts';
import { type StarterName, starterMotion } from '../../../motion/starters/starter-motion.ts';
import { newTrack } from '../../../stage/new-track.ts';
import type { RetargetCache } from '../../../stage/spawn-tracks.ts';
import { atOnce, type Routine, rehearse } from './rehearse.ts';

export interface House {
  /** The next in turn of those that are free, or none. One that walks on land dances in a boat. */
  next(free: (key: number) => boolean, afloat: boolean): Routine | undefined;
}

const GAITS: readonly StarterName[] = ['walk', 'slither'];
/** Walkers and riders take turns. */
const ORDER = [1, 7, 2, 5, 6, 0, 3, 8, 4];

function travelOf(clip: Clip): number {
  const way = clip.channels[0].translation;
  return way ? (way[3 * (clip.frameCount - 1)] - way[0]) / secondsOfClip(clip) : 0;
}

export function createHouse(cache: RetargetCache): House {
  const made = new Map<string, Routine>();
  let turns = 0;

  function routineOf(key: number, motion: StarterName): Routine {
    const model = cast[key].model();
    const clip = starterMotion(motion, model);
    const track = { id: 2, ...newTrack(clip, model.skeleton, { travel: false }) };
    const puppets = [{ id: 1, model, offsets: new Map(), tracks: [track] }];
    // They would all dance in step if they began alike.
    const routine = atOnce(rehearse(key, { time: 0.37 * key, puppets }, cache));
    return { ...routine, gait: (GAITS.includes(motion) && travelOf(clip)) || undefined };
  }

  return {
    next(free, afloat) {
      for (let tries = 0; tries < ORDER.length; tries++) {
        const key = ORDER[turns++ % ORDER.length];
        if (!free(key)) continue;
        const motion = afloat && GAITS.includes(cast[key].motion) ? 'dance' : cast[key].motion;
        const routine = made.get(`${key} ${motion}`) ?? routineOf(key, motion);
        made.set(`${key} ${motion}`, routine);
        return routine;
      }
      return undefined;
    },
  };
}
