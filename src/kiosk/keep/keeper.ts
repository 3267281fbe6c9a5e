// All that the kiosk stores. Memory is always right, and the store follows it as soon as it can.
import { computed } from '@preact/signals';
import { createDiary } from './diary.ts';
import { createGallery } from './gallery.ts';
import { isWithinHours } from './hours.ts';
import type { Keeper } from './keeper-api.ts';
import { createLock } from './lock.ts';
import { createOutbox } from './outbox.ts';
import { createPreferences } from './preferences.ts';
import { RANGES } from './settings.ts';
import { openStore } from './store.ts';
import { textsIn } from './texts.ts';

interface KeeperOptions {
  /** Milliseconds since 1970. */
  now(): number;
  /** The database's. */
  name?: string;
}

const CHORES_MILLISECONDS = 60_000;
/** Twice the largest parade. */
const MOST_LATELY = 2 * RANGES.paradeSize[1];

/** It resolves even if nothing can be stored or read. */
export async function openKeeper({ now, name = 'animesh-kiosk' }: KeeperOptions): Promise<Keeper> {
  const saver = (precious: boolean) => (key: string, value: unknown) =>
    outbox.post(`record ${key}`, [{ shelf: 'records', key, value }], precious);
  const store = openStore(name, () => {
    log('The storage was cleared, and its creatures are lost');
    for (const part of [preferences, lock, diary]) part.saveAll();
  });
  const diary = createDiary(now, saver(false));
  const { log } = diary;
  const outbox = createOutbox(store, {
    readFirst,
    log,
    makeRoom: (): boolean => settings.peek().makesRoom && gallery.makeRoom(),
  });
  const preferences = createPreferences(saver(true), log);
  const { settings } = preferences;
  const lock = createLock(now, saver(true));
  const gallery = createGallery(store, outbox, now, log);
  const date = new Date();
  let choresDone = now();
  let lately: readonly string[] = [];

  async function readFirst() {
    const record = (key: string) => store.read('records', key);
    // A browser keeps a large value in a file of its own, which can be lost alone.
    const picture = (key: string) => record(key).catch(() => 'unreadable');
    const cards = await store.list('cards');
    const [plain, pin, counts, faults] = await Promise.all(['settings', 'pin', 'counts', 'log'].map(record));
    const [backdrop, logo] = await Promise.all(['backdrop', 'logo'].map(picture));
    diary.restore({ counts, log: faults });
    preferences.restore({ settings: plain, backdrop, logo });
    if (!lock.restore(pin)) log('The stored PIN was damaged, so a new one must be set');
    gallery.restore(cards);
    purgeByAge();
  }
  function purgeByAge() {
    const { keepDays } = settings.peek();
    if (keepDays > 0) gallery.purgeOlderThan(keepDays);
  }
  async function flush() {
    diary.saveRepeats();
    await preferences.posted();
    await outbox.flush();
  }

  // A browser may ask the user, and so never answer.
  navigator.storage?.persist?.().catch(log);
  await flush();

  const [language, words] = [computed(() => settings.value.language), computed(() => settings.value.words)];
  return {
    settings,
    texts: computed(() => textsIn(language.value, words.value[language.value])),
    gallery: gallery.shown,
    isOpenAt(time) {
      const { keepsHours, hours } = settings.peek();
      date.setTime(time);
      return !keepsHours || isWithinHours(hours, date);
    },
    async keep(bytes) {
      purgeByAge();
      const kept = gallery.keep(bytes, !settings.peek().approves);
      await flush();
      return kept;
    },
    load(id) {
      lately = [id, ...lately.filter((other) => other !== id)].slice(0, MOST_LATELY);
      return gallery.load(id);
    },
    setAside: gallery.setAside,
    count: diary.count,
    log,
    step() {
      if (Math.abs(now() - choresDone) < CHORES_MILLISECONDS) return;
      choresDone = now();
      purgeByAge();
      flush();
    },
    office: {
      lock,
      now,
      flush,
      lately: () => lately,
      read: gallery.load,
      trouble: outbox.trouble,
      counts: diary.counts,
      faults: diary.faults,
      clearCounts: diary.clearCounts,
      clearLog: diary.clearLog,
      aside: gallery.aside,
      approve: gallery.approve,
      remove: gallery.remove,
      purge: gallery.purge,
      bringBack: gallery.bringBack,
      change(wanted) {
        preferences.change(wanted);
        if ('keepDays' in wanted) purgeByAge();
      },
    },
    dispose: () => void flush().then(store.close),
  };
}
