// Where the next creature of the gallery gets ready: one at a time, and a little in each frame.
import { readProject } from '../../../formats/project/read-project.ts';
import type { RetargetCache } from '../../../stage/spawn-tracks.ts';
import type { Keeper, Kept } from '../../keep/keeper-api.ts';
import { type Routine, rehearse } from './rehearse.ts';
import { createRota } from './rota.ts';

export interface Wings {
  /** Whether somebody is getting ready, so that no house creature need take their place. */
  readonly busy: boolean;
  readonly ready: boolean;
  step(seconds: number): void;
  take(): Routine | undefined;
}

/** A store that has not answered by then is passed over, and one that has nothing is left alone as long. */
const PATIENCE_SECONDS = 4;
const PIECES_A_SECOND = 60;

export function* prepare(id: string, bytes: Uint8Array, cache: RetargetCache): Generator<void, Routine> {
  const contents = readProject(bytes, 'A creature of the gallery');
  yield;
  return yield* rehearse(id, contents, cache);
}

export function createWings(keeper: Keeper, cache: RetargetCache, isOn: (id: string) => boolean, start: number): Wings {
  const rota = createRota(start);
  const free = ({ id, approved }: Kept) => approved && !isOn(id);
  let job: { kept: Kept; waited: number; work?: Generator<void, Routine>; routine?: Routine } | undefined;
  let [rest, checked] = [0, keeper.gallery.peek()];

  function begin(): void {
    const kept = rota(checked, free);
    if (!kept) return;
    const begun: typeof job = { kept, waited: 0 };
    job = begun;
    keeper.load(kept.id).then((bytes) => {
      if (bytes) begun.work = prepare(kept.id, bytes, cache);
      else if (job === begun) giveUp();
    }, keeper.log);
  }

  function giveUp(): void {
    [job, rest] = [undefined, PATIENCE_SECONDS];
  }

  function forgetIfGone(): void {
    const gallery = keeper.gallery.peek();
    const id = job?.kept.id;
    if (id && (isOn(id) || (gallery !== checked && !gallery.some((kept) => kept.id === id && kept.approved))))
      job = undefined;
    checked = gallery;
  }

  return {
    get busy() {
      return job !== undefined;
    },
    get ready() {
      return job?.routine !== undefined;
    },
    step(seconds) {
      forgetIfGone();
      rest -= seconds;
      if (!job && rest <= 0) begin();
      else if (job && !job.work) {
        // One long step is no sign of a stuck store, which has had no time to answer.
        job.waited += Math.min(seconds, 0.1);
        if (job.waited > PATIENCE_SECONDS) giveUp();
      }
      for (let pieces = 0; job?.work && !job.routine && pieces < seconds * PIECES_A_SECOND; pieces += 1.5) {
        try {
          job.routine = job.work.next().value ?? undefined;
        } catch (cause) {
          keeper.setAside(job.kept.id, cause);
          job = undefined;
        }
      }
    },
    take() {
      forgetIfGone();
      const routine = job?.routine;
      if (routine) job = undefined;
      return routine;
    },
  };
}
