import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { BLANK, openPage } from '../harness/index.js';
import { inPageOf } from './in-page.js';

let opened;
let devtools;
const inPage = (run, argument) => inPageOf(opened.page, run, argument);
const clearSite = () =>
  devtools.send('Storage.clearDataForOrigin', { origin: opened.origin, storageTypes: 'indexeddb' });
beforeAll(async () => {
  opened = await openPage({ path: BLANK, viewport: { width: 200, height: 200 } });
  devtools = await opened.context.newCDPSession(opened.page);
});
afterEach(() => expect(opened.faults.splice(0)).toEqual([]));
afterAll(() => opened?.close());

// It comes first, since a browser remembers for a while how much room it had.
test('when the storage is full, it holds creatures in memory, and deletes old ones only if the operator chose so', async () => {
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: opened.origin, quotaSize: 4_000_000 });
  onTestFinished(() => devtools.send('Storage.overrideQuotaForOrigin', { origin: opened.origin }));
  const seen = await inPage(async ({ open, noise, ids, messages, onDisk }) => {
    const keeper = await open('full');
    const stored = () => onDisk('full', (db) => db.getAllKeys('files'));
    while (!keeper.office.trouble.value && ids(keeper).length < 40) await keeper.keep(noise(300_000));
    const last = ids(keeper).at(-1);
    const full = { trouble: keeper.office.trouble.value, ids: ids(keeper), stored: await stored() };
    const held = (await keeper.load(last)).length;
    keeper.office.change({ makesRoom: true });
    // A browser takes a moment to give back the room.
    for (let tries = 0; tries < 100 && (tries === 0 || keeper.office.trouble.value); tries++) {
      await keeper.office.flush();
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const after = { trouble: keeper.office.trouble.value, ids: ids(keeper), stored: await stored() };
    return { full, held, after, log: messages(keeper) };
  });
  expect(seen.full).toMatchObject({ trouble: 'full', stored: seen.full.ids.slice(0, -1) });
  expect(seen.held).toBe(300_000);
  expect(seen.after).toEqual({ trouble: undefined, ids: seen.full.ids.slice(5), stored: seen.full.ids.slice(5) });
  expect(seen.log.join()).toMatch(/oldest creatures were deleted/);
});

test('all comes back after a restart, and old creatures go by themselves', async () => {
  const seen = await inPage(async ({ open, reopened, clock, DAY }) => {
    let keeper = await open('restart');
    await keeper.keep(Uint8Array.of(1));
    clock.time += 5 * DAY;
    const logo = new Blob(['logo'], { type: 'image/png' });
    keeper.office.change({ approves: true, language: 'de', words: { de: { title: '<b>Zoo' } }, keepDays: 7, logo });
    const [second, third] = [await keeper.keep(Uint8Array.of(2)), await keeper.keep(Uint8Array.of(3))];
    keeper.office.approve([second.id]);
    (await keeper.office.remove(third.id))();
    keeper.count('visit');
    keeper.log(new Error('Oops'));
    await keeper.office.lock.setPin('2468');
    keeper = await reopened(keeper, 'restart');
    const contents = () =>
      Promise.all(keeper.gallery.value.map(async ({ id, approved }) => [(await keeper.load(id))[0], approved]));
    const before = await contents();
    clock.time += 3 * DAY;
    keeper.step();
    const { texts, settings, office } = keeper;
    return {
      before,
      after: await contents(),
      texts: [texts.value.title, texts.value.yes, await settings.value.logo.text()],
      diary: [office.counts.value, office.faults.value[0].message],
      pins: [await office.lock.tryPin('2469'), await office.lock.tryPin('2468')],
    };
  });
  expect(seen).toEqual({
    before: [
      [1, true],
      [2, true],
      [3, false],
    ],
    after: [
      [2, true],
      [3, false],
    ],
    texts: ['<b>Zoo', 'Ja!', 'logo'],
    diary: [{ '2031-05-22': { visit: 1 } }, 'Error: Oops'],
    pins: [false, true],
  });
});

test('a corrupt creature or record costs nothing else', async () => {
  const seen = await inPage(async ({ open, reopened, onDisk, ids, messages }) => {
    let keeper = await open('corrupt');
    for (const byte of [0, 1, 2, 3]) await keeper.keep(Uint8Array.of(byte));
    const all = ids(keeper);
    await onDisk('corrupt', async (db) => {
      await db.put('cards', { made: 'never' }, all[0]);
      await db.put('files', 'no bytes', all[1]);
      await db.put('records', { version: 1, volume: 'loud', paradeSize: 7 }, 'settings');
      for (const key of ['logo', 'pin', 'counts', 'log']) await db.put('records', [null, 7], key);
    });
    keeper = await reopened(keeper, 'corrupt');
    const missing = await keeper.load(all[1]);
    keeper.setAside(all[2], new Error('It has no legs'));
    keeper = await reopened(keeper, 'corrupt');
    const listed = () => keeper.gallery.value.map(({ id, approved }) => [all.indexOf(id), approved]);
    const gallery = listed();
    keeper.office.bringBack();
    const { volume, paradeSize, logo } = keeper.settings.value;
    return { missing, gallery, back: listed().length, settings: [volume, paradeSize, logo], log: messages(keeper) };
  });
  expect(seen).toMatchObject({
    missing: undefined,
    gallery: [
      [0, false],
      [3, true],
    ],
    back: 3,
    settings: [0.7, 7, undefined],
  });
  for (const word of ['volume', 'logo', 'PIN', 'card', 'missing', 'no legs']) expect(seen.log.join()).toContain(word);
});

