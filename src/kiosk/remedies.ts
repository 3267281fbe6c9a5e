// What to do about a fault that nothing caught. Each remedy costs the visitor more than the one before.

/** To go on, to build all parts anew from what is kept, or to load the page anew. */
export type Remedy = 'none' | 'rebuild' | 'reload';

/** So many within so many seconds are no accident. */
const FAULTS = { most: 3, seconds: 60 };
const REBUILDS = { most: 3, seconds: 600 };

function createTally({ most, seconds }: typeof FAULTS): (now: number) => boolean {
  let times: number[] = [];
  return (now) => {
    times = [...times.filter((time) => now - time < seconds), now];
    if (times.length < most) return false;
    times = [];
    return true;
  };
}

/** Returns a function that takes the time of each fault, in seconds. */
export function createRemedies(): (now: number) => Remedy {
  const [tooManyFaults, tooManyRebuilds] = [FAULTS, REBUILDS].map(createTally);
  return (now) => (tooManyFaults(now) ? (tooManyRebuilds(now) ? 'reload' : 'rebuild') : 'none');
}
