// Each exported file is decoded again, in one blank page for all.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { BLANK, openPage } from './harness/index.js';

const SMALL = { size: 160, fps: 10 };
let opened;
let count;
/** The function gets `media-page.js`. It is text, since Vitest would rewrite an import in a function. */
const inPage = (run, argument = SMALL) =>
  opened.page.evaluate(
    `import('/test/browser/media-page.js').then((media) => (${run})(media, ${JSON.stringify(argument)}))`,
  );

const hasH264 = () =>
  opened.page.evaluate(
    async () => (await VideoEncoder.isConfigSupported({ codec: 'avc1.42001e', width: 160, height: 160 })).supported,
  );

beforeAll(async () => {
  opened = await openPage({ path: BLANK });
  count = Math.round(SMALL.fps * (await inPage((media) => media.jumper().seconds)));
});
afterEach(() => expect(opened.faults).toEqual([]));
afterAll(() => opened?.close());

/** The creature is whole in each frame and clear of the edges, it leaves the ground, and no room is wasted. */
function expectJump(frames, frameCount = count) {
  expect(frames).toHaveLength(frameCount);
  const { width, height } = frames[0];
  for (const { box, ink, solid } of frames) {
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThanOrEqual(3);
    expect(ink).toBeGreaterThan(30);
    expect(solid).toBeGreaterThan(2 * ink);
  }
  const tops = frames.map(({ box }) => box.top);
  expect(Math.max(...tops) - Math.min(...tops)).toBeGreaterThan(0.2 * height);
  expect(Math.min(...tops)).toBeLessThan(0.08 * height);
}

test('PNG frames hold the whole jump and its shadow, with soft alpha, even tilted', async () => {
  const { names, frames } = await inPage(async (media, small) =>
    media.readPngs(await media.writePngFrames(media.jumper().puppet, { ...small, tilt: 0.6, name: '../big jump' })),
  );
  expectJump(frames);
  expect(names.slice(0, 2)).toEqual(['big-jump-0000.png', 'big-jump-0001.png']);
  for (const { corner, soft, box } of frames) {
    expect(corner[3]).toBe(0);
    expect(soft).toBeGreaterThan(100);
    // The shadow stays on the ground.
    expect(box.bottom).toBeGreaterThan(0.9 * 160);
  }
});

test('a GIF loops at the right pace, on a background that keeps its exact colour', async () => {
  const { frames, loops } = await inPage(async (media) =>
    media.readGif(await media.writeGif(media.jumper().stage, { size: 160, fps: 12, background: 0x87ceeb, aspect: 1 })),
  );
  expectJump(frames, Math.round(12 * (await inPage((media) => media.jumper().seconds))));
  expect(loops).toBe(true);
  for (const frame of frames) expect(frame).toMatchObject({ width: 160, height: 160, corner: [0x87, 0xce, 0xeb, 255] });
  // A twelfth of a second is no whole number of hundredths.
  const seconds = frames.reduce((total, frame) => total + frame.seconds, 0);
  expect(Math.abs(seconds - frames.length / 12)).toBeLessThan(0.0051);
});

test('a see-through GIF leaves no trail', async () => {
  const { frames } = await inPage(async (media, small) =>
    media.readGif(await media.writeGif(media.jumper().puppet, { ...small, background: 'none' })),
  );
  expectJump(frames);
  expect(frames.map(({ corner }) => corner[3])).toEqual(Array(count).fill(0));
  expect(Math.min(...frames.map(({ box }) => box.bottom))).toBeLessThan(0.85 * 160);
});