test('a page that is killed in mid-save leaves every creature whole or absent', async () => {
  const victim = await opened.context.newPage();
  await victim.goto(opened.origin + BLANK);
  const session = await opened.context.newCDPSession(victim);
  await session.send('Debugger.enable');
  const stopped = new Promise((resolve) => session.once('Debugger.paused', resolve));
  inPageOf(victim, async ({ open, noise }) => {
    const keeper = await open('cut');
    await keeper.keep(noise(200_000));
    // It stops at the later of the next creature's two writes, before that is committed.
    let writes = 0;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (this.name !== 'records' && ++writes === 2) request.addEventListener('success', new Function('debugger'));
      return request;
    };
    await keeper.keep(noise(200_000));
  }).catch(() => undefined);
  await stopped;
  const crashed = victim.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  await victim.close();

  const seen = await inPage(async ({ open, ids, onDisk, noise }) => {
    const keeper = await open('cut');
    const sizes = await Promise.all(ids(keeper).map(async (id) => (await keeper.load(id)).length));
    await keeper.keep(noise(10));
    return { sizes, stored: await onDisk('cut', (db) => Promise.all([db.count('cards'), db.count('files')])) };
  });
  expect(seen).toEqual({ sizes: [200_000], stored: [2, 2] });
});

test('with the storage blocked it runs from memory, and later joins that to what was stored', async () => {
  const seen = await inPage(async ({ open, reopened, ids, clock }) => {
    let keeper = await open('blocked');
    const first = await keeper.keep(Uint8Array.of(1));
    keeper.office.change({ volume: 0.2 });
    keeper.count('visit');
    await keeper.office.lock.setPin('1111');
    await keeper.office.flush();

    indexedDB.open = () => {
      throw new DOMException('Not here', 'SecurityError');
    };
    keeper = await reopened(keeper, 'blocked');
    for (let i = 0; i < 60; i++) await keeper.keep(Uint8Array.of(i));
    keeper.office.change({ paradeSize: 3 });
    keeper.count('visit');
    await keeper.office.lock.setPin('2222');
    const blocked = [keeper.office.trouble.value, ids(keeper).length, ...(await keeper.load(ids(keeper).at(-1)))];

    delete indexedDB.open;
    clock.time += 61_000;
    keeper.step();
    keeper = await reopened(keeper, 'blocked');
    const { volume, paradeSize } = keeper.settings.value;
    const { trouble, counts, lock } = keeper.office;
    return {
      blocked,
      gallery: [trouble.value, ids(keeper).length, ids(keeper).includes(first.id)],
      rest: [volume, paradeSize, Object.values(counts.value), await lock.tryPin('1111')],
    };
  });
  expect(seen).toEqual({
    blocked: ['blocked', 50, 59],
    gallery: [undefined, 51, true],
    rest: [0.2, 3, [{ visit: 2 }], true],
  });
});

test('when the storage is cleared under it, it stores its settings and its PIN again', async () => {
  await inPage(async ({ open }) => {
    window.keeper = await open('cleared');
    keeper.office.change({ volume: 0.1 });
    await keeper.office.lock.setPin('1111');
    await keeper.keep(Uint8Array.of(1));
  });
  await clearSite();
  const seen = await inPage(async ({ reopened, ids }) => {
    await keeper.keep(Uint8Array.of(2));
    const again = await reopened(keeper, 'cleared');
    const bytes = await Promise.all(ids(again).map(async (id) => (await again.load(id))[0]));
    return [bytes, again.settings.value.volume, again.office.lock.hasPin.value];
  });
  expect(seen).toEqual([[2], 0.1, true]);
});

test('a thousand creatures take next to no memory', async () => {
  const keep = (count) =>
    inPage(async ({ open, noise }, left) => {
      window.many ??= await open('many');
      for (; left > 0; left--) await many.keep(noise(20_000));
      return many.gallery.value.length;
    }, count);
  async function memory() {
    for (const _ of [1, 2]) await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  }
  await keep(50);
  const before = await memory();
  expect(await keep(1000)).toBe(1050);
  const grown = (await memory()) - before;
  // Their bytes are 20 MB.
  expect(grown).toBeLessThan(300_000);
});

test('at its cap, a newcomer pushes out the oldest', async () => {
  const seen = await inPage(async ({ open, reopened, onDisk, ids }) => {
    let keeper = await open('cap');
    await onDisk('cap', (db) => {
      const { store, done } = db.transaction('cards', 'readwrite');
      for (let i = 0; i < 5000; i++) store.put({ made: i, approved: true }, `${i}`);
      return done;
    });
    keeper = await reopened(keeper, 'cap');
    const { id } = await keeper.keep(Uint8Array.of(1));
    keeper = await reopened(keeper, 'cap');
    return [ids(keeper).length, ids(keeper)[0], ids(keeper).at(-1) === id];
  });
  expect(seen).toEqual([5000, '1', true]);
});
