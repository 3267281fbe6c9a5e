import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { openStage } from '../../src/formats/index.ts';
import { snapshotBytes } from './harness/heap-snapshot.js';
import { openPage, ROOT } from './harness/index.js';
import { serveHost } from './mini-editor/serve.js';
import { watchPage } from './mini-editor/watch-page.js';
import { picture, placed, swipe } from './studio.js';

let [server, opened, page, devtools] = [];
const BEAR = placed(biped(), [180, 215], 0.7);
const addBear = () =>
  page.evaluate((strokes) => {
    window.bear = host.modelFromStrokes(strokes);
  }, BEAR);
const button = (name, within = '#first') => page.locator(within).getByRole('button', { name, exact: true });
const inHand = (within) => page.locator(`${within} .tools [aria-pressed=true]`).getAttribute('aria-label');

const touch = (points) => swipe(devtools, points);

beforeAll(async () => {
  server = await serveHost();
  const viewport = { width: 730, height: 560 };
  opened = await openPage({ origin: server.origin, viewport, hasTouch: true, init: watchPage });
  page = opened.page;
  devtools = await opened.context.newCDPSession(page);
});
afterEach(async () => {
  expect(await page.evaluate(() => watched().trespasses)).toEqual([]);
  await page.reload();
  expect(opened.faults.splice(0)).toEqual([]);
});
afterAll(async () => {
  await opened?.close();
  await server?.close();
});

test("the guide's code: at 360 × 480 a finger draws a creature, cuts it and commits it", async () => {
  const guide = readFileSync(`${ROOT}/docs/reference/mini-editor.md`, 'utf8');
  expect(guide).toContain(readFileSync(`${ROOT}/test/browser/mini-editor/edit-hero.js`, 'utf8'));
  await page.evaluate(() => {
    window.edited = host.editHero(first);
  });
  await page.locator('.surface canvas').first().waitFor();
  for (const { x, y, width, height } of await Promise.all(
    (await page.locator('#first .button').all()).map((each) => each.boundingBox()),
  )) {
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= 480]).toEqual([true, true, true, true]);
  }
  for (const stroke of BEAR.slice(0, 3)) await touch(stroke);
  await button('Paint').tap();
  await button('Colour 4').tap();
  await touch([[180, 200]]);
  await button('Cut').tap();
  await touch([
    [40, 215],
    [180, 215],
    [320, 215],
  ]);
  await expect.poll(() => page.getByRole('status').textContent()).toMatch(/^Snip!/);
  const shown = await picture(page, { x: 0, y: 60, width: 360, height: 300 });
  expect(shown.count(([red, , blue]) => blue > 180 && red < 120)).toBeGreaterThan(5000);
  await button('Done').tap();

  const { joints, file } = await page.evaluate(async () => {
    const { puppet, file } = await edited;
    return { joints: puppet.joints().length, file: [...file] };
  });
  const { puppets } = await openStage(Uint8Array.from(file));
  expect(puppets.length).toBeGreaterThan(1);
  expect(puppets.map((puppet) => puppet.joints().length)).toContain(joints);
  expect(await page.locator('#first > *').count()).toBe(0);
});

test('two share a page, and neither styles nor keys get in or out', async () => {
  await addBear();
  await page.evaluate(async () => {
    const texts = Object.fromEntries(Object.keys(host.EDITOR_TEXTS).map((name) => [name, `«${name}»`]));
    window.one = host.mountEditor(first, { open: bear });
    window.two = host.mountEditor(second, { open: bear, tools: ['paint', 'move', 'zoom', 'undo'], texts });
    await Promise.all([one.ready, two.ready]);
  });
  const styleOf = (locator) =>
    locator.evaluate((element) => {
      const { color, letterSpacing, textTransform, borderTopWidth } = getComputedStyle(element);
      return [color, letterSpacing, textTransform, borderTopWidth];
    });
  expect((await styleOf(page.locator('#first .tools'))).slice(0, 3)).toEqual(['rgb(43, 37, 51)', 'normal', 'none']);
  expect(await page.locator('#first .surface').boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 480 });
  expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([1, 0]);
  const words = await page
    .locator('#second .animesh')
    .evaluate((root) => [
      ...[...root.querySelectorAll('[aria-label], [title]')].flatMap(({ ariaLabel, title }) => [ariaLabel, title]),
      root.textContent,
    ]);
  expect(words.join('').replace(/«\w+»| \(.\)/g, '')).toBe('');

  await page.keyboard.down('x');
  await button('«move»', '#second').click();
  await page.keyboard.up('x');
  for (const key of ['x', 'Delete', 'Control+v']) await page.keyboard.press(key);
  expect([await inHand('#first'), await inHand('#second')]).toEqual(['Draw', '«move»']);
  const counts = () => page.evaluate(() => [one, two].map(({ stage }) => stage.puppets.length));
  expect(await counts()).toEqual([1, 0]);
  // The button that had the focus is disabled by its own click.
  await button('«undo»', '#second').click();
  await page.keyboard.press('f');
  expect([await counts(), await inHand('#second')]).toEqual([[1, 1], '«paint»']);
  await page.evaluate(() => one.focus());
  await page.keyboard.press('x');
  expect(await inHand('#first')).toBe('Cut');
  expect(await page.evaluate(() => host.heard)).toEqual(['keydown x', 'keyup x']);
});

