// The visitors' creatures. Memory holds a small card for each, and their bytes stay in the store.
import { batch, signal } from '@preact/signals';
import * as v from 'valibot';
import { messageOf } from '../../errors.ts';
import type { Kept } from './keeper-api.ts';
import { impatiently, type Outbox } from './outbox.ts';
import type { Change, Store } from './store.ts';

/** Past it, each newcomer pushes out the oldest. */
export const MOST_KEPT = 5000;
/** Of those that could not be stored. More than a parade holds. */
const MOST_IN_MEMORY = 50;
/** How many of the oldest go at a time when the storage is full. Several, since creatures differ in size. */
const ROOM_CREATURES = 5;
export const DAY_MILLISECONDS = 86_400_000;

export const timeSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const cardSchema = v.object({ made: timeSchema, approved: v.boolean(), aside: v.optional(v.boolean()) });

const byAge = (a: Kept, b: Kept) => a.made - b.made || (a.id < b.id ? -1 : 1);

export function createGallery(store: Store, outbox: Outbox, now: () => number, log: (error: unknown) => void) {
  const shown = signal<readonly Kept[]>([]);
  const aside = signal<readonly Kept[]>([]);
  let serial = 0;

  const all = () => [...shown.peek(), ...aside.peek()].sort(byAge);
  const unstored = (id: string) =>
    outbox.waiting(id)?.find(({ shelf }) => shelf === 'files')?.value as Uint8Array | undefined;

  function post({ id, made, approved }: Kept, isAside = false, bytes = unstored(id)) {
    const card: Change = { shelf: 'cards', key: id, value: { made, approved, aside: isAside } };
    outbox.post(id, bytes ? [card, { shelf: 'files', key: id, value: bytes }] : [card]);
  }
  function purge(ids: readonly string[]) {
    const gone = new Set(ids);
    batch(() => {
      for (const list of [shown, aside])
        if (list.peek().some(({ id }) => gone.has(id))) list.value = list.peek().filter(({ id }) => !gone.has(id));
    });
    for (const key of gone)
      outbox.post(key, [
        { shelf: 'cards', key },
        { shelf: 'files', key },
      ]);
  }
  const purgeAll = (list: readonly Kept[]) => purge(list.map(({ id }) => id));
  function add(kept: Kept, bytes: Uint8Array) {
    post(kept, false, bytes);
    shown.value = [...shown.peek(), kept].sort(byAge);
    const others = () => all().filter((other) => other !== kept);
    if (shown.peek().length + aside.peek().length > MOST_KEPT) purgeAll(others().slice(0, 1 - MOST_KEPT));
    if (outbox.trouble.peek())
      purgeAll(
        others()
          .filter(({ id }) => unstored(id))
          .slice(0, 1 - MOST_IN_MEMORY),
      );
  }
  function setAside(id: string, cause: unknown) {
    const kept = shown.peek().find((each) => each.id === id);
    if (!kept) return;
    log(`A creature was set aside: ${messageOf(cause)}`);
    post(kept, true);
    batch(() => {
      shown.value = shown.peek().filter((each) => each !== kept);
      aside.value = [...aside.peek(), kept];
    });
  }
  async function load(id: string): Promise<Uint8Array | undefined> {
    const held = unstored(id);
    if (held) return held;
    try {
      const found = await impatiently(store.read('files', id).then((bytes) => ({ bytes })));
      if (!found) throw new Error('The storage does not answer');
      if (found.bytes instanceof Uint8Array) return found.bytes;
      if (shown.peek().some((kept) => kept.id === id)) log('A creature was missing from the storage');
      purge([id]);
    } catch (error) {
      // That is how a browser says that it has lost this one value.
      if ((error as Error).name === 'NotReadableError') setAside(id, error);
      else log(error);
    }
    return undefined;
  }

  return {
    shown,
    aside,
    load,
    setAside,
    purge,
    /** Joins what is stored to what has come since the page opened. */
    restore(cards: ReadonlyMap<string, unknown>) {
      const [toShow, toSetAside] = [[...shown.peek()], [...aside.peek()]];
      for (const [id, card] of cards) {
        if (outbox.waiting(id)) continue;
        const { success, output } = v.safeParse(cardSchema, card);
        // Nobody knows whether it was fit to be shown, so it waits for the operator.
        const kept = { id, made: success ? output.made : now(), approved: success && output.approved };
        (success && output.aside ? toSetAside : toShow).push(kept);
        if (success) continue;
        log("A creature's card was damaged, so it waits for approval");
        post(kept);
      }
      batch(() => {
        shown.value = toShow.sort(byAge);
        aside.value = toSetAside;
      });
    },
    keep(bytes: Uint8Array, approved: boolean): Kept {
      const made = now();
      // In order within a millisecond, and apart even if the clock starts from the same time at each boot.
      const [count, chance] = [(serial++).toString(36), crypto.getRandomValues(new Uint32Array(1))[0].toString(36)];
      const kept = { id: [count.padStart(4, '0'), chance].join('-'), made, approved };
      // A view would be stored with the whole of its buffer.
      add(kept, bytes.slice());
      return kept;
    },
    bringBack() {
      for (const kept of aside.peek()) post(kept);
      batch(() => {
        shown.value = all();
        aside.value = [];
      });
    },
    approve(ids: readonly string[]) {
      const chosen = new Set(ids);
      shown.value = shown.peek().map((kept) => {
        if (kept.approved || !chosen.has(kept.id)) return kept;
        const approved = { ...kept, approved: true };
        post(approved);
        return approved;
      });
    },
    async remove(id: string): Promise<() => void> {
      const kept = shown.peek().find((each) => each.id === id);
      let bytes = kept && (await load(id));
      purge([id]);
      return () => {
        if (kept && bytes) add(kept, bytes);
        bytes = undefined;
      };
    },
    purgeOlderThan: (days: number) => purgeAll(all().filter(({ made }) => made < now() - days * DAY_MILLISECONDS)),
    makeRoom(): boolean {
      const oldest = all()
        .filter(({ id }) => !unstored(id))
        .slice(0, ROOM_CREATURES);
      if (oldest.length > 0) log('The storage was full, so the oldest creatures were deleted');
      purgeAll(oldest);
      return oldest.length > 0;
    },
  };
}