test.for([
  ['mp4', /^video\/mp4.*avc/, 255],
  ['webm', /^video\/webm.*vp0?9/, 0],
])('%s plays the jump', async ([format, type, alpha], { skip }) => {
  skip(format === 'mp4' && !(await hasH264()), 'This build of Chromium has no H.264');
  const video = await inPage(
    async (media, options) => media.readVideo(await media.writeVideo(media.jumper().puppet, options)),
    { ...SMALL, format, background: alpha === 0 ? 'none' : undefined },
  );
  expectJump(video.frames);
  expect(video.type).toMatch(type);
  expect(video.seconds).toBeCloseTo(count / SMALL.fps, 2);
  video.frames.forEach(({ corner, timestamp }, index) => {
    expect(Math.abs(corner[3] - alpha)).toBeLessThan(4);
    expect(timestamp).toBeCloseTo(index / SMALL.fps, 2);
  });
});

test('PixiJS plays a sheet, whose pivot stays on the ground while the creature jumps', async () => {
  const { json, png, pngs } = await inPage(async (media, small) => {
    const { puppet } = media.jumper();
    const { json, png } = await media.writeSpriteSheet(puppet, { ...small, name: 'jump' });
    const pngs = await media.readPngs(await media.writePngFrames(puppet, { ...small, shadow: false }));
    return { json, png: [...png], pngs: pngs.frames };
  });
  await opened.page.route('**/sheets/jump.json', (route) => route.fulfill({ json: JSON.parse(json) }));
  await opened.page.route('**/sheets/jump.png', (route) => route.fulfill({ body: Buffer.from(png) }));
  const frames = await inPage((media) => media.playSheet('/sheets/jump.json', 'jump', 340));
  expectJump(pngs);
  expect(frames).toHaveLength(count);
  expect(new Set(frames.map(({ anchor }) => String(anchor))).size).toBe(1);
  // It stands on the pivot as the jump begins.
  const { left, right, bottom } = frames[0].box;
  expect(Math.abs(bottom - 170)).toBeLessThan(3);
  expect(Math.abs((left + right) / 2 - 170)).toBeLessThan(5);
  // Trimming and packing move no frame from where the untrimmed pictures have it.
  for (const side of ['left', 'top', 'right', 'bottom']) {
    const shifts = frames.map(({ box }, index) => box[side] - pngs[index].box[side]);
    expect(Math.max(...shifts) - Math.min(...shifts)).toBeLessThanOrEqual(2);
  }
});

