// Changes on their way to the store. What can't be written stays here, is read from here, and is tried again.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Trouble } from './keeper-api.ts';
import { type Change, isFull, type Store } from './store.ts';

export interface Outbox {
  readonly trouble: ReadonlySignal<Trouble | undefined>;
  /** The changes are written together, in place of any that wait under the same name. */
  post(name: string, changes: readonly Change[], precious?: boolean): void;
  waiting(name: string): readonly Change[] | undefined;
  /** Resolves when all has been tried, or the store has taken too long. Never rejects. */
  flush(): Promise<void>;
}

interface Helpers {
  /** Nothing is written until this has succeeded, or defaults could go over what is stored. */
  readFirst(): Promise<void>;
  /** Whether it has posted any deletions. */
  makeRoom(): boolean;
  log(error: unknown): void;
}

/** A store that another tab holds up never answers, and the show must not wait for it. */
const PATIENCE = { ticks: 20, milliseconds: 250 };

/** Undefined if it takes too long. */
export function impatiently<T>(promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    // In ticks, so that a stall of the page itself is not held against the store.
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks < PATIENCE.ticks) return;
      clearInterval(timer);
      resolve(undefined);
    }, PATIENCE.milliseconds);
    promise.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

export function createOutbox(store: Store, { readFirst, makeRoom, log }: Helpers): Outbox {
  type Parcel = { changes: readonly Change[]; precious: boolean; failed?: boolean; hadRoom?: boolean };
  const parcels = new Map<string, Parcel>();
  const trouble = signal<Trouble | undefined>(undefined);
  let running: Promise<true> | undefined;
  let hasRead = false;

  function complain(kind: Trouble, error: unknown) {
    const isNews = trouble.peek() !== kind;
    trouble.value = kind;
    // The log is stored too, so to log every failure would never end.
    if (isNews) log(`The storage is ${kind}: ${error}`);
  }
  /** Deletions go first and all at once, since they make room. */
  function nextParcels(): [string, Parcel][] {
    const untried = [...parcels].filter(([, { failed }]) => !failed);
    const deletions = untried.filter(([, { changes }]) => changes.every(({ value }) => value === undefined));
    return deletions.length > 0 ? deletions : untried.slice(0, 1);
  }
  function tryAllAgain() {
    for (const parcel of parcels.values()) parcel.failed = false;
  }
  async function drain(): Promise<true> {
    try {
      // Also lets the caller finish its changes first.
      await (hasRead || readFirst());
      hasRead = true;
      for (let next = nextParcels(); next.length > 0; next = nextParcels()) {
        const changes = next.flatMap(([, parcel]) => parcel.changes);
        try {
          await store.write(changes, next[0][1].precious);
          for (const [name, parcel] of next) if (parcels.get(name) === parcel) parcels.delete(name);
          if (changes[0].value === undefined) tryAllAgain();
        } catch (error) {
          if (!isFull(error)) throw error;
          for (const [, parcel] of next) parcel.failed = true;
          const [[, parcel]] = next;
          // Only once for each creature: a disk that something else has filled must not eat the gallery.
          const isCreature = changes.some(({ shelf, value }) => shelf === 'files' && value);
          if (isCreature && !parcel.hadRoom && makeRoom()) parcel.hadRoom = true;
          else complain('full', error);
        }
      }
      if (parcels.size === 0) trouble.value = undefined;
    } catch (error) {
      complain('blocked', error);
    }
    running = undefined;
    return true;
  }
  const start = () => (running ??= drain());

  return {
    trouble,
    post(name, changes, precious = true) {
      parcels.set(name, { changes, precious });
      start();
    },
    waiting: (name) => parcels.get(name)?.changes,
    async flush() {
      // A round that is under way may be failing for a cause that has passed.
      const round = Promise.resolve(running).then(() => {
        tryAllAgain();
        return start();
      });
      if (!(await impatiently(round))) complain('blocked', 'it does not answer');
    },
  };
}
