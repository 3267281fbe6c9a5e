import { expect, test } from 'vitest';
import { heldDrawing } from '../../../../src/kiosk/people/held-drawing.ts';
import { cameraPicture, heldUp, room } from '../../../support/held-up.js';

/** Clear pixels count too, since they are stored all the same. */
function foreignPixels({ data }) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    count += Number(green > Math.max(red, blue) + 25 || red > blue + 45);
  }
  return count;
}

test.each([
  ['coloured in', {}],
  ['in pen, before a pale wall', { crayon: false, wall: [190, 215, 190], turn: -0.2 }],
  ['at some distance', { size: 0.4 }],
])('a drawing %s is cut out, with no pixel of the room or the thumbs', (_, scene) => {
  const picture = heldUp(scene);
  const { model, preview } = heldDrawing(picture);
  expect(preview.width / preview.height).toBeCloseTo(260 / 304, 0.7);
  expect(model.skeleton.length).toBeGreaterThan(5);
  expect(foreignPixels(picture)).toBeGreaterThan(50_000);
  expect([preview, ...model.parts.map(({ paint }) => paint.picture)].map(foreignPixels)).toEqual([0, 0]);
});

const WHITE = [235, 235, 232];
const onBoard = (x, y) => Math.abs(x - 320) < 250 && y > 30 && y < 400;

test.each([
  ['a blank sheet', () => heldUp({ drawn: false })],
  ['a visitor before a white wall', () => cameraPicture((x, y) => room(x, y, { wall: WHITE }))],
  ['a pale face close up', () => cameraPicture((x, y) => room(x, y, { face: [320, 230, 130, 170] }))],
  [
    'a visitor before a whiteboard',
    () => cameraPicture((x, y) => room(x, y, { wall: onBoard(x, y) ? WHITE : [90, 90, 90], face: [320, 250, 40, 50] })),
  ],
  ['the dark', () => cameraPicture(() => [8, 8, 8])],
])('%s gives no creature', (_, picture) => expect(heldDrawing(picture())).toBeUndefined());