test('paused, it draws only what changes, and disposed of, it says so', async () => {
  await addBear();
  const { draws, errors } = await page.evaluate(async () => {
    const editor = host.mountEditor(first, { open: bear });
    await editor.ready;
    const drawsAfter = async (action) => {
      action();
      const before = watched().draws;
      await host.frames(4);
      return watched().draws > before;
    };
    const draws = [await drawsAfter(() => {})];
    await drawsAfter(() => Object.assign(editor, { playing: false }));
    const edit = () => editor.stage.puppets[0].move([9, 0]);
    for (const action of [() => {}, edit, () => editor.stage.seek(9), () => {}]) draws.push(await drawsAfter(action));
    editor.dispose();
    editor.dispose();
    const uses = [editor.commit, editor.cancel, editor.focus, () => editor.open(bear)];
    const errors = await Promise.all(
      uses.map((use) =>
        Promise.resolve()
          .then(use)
          .catch(({ code }) => code),
      ),
    );
    return { draws, errors };
  });
  expect(draws).toEqual([true, false, true, true, false]);
  expect(errors).toEqual(['gone', 'gone', 'gone', 'gone']);
});

test('the element takes attributes and properties, keeps the drawing through new ones, and sends events', async () => {
  await addBear();
  await page.evaluate(() => {
    window.events = [];
    for (const type of ['change', 'commit', 'cancel', 'problem'])
      first.addEventListener(type, (event) => {
        event.preventDefault();
        events.push([type, event.detail?.stage?.puppets.length ?? event.detail?.message]);
      });
    first.innerHTML = '<animesh-editor tools="move paint" palette="#ff0000 #00ff00" max-puppets="2"></animesh-editor>';
    window.element = Object.assign(first.firstChild, { creature: bear });
  });
  await button('Copy').click();
  await button('Copy').click();
  await page.getByText('No room for another piece. The most is 2.').waitFor();
  await page.evaluate(() => {
    element.texts = { done: 'Fertig' };
  });
  await button('Paint').click();
  expect(await page.locator('.crayon').count()).toBe(2);
  await button('Cancel').click();
  await page.evaluate(() => element.setAttribute('tools', 'laser'));
  await button('Fertig').click();
  expect(await page.evaluate(() => events)).toEqual([
    ['change', 2],
    ['cancel', undefined],
    ['problem', expect.stringMatching(/^tools\[0\] must be one of/)],
    ['commit', 1],
  ]);
  const left = await page.evaluate(async () => {
    element.remove();
    await host.frames(2);
    return [element.editor, watched().liveContexts];
  });
  expect(left).toEqual([undefined, 0]);
});

test("opening and closing it 100 times leaves the heap, the listeners and GL flat, and the host's PixiJS whole", async ({
  annotate,
}) => {
  await addBear();
  await page.evaluate(async () => {
    window.game = await host.startGame();
    // Small, since there is no GPU here.
    Object.assign(first.style, { width: '120px', height: '240px' });
    window.released = 0;
    host.pixi.GlobalResourceRegistry.register({ clear: () => released++ });
  });
  async function after(rounds) {
    await page.evaluate(async (count) => {
      const drawAgain = skipPixels();
      for (let round = 0; round < count; round++) {
        const editor = host.mountEditor(first, { open: bear });
        // Now and then it is closed before it is up.
        if (round % 10 < 9) await editor.ready.then(() => host.frames(1));
        editor.stage.puppets[0].move([5, 0]);
        editor.dispose();
        await editor.ready;
      }
      drawAgain();
      await host.frames(10);
    }, rounds);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const inPage = await page.evaluate(() => {
      const { heldContexts, liveContexts, glObjects } = watched();
      const { Ticker, Texture, EventsTicker } = host.pixi;
      const shared = [Texture.WHITE, Texture.EMPTY].flatMap(({ source }) => [source, source.style]);
      const onShared = shared.flatMap((each) => each.eventNames().map((name) => each.listenerCount(name)));
      const ownsEvents = EventsTicker.events === game.renderer.events;
      return { heldContexts, liveContexts, glObjects, tickers: Ticker.system.count, onShared, ownsEvents, released };
    });
    return { heap: (await snapshotBytes(devtools)).data, counts: { nodes, jsEventListeners, ...inPage } };
  }
  const [warm, end] = [await after(10), await after(100)];
  await annotate(`The heap grew from ${warm.heap} to ${end.heap} bytes`);
  expect(end.counts).toEqual({ ...warm.counts, ownsEvents: true, released: 0 });
  // The browser's own logs of slow frames, and the engine's notes on hot code, take up to half of this.
  expect(end.heap - warm.heap).toBeLessThan(600_000);
  const [red, green] = await page
    .evaluate(() => game.renderer.extract.pixels(game.stage).pixels.slice(0, 2).join())
    .then((text) => text.split(',').map(Number));
  expect([red, green, await page.evaluate(() => document.fonts.size)]).toEqual([255, 0, 0]);
});
