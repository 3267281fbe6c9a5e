import { afterAll, beforeAll, expect, test } from 'vitest';
import { openKiosk } from './kiosk.js';

function noteRequests() {
  window.locks = [];
  navigator.wakeLock.request = async () => window.locks[window.locks.push({ released: false }) - 1];
  navigator.storage.persist = async () => {
    window.askedToPersist = true;
    return true;
  };
}

let kiosk;
let page;
beforeAll(async () => {
  kiosk = await openKiosk({ driven: true, viewport: { width: 480, height: 270 }, init: noteRequests });
  ({ page } = kiosk);
  await page.evaluate(`(async () => {
    const { createStage, modelFromStrokes } = await import('/src/index.ts');
    const { saveStage } = await import('/src/formats/project/write-project.ts');
    const { snake } = await import('/assets/doodles.ts');
    const stage = createStage();
    stage.add(modelFromStrokes(snake(), { fill: 0x123456 }));
    await kiosk.keeper.keep(await saveStage(stage));
  })()`);
});
afterAll(() => kiosk?.close());

const logged = () => page.evaluate(() => window.kiosk.keeper.office.faults.value.map(({ message }) => message).join());
const keptOneParades = () =>
  page.evaluate(async () => {
    const parades = () =>
      window.kiosk.parts?.show.parade.puppets.some(({ model }) => model.parts[0].paint.fill === 0x123456);
    for (let second = 0; second < 600 && !parades(); second++) await window.pass(1, { step: 0.25, draws: false });
    return parades();
  });

test('a stray error is logged, and the visitor goes on undisturbed', async () => {
  await page.locator('[data-button=make]').tap();
  await kiosk.pass(0.5);
  const before = await kiosk.scene();
  await page.evaluate(() => {
    setTimeout(() => {
      throw new Error('out of the blue');
    });
  });
  await expect.poll(logged).toMatch('out of the blue');
  await kiosk.pass(0.5);
  expect([before, await kiosk.scene()]).toEqual(['draw', 'draw']);
});

test('a part that throws in every frame is built anew, with the parade as it was', async () => {
  await page.evaluate(async () => {
    window.kiosk.parts.show.parade.addSystem(() => {
      throw new Error('broken for good');
    });
    await window.pass(0.2, { draws: false });
  });
  await page.waitForFunction(() => window.kiosk.parts, undefined, { polling: 100 });
  expect(await keptOneParades()).toBe(true);
  expect(await logged()).toMatch('broken for good');
  const counts = [page.locator('canvas').count(), page.locator('[data-button=make]').count()];
  expect([await kiosk.scene(), ...(await Promise.all(counts))]).toEqual(['attract', 1, 1]);
  expect(await page.evaluate(() => window.reloads)).toBe(0);
});

// A context that is lost on request takes nothing else with it, and a real crash does.
test('after a crash of the graphics process, the world and the parade are drawn as before', async () => {
  await page.evaluate(() => {
    window.picture = () => {
      window.kiosk.draw();
      const gl = document.querySelector('canvas').getContext('webgl2');
      const pixels = new Uint8Array(4 * gl.canvas.width * gl.canvas.height);
      gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    };
    window.before = window.picture();
    document.querySelector('canvas').addEventListener('webglcontextrestored', () => {
      window.restored = true;
    });
  });
  const browser = await kiosk.context.browser().newBrowserCDPSession();
  await browser.send('Browser.crashGpuProcess');
  await page.waitForFunction(() => window.restored, undefined, { polling: 100 });
  const { light, changed } = await page.evaluate(() => {
    const after = window.picture();
    const share = (holds) => after.filter(holds).length / after.length;
    return {
      light: share((value) => value > 100),
      changed: share((value, i) => Math.abs(value - window.before[i]) > 24),
    };
  });
  expect(light).toBeGreaterThan(0.7);
  expect(changed).toBeLessThan(0.001);
});

test('one stored creature that is cut short is set aside, and the others parade', async () => {
  const aside = await page.evaluate(async () => {
    const { keeper } = window.kiosk;
    const whole = await keeper.load(keeper.gallery.value[0].id);
    const { id } = await keeper.keep(whole.slice(0, whole.length / 2));
    for (let second = 0; second < 600 && keeper.office.aside.value.length === 0; second++)
      await window.pass(1, { step: 0.25, draws: false });
    return keeper.office.aside.value.map((kept) => kept.id === id);
  });
  expect([aside, await keptOneParades()]).toEqual([[true], true]);
});

