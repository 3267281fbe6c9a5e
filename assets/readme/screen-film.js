// Films the studio frame by frame, with a clock that runs only when it is told to, and a pointer that can be seen.
import { decode } from 'fast-png';
import gifenc from 'gifenc';
import { openStudio } from '../../test/browser/studio.js';

const { GIFEncoder, applyPalette, quantize } = gifenc;
const FRAME_MILLISECONDS = 80;
/** Fewer pixels and colours keep the file small. */
const [SCALE, COLOURS] = [0.75, 48];
/** The palette's last entry stands for a pixel that is as it was. */
const SAME = 255;

/** Runs in the page, before its scripts. */
function takeOver() {
  let [now, waiting, lastId] = [0, new Map(), 0];
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.nextFrame = (milliseconds) => {
    const due = waiting;
    [now, waiting] = [now + milliseconds, new Map()];
    for (const callback of due.values()) callback(now);
  };
  const dot = document.createElement('div');
  dot.style.cssText =
    'position:fixed;top:-11px;left:-11px;width:18px;height:18px;border:2px solid #2b2533;border-radius:50%;pointer-events:none';
  for (const type of ['pointermove', 'pointerdown', 'pointerup'])
    addEventListener(type, ({ clientX, clientY, buttons }) => {
      Object.assign(dot.style, { translate: `${clientX}px ${clientY}px`, background: buttons ? '#ffe08a' : '#fff8' });
      document.documentElement.append(dot);
    });
}

function rgbaOf(png) {
  const { data, channels, width, height } = decode(png);
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++)
    rgba.set(data.subarray(channels * pixel, channels * pixel + 3), 4 * pixel);
  return rgba;
}

function gifOf(frames, { width, height }) {
  const palette = quantize(Uint8Array.from(Buffer.concat(frames.filter((_, i) => i % 20 === 19))), COLOURS);
  const gif = GIFEncoder();
  let before;
  for (const frame of frames) {
    const colours = applyPalette(frame, palette);
    const changes = colours.map((colour, pixel) => (colour === before?.[pixel] ? SAME : colour));
    const first = before ? {} : { palette: Array.from({ length: 256 }, (_, i) => palette[i] ?? [0, 0, 0]) };
    gif.writeFrame(changes, width, height, {
      ...first,
      delay: FRAME_MILLISECONDS,
      transparent: true,
      transparentIndex: SAME,
      dispose: 1,
    });
    before = colours;
  }
  gif.finish();
  return gif.bytes();
}

export async function filmStudio(viewport) {
  const studio = await openStudio({ viewport, deviceScaleFactor: SCALE, init: takeOver });
  const { page } = studio;
  const frames = [];
  let at = [viewport.width / 2, viewport.height / 2];

  async function wait(count) {
    for (let frame = 0; frame < count; frame++) {
      await page.evaluate((milliseconds) => window.nextFrame(milliseconds), FRAME_MILLISECONDS);
      frames.push(rgbaOf(await page.screenshot()));
    }
  }
  async function follow(points, count) {
    for (const [i, point] of points.entries()) {
      await page.mouse.move(point[0], point[1]);
      if (Math.floor(((i + 1) * count) / points.length) > Math.floor((i * count) / points.length)) await wait(1);
    }
    at = points.at(-1);
  }
  const goTo = (to, count = 5) =>
    follow(
      Array.from({ length: count }, (_, i) =>
        [0, 1].map((axis) => at[axis] + ((to[axis] - at[axis]) * (i + 1)) / count),
      ),
      count,
    );

  return {
    ...studio,
    wait,
    goTo,
    async drag(points, count) {
      await goTo(points[0], 1);
      await page.mouse.down();
      await follow(points, count);
      await page.mouse.up();
    },
    async press(name) {
      const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).boundingBox();
      await goTo([x + width / 2, y + height / 2]);
      await page.mouse.click(...at);
      await wait(2);
    },
    gif: () => gifOf(frames, { width: SCALE * viewport.width, height: SCALE * viewport.height }),
  };
}
