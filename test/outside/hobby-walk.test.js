// A hobby animator's evening: a photo, a captured walk, a wave from a video, a tail, and a model for three.js.
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../systems/kinematics/scalar.ts';
import { newcomer } from '../browser/newcomer.js';
import { armsOf, line } from '../browser/studio.js';
import { expectValid, filmInThree } from '../support/gltf.js';
import { dataPath } from './data.js';

const spread = (values) => Math.max(...values) - Math.min(...values);
const tipsOf = (joints, role) =>
  joints.filter(({ name }) => name.startsWith(role) && !joints.some(({ parent }) => parent === name));

test('from a photo of a drawing to a GLB that walks, waves and wags', { timeout: 400_000 }, async () => {
  const { page, faults, press, reads, look, drag, creatures, downloaded } = await newcomer({
    name: 'hobby',
    viewport: { width: 1280, height: 800 },
  });
  async function open(file) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Open')]);
    await chooser.setFiles(dataPath(file));
  }
  /** Four seconds of it, at 30 frames a second. */
  const film = () =>
    page.evaluate(() => {
      const { stage } = window.animesh;
      return Array.from({ length: 120 }, (_, frame) => {
        stage.seek(10 + frame / 30);
        return stage.puppets[0].joints();
      });
    });
  const legsOf = (poses) => poses.map((joints) => tipsOf(joints, 'leg').map(({ position }) => position));
  const highestArm = (poses) => Math.max(...poses.map((joints) => armsOf(joints)[1].rise));

  await open('drawings/amateur_cat.png');
  await reads('The blue is left out');
  await press('Bring it to life');
  await reads('Motions');
  await open('bvh/cmu_02_01_walk_motionbuilder.bvh');
  await reads('try Polish, under Animate');
  await look('walking');

  for (const word of ['Animate', 'Polish', 'Clean it up']) await press(word);
  await reads(/Loop[\s\S]*Plant the feet/);
  await look('polished');
  await press('Draw');
  const walking = await film();
  const seconds = await page.evaluate(() => window.animesh.stage.puppets[0].tracks.at(-1).seconds);
  expect(seconds, 'one stride is looped').toBeCloseTo(1.1, 0);
  const steps = legsOf(walking).map(([foot]) => foot[0]);
  const jumps = steps.slice(1).map((x, frame) => Math.abs(x - steps[frame]));
  expect(Math.max(...jumps), 'the loop has no seam').toBeLessThan(0.25 * spread(steps));
  expect(highestArm(walking)).toBeLessThan(0.2);

  await open('video/pose_1.mp4');
  await reads('switch it off under Motions');
  for (const part of ['Body', 'Head', 'Arm 1', 'Leg 1', 'Leg 2']) await press(part);
  await look('waving');
  const waving = await film();
  expect(highestArm(waving)).toBeGreaterThan(0.6);
  expect(legsOf(waving)).toEqual(legsOf(walking));

  await press('Grow');
  const [leg] = tipsOf(waving[0], 'leg').map(({ name }) => name);
  const [cat] = await creatures();
  const [x, y] = cat[0].position;
  const [, footY] = cat.find(({ name }) => name === leg).position;
  const from = [x, (y + footY) / 2 - 30];
  await drag([...line(from, [x - 110, from[1] + 25], 5), ...line([x - 125, from[1] + 22], [x - 200, from[1] - 25], 4)]);
  await page.mouse.move(1200, 400);
  await reads('Draw a line from the body');
  await expect.poll(async () => (await creatures())[0].length).toBeGreaterThan(cat.length);
  await expect.poll(() => page.evaluate(() => window.animesh.stage.puppets[0].liveliness), { timeout: 60_000 }).toBe(1);
  await look('tail');
  const wagging = await film();
  const tail = wagging[0].findLastIndex(({ name }) => name.startsWith('tail'));
  expect(spread(wagging.map((joints) => joints[tail].position[1] - joints[0].position[1]))).toBeGreaterThan(10);
  expect(highestArm(wagging)).toBeCloseTo(highestArm(waving), 1);

  for (const word of ['Export', 'GLB model', 'Download']) await press(word);
  const glb = new Uint8Array(await downloaded('My-creatures.glb'));
  await expectValid(glb);
  if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/hobby.glb`, glb);
  const frames = await filmInThree(
    glb,
    range(40).map((frame) => frame / 10),
  );
  const height = spread(frames[0].map(({ y }) => y));
  const pathOf = (order) => {
    const vertex = frames[0].indexOf(frames[0].toSorted(order)[0]);
    return frames.map((vertices) => vertices[vertex]);
  };
  const [foot, hand, tip] = [(a, b) => a.y - b.y, (a, b) => b.x - a.x, (a, b) => a.x - b.x].map(pathOf);
  const travels = [spread(foot.map(({ x }) => x)), spread(hand.map(({ y }) => y)), spread(tip.map(({ y }) => y))];
  expect(
    travels.map((each, i) => each / height > [0.08, 0.2, 0.02][i]),
    `${travels} of ${height}`,
  ).toEqual([true, true, true]);
  expect(faults).toEqual([]);
});
