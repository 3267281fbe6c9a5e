import fc from 'fast-check';
import { expect, test } from 'vitest';
import { line, oval } from '../../../../assets/strokes.ts';
import { creatureOfScribble } from '../../../../src/kiosk/visit/creature/from-scribble.ts';
import { withEyes } from '../../../../src/kiosk/visit/creature/googly-eyes.ts';
import { MOST_INK } from '../../../../src/kiosk/visit/sheet.ts';
import { boxOfModel } from '../../../../systems/kinematics/box.ts';
import { doodleModel, limbsWithRole } from '../../../support/doodles.js';
import { openBooth } from './booth.js';

const [RED, BLUE] = [0xff0000, 0x0000ff];
const creatureOf = (...lines) => creatureOfScribble(lines.map((points) => ({ points, crayon: RED })));
const eyesOf = ({ parts }) => parts.flatMap(({ paint }) => paint.eyes);

test('a dot gets two arms, two legs and two eyes', () => {
  const model = creatureOf([[700, 400]]);
  expect(['arm', 'leg'].map((role) => limbsWithRole({ model }, role).length)).toEqual([2, 2]);
  expect(eyesOf(model)).toHaveLength(2);
});

test('drawn eyes become the googly ones', () => {
  const eyes = eyesOf(creatureOf(oval(500, 500, 250), oval(400, 420, 40), [[400, 420]], [[620, 430]], [[500, 520]]));
  const [left, right] = eyes.map(({ centre }) => centre[0]).sort((a, b) => a - b);
  expect(eyes).toHaveLength(2);
  expect(right - left).toBeCloseTo(218, -1);
});

const outline = (text) => line(...text.split(/[ ,]/).map(Number));
test.each([
  [
    'the small head of a dinosaur',
    [
      outline(
        '0,40 100,0 170,70 220,270 430,210 600,300 800,360 600,420 570,590 500,590 480,460 330,460 310,590 240,590 180,380 100,110 0,110 0,40',
      ),
    ],
    [0.1, 0.1],
  ],
  [
    'the head of a camel, and not its hump',
    [
      outline(
        '0,150 50,50 130,90 180,200 290,10 390,0 490,170 610,200 630,490 550,490 520,320 260,320 230,490 150,490 120,190 0,150',
      ),
    ],
    [0.1, 0.25],
  ],
  ['the front of a fish', [outline('0,160 200,0 470,80 680,290 680,30 470,240 200,320 0,160')], [0.27, 0.35]],
  ['the top of a snowman', [oval(0, -230, 80), oval(0, -40, 115), oval(0, 220, 160)], [0.5, 0.1]],
  [
    'the body between two round hands',
    [oval(0, 0, 170), ...[-1, 1].flatMap((x) => [line(170 * x, 0, 330 * x, -120), oval(380 * x, -160, 60)])],
    [0.5, 0.5],
  ],
])('eyes are added to %s', (_, lines, [across, down]) => {
  const model = creatureOf(...lines);
  const { left, top, right, bottom } = boxOfModel(model);
  expect(eyesOf(model)).toHaveLength(2);
  for (const { centre } of eyesOf(model)) {
    expect(Math.abs((centre[0] - left) / (right - left) - across)).toBeLessThan(0.13);
    expect(Math.abs((centre[1] - top) / (bottom - top) - down)).toBeLessThan(0.13);
  }
});

test('each crayon shows', () => {
  const [{ paint }] = creatureOfScribble([
    { points: oval(500, 500, 60), crayon: BLUE },
    { points: oval(500, 400, 250), crayon: RED },
  ]).parts;
  expect([paint.fill, paint.patches.map(({ colour }) => colour)]).toEqual([RED, [BLUE]]);
});

test('a stripe from edge to edge lies on the body, and a limb under it', () => {
  const topColourWith = (points) =>
    creatureOfScribble([
      { points: oval(500, 400, 250), crayon: RED },
      { points, crayon: BLUE },
    ]).parts[0].paint.patches.at(-1).colour;
  expect([line(250, 400, 500, 420, 750, 400), line(730, 400, 850, 420, 990, 400)].map(topColourWith)).toEqual([
    BLUE,
    RED,
  ]);
});

test('a picture gets eyes only if its face is blank', () => {
  const model = doodleModel('biped');
  const wearing = (shade) => {
    const picture = { width: 1, height: 1, data: Uint8Array.of(shade, shade, shade, 255) };
    return { ...model, parts: model.parts.map((part) => ({ ...part, paint: { ...part.paint, picture } })) };
  };
  expect([240, 20].map((shade) => eyesOf(withEyes(wearing(shade))).length)).toEqual([2, 0]);
});

test('any scribble stands in the spotlight, with eyes', async () => {
  const knots = fc.array(fc.tuple(fc.integer({ min: 340, max: 1580 }), fc.integer({ min: 130, max: 1040 })), {
    minLength: 1,
    maxLength: 6,
  });
  const { visits, press, drag, puppets, show } = openBooth();
  await fc.assert(
    fc.asyncProperty(fc.array(knots, { minLength: 1, maxLength: 4 }), async (strokes) => {
      visits.reset();
      await press('make');
      for (const stroke of strokes) drag(stroke.length > 1 ? line(...stroke.flat()) : stroke);
      await press('yes');
      const [{ model }] = puppets();
      const { left, top, right, bottom } = boxOfModel(model);
      expect(bottom).toBeCloseTo(show.spotlight.bottom, 1);
      expect(
        Math.min(left - show.spotlight.left, top - show.spotlight.top, show.spotlight.right - right),
      ).toBeGreaterThan(0);
      expect(eyesOf(model).length).toBeGreaterThan(0);
    }),
    { seed: 9, numRuns: 10 },
  );
});

test('mashing runs out of ink, undo gives some back, and it all comes alive', async () => {
  const { visits, press, drag, scene } = openBooth();
  const strokes = () => visits.props.value.strokes;
  await press('make');
  for (let i = 0; i < 200; i++) drag([[400 + ((i * 137) % 1100), 200 + ((i * 251) % 800)]]);
  expect(strokes()).toHaveLength(MOST_INK.strokes);
  await press('undo');
  drag(Array.from({ length: 5000 }, (_, i) => [950 + 500 * Math.sin(i / 23), 580 + 380 * Math.sin(i / 17)]));
  expect(strokes().flatMap(({ points }) => points)).toHaveLength(MOST_INK.points);
  await press('yes');
  expect(scene()).toBe('perform');
});
