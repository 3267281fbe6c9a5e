import { expect, test } from 'vitest';
import { MOST } from '../../../../src/kiosk/visit/scissors.ts';
import { between } from '../../../../src/sketch/plane/polyline.ts';
import { boxOfModel } from '../../../../systems/kinematics/box.ts';
import { flat } from '../../../../systems/kinematics/vector.ts';
import { limbsWithRole } from '../../../support/doodles.js';
import { openBooth, waving } from './booth.js';

/** A dot has become a ball with four limbs, and its person holds an arm out. */
async function withScissors() {
  const booth = openBooth();
  const person = booth.stepIn({ moves: () => ({ left: 90 }) });
  await booth.press('make');
  booth.drag([[900, 500]]);
  await booth.press('yes');
  await booth.press('snip');
  await booth.wait(1);
  const jointOf = (puppet, joint) => flat(puppet.joints()[joint].position);
  const [body] = booth.puppets();
  const [x, y] = jointOf(body, limbsWithRole(body, 'arm')[0].path.at(-1));
  const acrossArm = [-1, 1].map((side) => [x + 70, y + 130 * side]);
  return { ...booth, person, body, jointOf, acrossArm };
}

test('a swipe snips a limb off, a drag sticks it on elsewhere, and undo takes each back', async () => {
  const { visits, drag, wait, press, puppets, body, jointOf, acrossArm, chimes, button } = await withScissors();
  drag(acrossArm);
  expect(puppets()).toHaveLength(2);
  visits.touch.down(1, jointOf(puppets()[1], 0));
  visits.touch.move(1, [jointOf(body, 0)[0], jointOf(body, 0)[1] - 150]);
  await wait(0.1);
  expect(visits.props.value.glue).toBeDefined();
  visits.touch.up(1);
  expect([puppets().length, chimes.slice(-2)]).toEqual([1, ['snip', 'stick']]);
  await press('undo');
  expect(puppets()).toHaveLength(2);
  await press('undo');
  expect([puppets().length, button('undo')]).toEqual([1, undefined]);
});

test('a hand does the same, by holding still', async () => {
  const { person, wait, hold, sweep, puppets, body, jointOf, acrossArm } = await withScissors();
  await wait(5);
  await sweep(person, ...acrossArm, 0.3);
  expect(puppets()).toHaveLength(1);
  await hold(person, acrossArm[0], 1);
  await sweep(person, ...acrossArm, 0.3);
  await hold(person, acrossArm[1], 0.5);
  expect(puppets()).toHaveLength(2);
  const [piece, head] = [jointOf(puppets()[1], 0), [jointOf(body, 0)[0], jointOf(body, 0)[1] - 150]];
  await hold(person, piece, 1);
  await sweep(person, piece, head, 0.5);
  await hold(person, head, 1);
  expect(puppets()).toHaveLength(1);
});

test('slicing and sticking without end stays in bounds, and what is left joins the parade', async () => {
  const { drag, wait, press, until, puppets, person, jointOf, lastKept } = await withScissors();
  person.moves = waving;
  let most = 0;
  for (let i = 0; i < 20; i++) {
    const [root, far] = [jointOf(puppets()[0], 0), [960 + 700 * Math.cos(i), 560 + 700 * Math.sin(i)]];
    drag(i % 4 === 3 ? [jointOf(puppets().at(-1), 0), root] : [far, between(far, [root[0] + 40, root[1]], 2)]);
    await wait(0.1);
    most = Math.max(most, puppets().length);
  }
  expect(most).toBe(MOST.puppets);
  const count = puppets().length;
  await press('yes');
  await press('record');
  await until('join');
  expect((await lastKept()).puppets).toHaveLength(count);
});

test('a slow finger that follows the pictured scissors, and then the pictured hand, succeeds at any beat of the dance', async () => {
  const { visits, drag, wait, press, puppets } = openBooth();
  async function copyHint() {
    const { from, to } = visits.props.value.hint;
    visits.touch.down(1, from);
    await wait(0.8, (share) => visits.touch.move(1, between(from, to, share)));
    visits.touch.up(1);
    return puppets().length;
  }
  const counts = [];
  for (let beat = 0; beat < 8; beat++) {
    visits.reset();
    await press('make');
    drag([[900, 500]]);
    await press('yes');
    await press('snip');
    await wait(0.5 + 0.3 * beat);
    counts.push([await copyHint(), await copyHint(), visits.stage.pace]);
  }
  expect(counts).toEqual(Array(8).fill([2, 1, 1]));
});

test('a piece that is left loose stands on the floor beside its body, with eyes of its own', async () => {
  const { drag, press, puppets, acrossArm, show } = await withScissors();
  drag(acrossArm);
  await press('yes');
  const [body, piece] = puppets().map(({ model }) => boxOfModel(model));
  for (const { bottom } of [body, piece]) expect(bottom).toBeCloseTo(show.spotlight.bottom, 1);
  expect(piece.right).toBeCloseTo(body.left, 1);
  expect(puppets().map(({ model }) => model.parts[0].paint.eyes.length)).toEqual([2, 2]);
});
