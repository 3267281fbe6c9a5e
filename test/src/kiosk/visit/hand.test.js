import { expect, test } from 'vitest';
import { boxOf } from '../../../../src/sketch/plane/polyline.ts';
import { openBooth } from './booth.js';

async function atTheEasel() {
  const booth = openBooth();
  const person = booth.stepIn();
  await booth.wait(0.5);
  await booth.hold(person, booth.button('make').at, 1.5);
  return { ...booth, person, strokes: () => booth.visits.props.value.strokes };
}

test('a held hand presses a button, and not the next that comes up under it', async () => {
  const { scene, wait } = await atTheEasel();
  expect(scene()).toBe('draw');
  await wait(3);
  expect(scene()).toBe('draw');
});

test('a hand that dances over a button, or rests there while its body dances, presses nothing', async () => {
  const { stepIn, wait, sweep, hold, button, scene } = openBooth();
  const person = stepIn();
  await wait(0.5);
  const [x, y] = button('make').at;
  for (let swing = 0; swing < 8; swing++) {
    const side = swing % 2 ? 1 : -1;
    await sweep(person, [x - 90 * side, y], [x + 90 * side, y], 0.6);
  }
  person.energy = 0.9;
  await hold(person, [x, y], 3);
  expect(scene()).toBe('perform');
});

test('holding still puts the crayon down, and holding still again lifts it', async () => {
  const { person, hold, sweep, strokes, visits } = await atTheEasel();
  await hold(person, [600, 300], 0.4);
  expect(visits.cursor.value.held).toBeCloseTo(0.5, 1);
  expect(strokes()).toEqual([]);
  await hold(person, [600, 300], 2);
  await sweep(person, [600, 300], [1200, 300], 1);
  await hold(person, [1200, 300], 3);
  await sweep(person, [1200, 300], [1200, 900], 1);
  expect(strokes().map(({ points }) => boxOf([points]))).toEqual([{ left: 600, top: 300, right: 1200, bottom: 300 }]);
});

test('a hand that sinks out of use leaves no tail', async () => {
  const { person, hold, sweep, wait, strokes } = await atTheEasel();
  await hold(person, [600, 300], 1);
  await sweep(person, [600, 300], [1200, 300], 1);
  await sweep(person, [1200, 300], [1250, 1080], 0.4);
  await sweep(person, [1250, 1080], [1400, 1080], 0.25);
  person.hand = undefined;
  await wait(0.1);
  expect(boxOf([strokes()[0].points]).bottom).toBe(300);
});

test('a hand that never holds still draws too, and the drawing comes alive by itself', async () => {
  const { person, wait, until, counts } = await atTheEasel();
  await wait(7, (share) => {
    person.hand = { x: 0.5 + 0.15 * Math.cos(20 * share), y: 0.5 + 0.25 * Math.sin(20 * share) };
  });
  person.hand = undefined;
  await until('perform');
  expect(counts).toEqual(['visit', 'drawing']);
});

test('the arm of somebody who draws on the screen neither draws nor presses', async () => {
  const { person, drag, hold, button, strokes, scene } = await atTheEasel();
  drag([[900, 500]]);
  await hold(person, button('yes').at, 3);
  await hold(person, [600, 300], 4);
  expect([scene(), strokes().length]).toEqual(['draw', 1]);
});

test('a hand that rests below the paper draws nothing', async () => {
  const { person, hold, strokes } = await atTheEasel();
  await hold(person, [900, 1080], 6);
  expect(strokes()).toEqual([]);
});

test('a hand that goes to a button with its crayon down lifts it, and then presses', async () => {
  const { person, hold, sweep, button, counts } = await atTheEasel();
  await hold(person, [600, 300], 1);
  await sweep(person, [600, 300], button('yes').at, 1);
  await hold(person, button('yes').at, 2.3);
  expect(counts).toEqual(['visit', 'drawing']);
});