test('a given frame and time are kept, and neither a live track nor a later edit shows', async () => {
  const { plain, disturbed, time, progress } = await inPage(async (media) => {
    const { stage, puppet } = media.jumper();
    const [x, y] = puppet.joints()[0].position;
    const frame = { left: x, top: y - 400, right: x + 400, bottom: y + 400 };
    const options = { size: 96, fps: 10, from: 7, to: 7.3, frame };
    const plain = await media.readPngs(await media.writePngFrames(puppet, options));

    const pose = (x, y) => [
      { name: 'a', parent: null, position: [0, 0, 0] },
      { name: 'b', parent: 'a', position: [x, y, 0] },
    ];
    const source = media.createSource({ joints: pose(0, -100) });
    puppet.perform(source);
    source.push({ seconds: 0, positions: pose(100, 0).map(({ position }) => position) });
    stage.seek(3);
    stage.advance(0.5);
    const progress = [];
    const writing = media.writePngFrames(stage, { ...options, onProgress: (share) => progress.push(share) });
    puppet.remove();
    return { plain, disturbed: await media.readPngs(await writing), time: stage.time, progress };
  });
  expect(plain.frames).toHaveLength(3);
  // The frame's edge runs through the root.
  expect(plain.frames[0]).toMatchObject({ width: 48, height: 96, box: { left: 0 } });
  expect(disturbed).toEqual(plain);
  expect(time).toBeCloseTo(3.5);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test.each(['writeVideo', 'writeGif'])('cancelling %s stops it, and leaves nothing open', async (writer) => {
  const { error, during, after, last } = await inPage(
    async (media, { writer, ...small }) => {
      const open = media.watchResources();
      const controller = new AbortController();
      let [during, last] = [0, 0];
      const onProgress = (share) => {
        [during, last] = [open(), share];
        if (share > 0.2) controller.abort();
      };
      const options = { ...small, format: 'webm', signal: controller.signal, onProgress };
      const error = await media[writer](media.jumper().puppet, options).catch(({ name }) => name);
      return { error, during, after: open(), last };
    },
    { ...SMALL, writer },
  );
  expect(error).toBe('AbortError');
  expect(last).toBeLessThan(0.4);
  expect(during).toBeGreaterThanOrEqual(writer === 'writeVideo' ? 2 : 1);
  expect(after).toBe(0);
});

test.each([
  ['on paper', { size: 1024, fps: 24, background: 'paper' }],
  ['see-through', { size: 2048, fps: 24 }],
])('a sheet that is too large, %s, is refused before a frame is drawn', async (_, options) => {
  const { error, draws } = await inPage(async (media, options) => {
    const stop = media.watchDraws();
    const error = await media
      .writeSpriteSheet(media.jumper().puppet, options)
      .catch(({ code, message }) => [code, message]);
    return { error, draws: stop() };
  }, options);
  expect(error).toEqual(['too-large', expect.stringMatching(/4096 × 4096.*smaller size/)]);
  expect(draws).toBe(0);
});

test('a sheet that fits only once it is trimmed is made', async () => {
  const { frames, draws } = await inPage(async (media) => {
    const stop = media.watchDraws();
    const frame = { left: -2000, top: -2000, right: 2000, bottom: 2000 };
    const { json } = await media.writeSpriteSheet(media.jumper().puppet, {
      size: 2100,
      fps: 10,
      from: 7,
      to: 7.2,
      frame,
    });
    return { frames: Object.keys(JSON.parse(json).frames).length, draws: stop() };
  });
  expect([frames, draws > 0]).toEqual([2, true]);
});

test.each(['writeVideo', 'writeGif', 'writePngFrames', 'writeSpriteSheet'])(
  '%s says so if the context is lost, and leaves nothing open',
  async (writer) => {
    const outcome = await inPage(
      async (media, { writer, ...small }) => {
        const open = media.watchResources();
        let context;
        const stop = media.watchDraws((gl) => (context = gl));
        const onProgress = (share) => share > 0.2 && context.getExtension('WEBGL_lose_context').loseContext();
        const writing = media[writer](media.jumper().puppet, { ...small, format: 'webm', onProgress });
        const error = await writing.catch(({ code, message }) => [code, message]).finally(stop);
        return { error, open: open() };
      },
      { ...SMALL, writer },
    );
    expect(outcome).toEqual({ error: ['unsupported', expect.stringContaining('graphics card stopped')], open: 0 });
  },
);

test('a picture larger than the graphics card can hold is refused, and not written cropped', async () => {
  const error = await inPage(async (media, small) => {
    const { prototype } = WebGL2RenderingContext;
    const real = Object.getOwnPropertyDescriptor(prototype, 'drawingBufferHeight');
    Object.defineProperty(prototype, 'drawingBufferHeight', { get: () => 100 });
    const error = await media.writeGif(media.jumper().puppet, small).catch(({ code, message }) => [code, message]);
    Object.defineProperty(prototype, 'drawingBufferHeight', real);
    return error;
  });
  expect(error).toEqual(['too-large', expect.stringMatching(/graphics card.*smaller size/)]);
});

test("an export leaves the events of a game's renderer alone", async () => {
  const found = await inPage((media, small) =>
    media.gameEventsAfter(() => media.writeGif(media.jumper().puppet, { ...small, from: 7, to: 7.2 })),
  );
  expect(found).toEqual({ hovers: true, mode: 'static' });
});

test('a missing codec is named, with a format to try', async () => {
  await opened.page.reload();
  const { can, error } = await inPage(async (media, small) => {
    media.removeH264();
    const error = await media.writeVideo(media.jumper().puppet, small).catch(({ code, message }) => [code, message]);
    return { error, can: [await media.canWriteVideo('mp4'), await media.canWriteVideo('webm')] };
  });
  expect(can).toEqual([false, true]);
  expect(error).toEqual(['unsupported', "This browser can't make MP4 (H.264). Try WebM or a GIF."]);
});
