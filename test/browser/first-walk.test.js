// A first visit from start to end, led by the words on the screen alone.
import { expect, test } from 'vitest';
import { biped, snake } from '../../assets/doodles.ts';
import { findFirefox } from './harness/index.js';
import { newcomer } from './newcomer.js';
import { armsOf, line, placed } from './studio.js';

const DESK = {
  viewport: { width: 1280, height: 720 },
  places: [
    [400, 320],
    [800, 330],
  ],
  size: 0.8,
};
const VISITS = [
  { name: 'desk', ...DESK },
  {
    name: 'tablet',
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
    places: [
      [260, 420],
      [520, 760],
    ],
    size: 0.9,
  },
  {
    name: 'phone',
    viewport: { width: 390, height: 800 },
    hasTouch: true,
    places: [
      [150, 250],
      [220, 450],
    ],
    size: 0.5,
  },
  { name: 'firefox', ...DESK, firefox: true },
];

const everyThird = (stroke) => stroke.filter((_, i) => i % 3 === 0 || i === stroke.length - 1);
const between = (a, b, share) => [0, 1].map((axis) => a[axis] + share * (b[axis] - a[axis]));

async function walk(visit, { skip }) {
  skip(visit.firefox === true && !findFirefox(), 'There is no Firefox on the PATH, or in FIREFOX.');
  const { page, faults, press, reads, look, drag, creatures, downloaded } = await newcomer(visit);
  await reads('Draw a creature');
  await look('empty');
  for (const [i, doodle] of [biped(), snake()].entries())
    for (const stroke of placed(doodle, visit.places[i], visit.size)) await drag(everyThird(stroke));
  await reads(/Draw more on it|It holds still/);
  expect(await creatures()).toHaveLength(2);
  await look('drawn');

  await press('Cut');
  await reads('Drag the knife right across a limb');
  const { base, tip } = armsOf((await creatures())[0])[1];
  const [x, y] = between(base.position, tip.position, 0.5);
  await drag(line([x, y - 70 * visit.size], [x, y + 70 * visit.size], 3));
  await reads('Snip! Use Move');
  await look('cut');

  await press('Move');
  await reads('Drop its end on another creature');
  const [, friend, arm] = await creatures();
  const [stump, head] = [arm[0].position, friend.toSorted((a, b) => b.position[0] - a.position[0])[0].position];
  const grip = between(stump, arm.at(-1).position, 0.3);
  const drop = [0, 1].map((axis) => grip[axis] + head[axis] - stump[axis]);
  await drag(line(grip, drop, 4));
  await reads('Stuck on!');
  expect(await creatures()).toHaveLength(2);
  expect((await creatures())[1].length).toBeGreaterThan(friend.length);
  await look('merged');

  await press('Motion');
  await press('Dance');
  await reads('Export makes a video');
  await look('dancing');
  await press('Export');
  await press('WebM video');
  await look('export');
  // Whether the bear's idle jumps visibly depends on the moment at which the dance began.
  const jumps = () => page.evaluate(() => document.querySelector('.export-seam') !== null);
  if (await jumps()) await press('Make it loop');
  await expect.poll(jumps, { timeout: 60_000 }).toBe(false);
  if (visit.name !== 'desk') {
    // Without a GPU, a video of the full size takes most of a minute. One is enough.
    await press('Size, time and more');
    await page.evaluate(() => {
      const field = Object.assign(document.querySelector('input[aria-label=Size]'), { value: 240 });
      field.dispatchEvent(new Event('change', { bubbles: true }));
    });
  }
  await press('Download');
  const video = await downloaded('My-creatures.webm');
  await reads('Downloaded My-creatures.webm');

  const { frames, seconds } = await page.evaluate(`import('/test/browser/media-page.js').then((media) =>
    media.readVideo(Uint8Array.from(atob('${video.toString('base64')}'), (letter) => letter.charCodeAt(0))))`);
  const [{ width, height }] = frames;
  expect(seconds).toBeGreaterThan(3);
  expect(frames.filter(({ solid, corner }) => solid < 0.03 * width * height || corner[3] < 255)).toEqual([]);
  const reaches = frames.map(({ box }) => box.right / width);
  expect(Math.max(...reaches) - Math.min(...reaches), 'the snake dances').toBeGreaterThan(0.03);
  expect(faults).toEqual([]);
}

test.for(VISITS)('$name: draw, cut, merge, animate and export a video', { timeout: 400_000 }, (visit, context) =>
  walk(visit, context),
);