test("a finger in the corner calls the operator's panel, behind which a visit stands still", async () => {
  const sceneAfter = async (seconds) => {
    await page.evaluate((length) => window.pass(length, { step: 1, draws: false }), seconds);
    return kiosk.scene();
  };
  await sceneAfter(60);
  await page.touchscreen.tap(15, 15);
  expect(await sceneAfter(1), 'the corner starts no visit').toBe('attract');
  await page.locator('[data-button=make]').tap();
  const screen = await kiosk.context.newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 15, y: 15 }] });
  await page.getByText('Choose a PIN').waitFor();
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect(await sceneAfter(60)).toBe('draw');
  await page.getByRole('button', { name: 'Cancel' }).tap();
  expect(await sceneAfter(60)).toBe('attract');
});

test('it sleeps outside its opening hours, with the camera off, and wakes by itself', async () => {
  const at = (hour) =>
    page.evaluate(async (hours) => {
      window.now = new Date(window.now).setHours(hours);
      await window.pass(1, { step: 0.25, draws: false });
      return [document.body.dataset.scene, window.kiosk.parts.people.watching];
    }, hour);
  await page.evaluate(() => window.kiosk.keeper.office.change({ keepsHours: true }));
  expect([await at(3), await at(12)]).toEqual([
    ['closed', false],
    ['attract', true],
  ]);
});

test('it shows no menu, selection or zoom, and holds a wake lock', async () => {
  const allowed = await page.evaluate(() => {
    const options = { bubbles: true, cancelable: true };
    const events = ['contextmenu', 'selectstart', 'drop'].map((type) => new Event(type, options));
    events.push(new WheelEvent('wheel', { ...options, ctrlKey: true }));
    return events.filter((event) => document.querySelector('canvas').dispatchEvent(event)).map(({ type }) => type);
  });
  const zoomable = await page.evaluate(() =>
    [...document.querySelectorAll('body, body *')]
      .filter((each) => /auto|manipulation|pinch/.test(getComputedStyle(each).touchAction))
      .map(({ className }) => className),
  );
  expect([allowed, zoomable]).toEqual([[], []]);

  const locks = () => page.evaluate(() => window.locks.length);
  expect(await locks()).toBe(1);
  await page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(locks).toBe(2);
});

test('it asks the browser to keep its storage', async () => {
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test('the arrow shows only while a mouse is in use', async () => {
  const isHidden = () => page.evaluate(() => getComputedStyle(document.elementFromPoint(99, 99)).cursor === 'none');
  expect(await isHidden()).toBe(true);
  await page.evaluate(() => {
    dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse' }));
    window.arrow = getComputedStyle(document.elementFromPoint(99, 99)).cursor;
  });
  expect(await page.evaluate(() => window.arrow)).not.toBe('none');
  await expect.poll(isHidden, { timeout: 30_000 }).toBe(true);
});

// It comes last, since this page is never really loaded anew.
test('when the show cannot start, the panel still opens and says why, and the reload waits for it', async () => {
  await page.evaluate(async () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
    window.kiosk.parts.show.parade.addSystem(() => {
      throw new Error('the driver is gone');
    });
    await window.kiosk.keeper.office.lock.setPin('2468');
    await window.pass(1, { step: 0.25, draws: false });
  });
  const curtain = await page.evaluate(() => getComputedStyle(document.body, '::before').content);
  expect(curtain).toMatch('the creatures are asleep');
  await kiosk.shoot('curtain');
  await page.keyboard.press('Control+Alt+o');
  await page.getByText('Enter the PIN').waitFor();
  await page.keyboard.type('2468\n');
  await page.getByText('The show is not running').waitFor();
  await page.getByRole('button', { name: 'Log' }).tap();
  await page.getByText('needs WebGL 2').waitFor();

  await page.evaluate(() => window.pass(120, { step: 1 }));
  await page.getByText('the page is loaded anew').waitFor();
  expect(await page.evaluate(() => window.reloads)).toBe(0);
  await page.getByRole('button', { name: 'Close' }).tap();
  await page.evaluate(() => window.pass(3, { step: 1 }));
  await expect.poll(() => page.evaluate(() => window.reloads), { timeout: 30_000 }).toBe(1);
});
