// Drives the studio as a person does: with the mouse, the keys and the buttons.
import { openPage } from './harness/index.js';

/** Moves a doodle so that its middle lies at a point of the page. */
export function placed(strokes, [x, y], scale = 1) {
  const middle = (axis) => {
    const values = strokes.flat().map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  const [mx, my] = [middle(0), middle(1)];
  return strokes.map((stroke) => stroke.map((point) => [x + scale * (point[0] - mx), y + scale * (point[1] - my)]));
}

/** One finger's stroke. The moves are sent all at once, as a quick hand does. */
export async function swipe(devtools, points) {
  const send = (type, point) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [{ x: point[0], y: point[1] }] : [] });
  await send('touchStart', points[0]);
  await Promise.all(points.map((point) => send('touchMove', point)));
  await send('touchEnd');
}

export const line = ([ax, ay], [bx, by], count = 10) =>
  Array.from({ length: count + 1 }, (_, i) => [ax + ((bx - ax) * i) / count, ay + ((by - ay) * i) / count]);

export async function openStudio(options) {
  const opened = await openPage(options);
  const { page, context } = opened;
  await page.locator('.surface canvas').first().waitFor();
  const devtools = await context.newCDPSession(page);
  const frames = (count = 2) =>
    page.evaluate(async (left) => {
      for (; left > 0; left--) await new Promise(requestAnimationFrame);
    }, count);
  const joints = (puppet = 0) => page.evaluate((index) => window.animesh.stage.puppets[index].joints(), puppet);

  /** Each move would wait for a frame of a software renderer, so they are sent all at once, as a quick hand does. */
  async function stroke(points, { pointerType = 'mouse', force = () => 0.5 } = {}) {
    const send = (type, [x, y], i) =>
      devtools.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        pointerType,
        force: force(i),
        button: 'left',
        buttons: type === 'mouseReleased' ? 0 : 1,
        clickCount: 1,
      });
    await send('mousePressed', points[0], 0);
    await Promise.all(points.map((point, i) => send('mouseMoved', point, i)));
    await send('mouseReleased', points.at(-1), points.length - 1);
  }

  return {
    ...opened,
    devtools,
    frames,
    joints,
    stroke,
    async draw(strokes) {
      for (const points of strokes) await stroke(points);
    },
    /** Puts doodles on the stage with no idle. It is text, since Vitest would rewrite an import in a function. */
    add: (doodles) =>
      page.evaluate(`import('/src/index.ts').then(({ modelFromStrokes }) => {
        for (const strokes of ${JSON.stringify(doodles)}) window.animesh.stage.add(modelFromStrokes(strokes));
      })`),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    /** Clicks the timeline's ruler, by its own numbers. That pauses the stage. */
    async goTo(seconds) {
      const point = await page.locator('.ruler').evaluate((ruler, wanted) => {
        const [a, b] = [...ruler.querySelectorAll('.numbered')].map((tick) => ({
          time: Number.parseFloat(tick.textContent),
          x: tick.getBoundingClientRect().x,
        }));
        return [a.x + ((b.x - a.x) * (wanted - a.time)) / (b.time - a.time), ruler.getBoundingClientRect().bottom - 4];
      }, seconds);
      await page.mouse.click(...point);
    },
    /** Keeps a screenshot to look at, if `SHOTS` names a folder. */
    async shoot(name) {
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
    },
    count: () => page.evaluate(() => window.animesh.stage.puppets.length),
    trackNames: () => page.evaluate(() => window.animesh.stage.puppets.at(-1).tracks.map(({ clip }) => clip.name)),
    /** Waits until the stage's own clock has run on, however slow the machine is, and through the timeline's loop. */
    play: (seconds) =>
      page.evaluate(async (left) => {
        for (const { stage } = window.animesh; left > 0; ) {
          const before = stage.time;
          await new Promise(requestAnimationFrame);
          left -= Math.max(0, stage.time - before);
        }
      }, seconds),
    /** The newest puppet's joints at each of these times. The clock is put back afterwards. */
    posesAt: (times) =>
      page.evaluate((list) => {
        const { stage } = window.animesh;
        const now = stage.time;
        const poses = list.map((time) => {
          stage.seek(time);
          return stage.puppets.at(-1).joints();
        });
        stage.seek(now);
        return poses;
      }, times),
  };
}

/** The tip of the arm on the left of the picture, and of the one on the right, with their shoulders. */
export function armsOf(joints) {
  const named = (name) => joints.find((joint) => joint.name === name);
  const tips = joints.filter(({ name }) => name.startsWith('arm') && !joints.some(({ parent }) => parent === name));
  const arms = tips.map((tip) => {
    let base = tip;
    while (!/^(body|root)/.test(base.name)) base = named(base.parent);
    const [x, y] = [0, 1].map((axis) => tip.position[axis] - base.position[axis]);
    // From -1, hanging straight down, to 1, straight up.
    return { tip, base, rise: -y / Math.hypot(x, y) };
  });
  return arms.sort((a, b) => a.base.position[0] - b.base.position[0]);
}

export const headingOf = (joints, name) => {
  const joint = joints.find((other) => other.name === name);
  const [x, y] = joints.find((other) => other.name === joint.parent).position;
  return Math.atan2(joint.position[1] - y, joint.position[0] - x);
};

export const degreesApart = (a, b) => Math.abs((Math.atan2(Math.sin(a - b), Math.cos(a - b)) * 180) / Math.PI);

/** A point along the bone that ends at a joint. */
export function along(joints, name, share) {
  const joint = joints.find((other) => other.name === name);
  const from = joints.find((other) => other.name === joint.parent).position;
  return [0, 1].map((axis) => from[axis] + share * (joint.position[axis] - from[axis]));
}

/** Reads a screenshot. `at` takes CSS pixels, and `count` tells how many pixels pass a test. */
export async function picture(page, clip) {
  const png = (await page.screenshot({ clip })).toString('base64');
  const { width, pixels } = await page.evaluate(async (text) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    const { data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
    return { width: bitmap.width, pixels: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')) };
  }, png);
  const data = Buffer.from(pixels, 'base64');
  const density = width / (clip?.width ?? page.viewportSize().width);
  const pixel = (i) => [...data.subarray(4 * i, 4 * i + 3)];
  return {
    data,
    at: ([x, y]) =>
      pixel(Math.round(density * (y - (clip?.y ?? 0))) * width + Math.round(density * (x - (clip?.x ?? 0)))),
    count(test) {
      let total = 0;
      for (let i = 0; i < data.length / 4; i++) total += Number(test(pixel(i)));
      return total;
    },
  };
}

export const isInk = (rgb) => Math.max(...rgb) < 90;
export const isPaper = ([r, g, b]) => r > 220 && g > 210 && b > 190 && r >= g && g >= b && r - b < 36;
export const isCrayon = (rgb) => !isInk(rgb) && !isPaper(rgb) && Math.max(...rgb) - Math.min(...rgb) > 30;
