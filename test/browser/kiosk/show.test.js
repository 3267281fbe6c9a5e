import { afterAll, beforeAll, expect, it } from 'vitest';
import { BLANK, openPage } from '../harness/index.js';

/** Counts the sounds that start, and the GL objects that exist. Audio stays locked until a test unlocks it. */
function spy() {
  Object.assign(window, { started: 0, locked: true, objects: new Set() });
  const state = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state').get;
  Object.defineProperty(BaseAudioContext.prototype, 'state', {
    get() {
      return window.locked ? 'suspended' : state.call(this);
    },
  });
  const after = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      note(result, ...given);
      return result;
    };
  };
  after(AudioBufferSourceNode.prototype, 'start', () => window.started++);
  for (const kind of ['Buffer', 'Texture', 'VertexArray']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, (made) => window.objects.add(made));
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, gone) => window.objects.delete(gone));
  }
}

let opened;
const run = (body) => opened.page.evaluate(`(async () => { ${body} })()`);
beforeAll(async () => {
  const flags = ['--autoplay-policy=no-user-gesture-required'];
  opened = await openPage({ path: BLANK, viewport: { width: 400, height: 240 }, init: spy, flags });
  await run(`
    await (await load('/test/browser/kiosk/show-page.js')).start({ paradeSize: 2 });
    window.file = await fileOf(['biped', 'dance', [900, 930]]);
    await play(2);`);
});
afterAll(async () => {
  const faults = [...opened.faults, ...(await run('show.dispose(); return keeper.faults'))];
  await opened.close();
  expect(faults).toEqual([]);
});

it('queues no sound while locked, bounds a flood, and is silent when closed', async () => {
  const flood = `{ const before = started; await play(0.2); for (let i = 0; i < 200; i++) show.chime('join'); return started - before; }`;
  expect(await run(flood)).toBe(0);
  await run('locked = false');
  await expect.poll(() => run('show.step(0); return started'), { timeout: 30_000 }).toBeGreaterThan(0);
  expect(await run('return started')).toBeLessThanOrEqual(2);
  const heard = await run(flood);
  expect(heard).toBeGreaterThanOrEqual(8);
  expect(heard).toBeLessThan(28);
  expect(await run(`show.mood = 'closed'; ${flood}`)).toBe(0);
  await run(`show.mood = 'attract'; await play(1)`);
});

it.each([1, 0.5])('keeps no GL object of those who have gone by, at a quality of %d', async (quality) => {
  const { counts, width } = await run(`
    show.quality = ${quality};
    for (let i = 0; i < 5; i++) keeper.add(file);
    const counts = [];
    for (let round = 0; round < 8; round++) {
      await play(150, 5);
      // One that is off the screen is not drawn, and has no GL objects.
      const inView = (puppet) => Math.abs(puppet.joints()[0].position[0] / show.screen.right - 0.5) < 0.5;
      while (!show.parade.puppets.every(inView)) await play(1, 1);
      show.draw();
      show.draw();
      counts.push(objects.size);
    }
    return { counts, width: host.querySelector('canvas').width };`);
  expect(counts.slice(1)).toEqual(Array(7).fill(counts[1]));
  expect(width).toBe(400 * quality);
});

it.each([
  ['restores', true],
  ['never restores', false],
])('shows the same picture and parade when the browser %s a lost context', async (_, restores) => {
  const result = await run(`
    show.quality = 1;
    show.visitor = stageOf(['snake', 'slither', [900, 930]]);
    await play(0.1);
    show.draw();
    const [before, puppets, canvas] = [pixels(), show.parade.puppets, host.querySelector('canvas')];
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
    loser.loseContext();
    await event('webglcontextlost');
    show.draw();
    if (${restores}) {
      loser.restoreContext();
      await event('webglcontextrestored');
    } else {
      await play(2.2);
      while (canvas.isConnected) await new Promise((done) => setTimeout(done, 50));
    }
    const after = pixels();
    const changed = after.filter((value, i) => Math.abs(value - before[i]) > 24).length / after.length;
    const same = show.parade.puppets.length === 2 && show.parade.puppets.every((one, i) => one === puppets[i]);
    show.visitor = undefined;
    return { changed, same, canvases: host.querySelectorAll('canvas').length, kept: canvas.isConnected };`);
  expect(result).toMatchObject({ same: true, canvases: 1, kept: restores });
  // In the two seconds of waiting, the parade and the clouds have moved on.
  expect(result.changed).toBeLessThanOrEqual(restores ? 0 : 0.12);
});

it("hangs the venue's backdrop and logo, and takes them down", async () => {
  const colours = (settings) =>
    run(`
      const picture = (colour) => {
        const pen = new OffscreenCanvas(40, 20).getContext('2d');
        pen.fillStyle = colour;
        pen.fillRect(0, 0, 40, 20);
        return pen.canvas.convertToBlob();
      };
      keeper.change(${settings ?? '{}'});
      const all = pixels();
      return [[30, 22], [200, 50]].map(([x, y]) => [0, 1, 2].map((k) => Number(all[4 * (400 * y + x) + k] > 100)).join(''));`);
  await colours(`{ logo: await picture('#f00'), backdrop: await picture('#00f') }`);
  await expect.poll(colours, { timeout: 30_000 }).toEqual(['100', '001']);
  expect((await colours('{ logo: undefined, backdrop: undefined }'))[1]).toBe('111');
  if (process.env.SHOTS) await opened.page.screenshot({ path: `${process.env.SHOTS}/show.png` });
});
