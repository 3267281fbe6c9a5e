import { expect, onTestFinished, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { piecesOf } from '../support/sound.js';
import {
  along,
  armsOf,
  degreesApart,
  headingOf,
  isCrayon,
  isInk,
  isPaper,
  line,
  openStudio,
  picture,
  placed,
} from './studio.js';

const oval = ([x, y], rx, ry) =>
  Array.from({ length: 49 }, (_, i) => [x + rx * Math.cos((Math.PI * i) / 24), y + ry * Math.sin((Math.PI * i) / 24)]);

async function open(options) {
  const studio = await openStudio(options);
  onTestFinished(studio.close);
  const { page } = studio;
  return {
    ...studio,
    /** `meanwhile` runs before the button is let go. */
    async drag(from, to, meanwhile) {
      await page.mouse.move(from[0], from[1]);
      await page.mouse.down();
      await page.mouse.move(to[0], to[1], { steps: 2 });
      await studio.frames(3);
      await meanwhile?.();
      await page.mouse.up();
    },
    pieces: async (index) =>
      piecesOf(
        await page.evaluate((i) => {
          const { positions, indices } = window.animesh.stage.puppets[i].mesh();
          return { positions: { length: positions.length }, indices: [...indices] };
        }, index),
      ),
    depths: () => page.evaluate(() => window.animesh.stage.puppets[0].model.parts.map(({ depth }) => depth)),
    /** Set SEAMS to a folder to keep a close-up of each step. */
    async keep(name, clip) {
      if (process.env.SEAMS) await page.screenshot({ path: `${process.env.SEAMS}/${name}.png`, clip });
    },
  };
}

/** A bear that holds still, so that each tool's aim can be checked to the pixel. */
async function openWithBear() {
  const studio = await open();
  await studio.draw(placed(biped(), [480, 310], 0.95));
  await studio.press('Remove idle');
  return studio;
}

test('the knife cuts, says when it misses, and is cancelled by Escape', async () => {
  const { page, faults, ...studio } = await openWithBear();
  const [, { tip }] = armsOf(await studio.joints());
  const [x, y] = along(await studio.joints(), tip.parent, 0.7);
  await studio.press('Cut');
  await studio.drag([1000, 200], [1000, 400]);
  await page.getByText('The knife missed').waitFor();
  await studio.drag([x, y - 50], [x, y + 60], () => page.keyboard.press('Escape'));
  expect(await studio.count()).toBe(1);

  expect(isInk((await picture(page)).at([x, y]))).toBe(false);
  await studio.drag([x, y - 50], [x, y + 60]);
  expect(await studio.count()).toBe(2);
  await studio.frames();
  expect(isInk((await picture(page)).at([x, y]))).toBe(true);
  await studio.press('Undo');
  expect(await studio.count()).toBe(1);
  expect(faults).toEqual([]);
});

test('a limb is pulled off and welded on another creature, with a preview, and its paint stays', async () => {
  const { page, faults, ...studio } = await openWithBear();
  await studio.stroke(oval([900, 330], 80, 120));
  await studio.press('Remove idle');
  const joints = await studio.joints();
  const [, { tip, base }] = armsOf(joints);
  const grip = along(joints, tip.name, 0.5);
  const colours = await picture(page);
  const drop = [grip[0] + 972 - base.position[0], grip[1] + 330 - base.position[1]];

  await studio.press('Move');
  await studio.press('Limb');
  await studio.drag(grip, drop, () => page.keyboard.press('Escape'));
  expect(await studio.joints()).toEqual(joints);
  await studio.press('Limb');
  await studio.drag(grip, drop, async () => {
    expect(await studio.count()).toBe(3);
    const isPreview = ([r, g, b]) => r === 0x2f && g === 0x8f && b === 0x5b;
    expect((await picture(page, { x: 940, y: 300, width: 60, height: 60 })).count(isPreview)).toBeGreaterThan(100);
  });
  expect(await studio.count()).toBe(2);
  expect(await studio.pieces(1)).toBe(1);
  await studio.press('Perform');
  await studio.frames();
  const welded = await picture(page);
  const near = (a, b) => Math.hypot(...a.map((value, i) => value - b[i])) < 45;
  expect([
    near(welded.at(drop), colours.at(grip)),
    near(welded.at([900, 330]), colours.at([900, 330])),
    isPaper(welded.at(grip)),
  ]).toEqual([true, true, true]);
  // No line is left across the seam.
  expect(line([960, 331], [1000, 338], 40).some((point) => isInk(welded.at(point)))).toBe(false);

  await studio.press('Undo');
  expect(await studio.joints()).toEqual(joints);
  expect(faults).toEqual([]);
});

test('a piece is dropped on a bone, which splits, and sticks behind', async () => {
  const { page, faults, ...studio } = await openWithBear();
  const drawn = await studio.joints();
  const [left, right] = armsOf(drawn);
  const grip = along(drawn, right.tip.name, 0.5);
  const bone = along(drawn, left.tip.name, 0.5);
  await studio.press('Move');
  await page.getByLabel('When dropped on a creature').selectOption('Stick behind');
  await studio.press('Limb');
  await studio.drag(
    grip,
    [0, 1].map((axis) => grip[axis] + bone[axis] - right.base.position[axis]),
  );
  const parentOf = async (name) => (await studio.joints()).find((joint) => joint.name === name).parent;
  expect([await studio.count(), await studio.depths()]).toEqual([1, [0, 1]]);
  expect([await parentOf(left.tip.name), await parentOf(right.tip.parent)]).toEqual(['joint1', 'joint1']);
  await studio.press('Undo');
  expect(await studio.joints()).toEqual(drawn);
  expect(faults).toEqual([]);
});

test('Move slides, turns, scales, copies, mirrors, restacks and deletes, each in one step', async () => {
  const { page, faults, ...studio } = await openWithBear();
  const drawn = await studio.joints();
  const root = drawn[0].position;
  const [left, right] = armsOf(drawn).map(({ tip }) => tip.name);
  const tipOf = async (name) => (await studio.joints()).find((joint) => joint.name === name).position;
  const undone = async () => {
    await studio.press('Undo');
    expect(await studio.joints()).toEqual(drawn);
  };
  await studio.press('Move');
  await studio.drag(root, [root[0] + 100, root[1] + 20]);
  expect(Math.round((await studio.joints())[0].position[0] - root[0])).toBe(100);
  await undone();

  const radii = await page.evaluate(() =>
    window.animesh.stage.puppets[0].model.skeleton.filter(({ pivot }) => !pivot).map(({ radius }) => radius),
  );
  const edge = (axis, sign) =>
    sign * (10 + Math.max(...drawn.map(({ position }, i) => sign * position[axis] + 1.15 * radii[i])));
  const [turner, sizer] = [-1, 1].map((sign) => [edge(0, sign), edge(1, -1)]);
  await studio.drag(turner, [root[0], root[1] - 200]);
  expect(degreesApart(headingOf(await studio.joints(), right), headingOf(drawn, right))).toBeGreaterThan(25);
  await undone();
  await studio.drag(sizer, [(sizer[0] + root[0]) / 2, (sizer[1] + root[1]) / 2]);
  expect(((await tipOf(right))[0] - root[0]) / (armsOf(drawn)[1].tip.position[0] - root[0])).toBeCloseTo(0.5, 1);
  await undone();

  await studio.press('Mirror');
  expect((await tipOf(left))[0]).toBeGreaterThan(root[0]);
  await undone();
  await studio.press('Copy');
  expect(await studio.count()).toBe(2);
  await page.keyboard.press('Delete');
  expect(await studio.count()).toBe(1);

  await studio.press('Limb');
  const grip = along(drawn, right, 0.5);
  await studio.drag(grip, [grip[0], grip[1] + 25]);
  expect((await tipOf(right))[1] - armsOf(drawn)[1].tip.position[1]).toBeCloseTo(25, 0);
  await undone();
  await studio.press('Send the part to the back');
  expect(await studio.depths()).toEqual([0, 1]);
  await studio.press('Bring the part to the front');
  expect(await studio.depths()).toEqual([0, -1]);
  await studio.press('Delete');
  expect((await studio.joints()).map(({ name }) => name)).not.toContain(right);
  expect(faults).toEqual([]);
});

test('a stroke grows a limb that idles, and another redraws the outline', async () => {
  const { page, faults, ...studio } = await open();
  await studio.stroke(oval([500, 320], 90, 130));
  await studio.press('Remove idle');
  await studio.press('Grow');
  await studio.press('Redraw');
  await studio.stroke([...line([425, 250], [350, 320]), ...line([350, 320], [425, 390])]);
  await studio.frames();
  expect(isCrayon((await picture(page)).at([390, 320]))).toBe(true);

  await studio.press('New limb');
  await studio.stroke(line([1000, 200], [1100, 200]));
  await page.getByText('Start the stroke on a creature').waitFor();
  const count = (await studio.joints()).length;
  await studio.stroke(line([550, 320], [760, 320]));
  expect([await studio.count(), await studio.pieces(0)]).toEqual([1, 1]);
  await page.mouse.move(1150, 450);
  await studio.play(0.6);
  const heights = (await studio.posesAt([0, 0.4, 0.8, 1.2])).map((pose) => pose.at(-1).position[1]);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(15);
  await studio.press('Undo');
  expect(await studio.joints()).toHaveLength(count);
  expect(faults).toEqual([]);
});

test('one bone with a 90° swing keeps it through new joints, a mirrored copy, a merge and a cut', async () => {
  const { page, faults, ...studio } = await open({
    deviceScaleFactor: process.env.SEAMS ? 2 : 1,
    viewport: { width: 1000, height: 720 },
  });
  const close = { x: 230, y: 70, width: 540, height: 480 };
  const click = (point) => page.mouse.click(point[0], point[1]);
  const byX = (joints) => joints.toSorted((a, b) => a.position[0] - b.position[0]);
  await studio.stroke(oval([610, 330], 115, 26));
  await studio.press('Remove idle');
  await studio.press('Bones');
  await studio.press('Joints');
  for (let joints = await studio.joints(); joints.length > 2; joints = await studio.joints())
    await click(byX(joints)[1].position);
  const [base, tip] = await studio.joints();
  expect(base.position[0]).toBeLessThan(tip.position[0]);
  await studio.keep('1-one-bone', close);

  // The take rests, swings up by a quarter turn, and rests again. The edits below are aimed while it rests.
  await studio.press('Record');
  await page.mouse.move(tip.position[0], tip.position[1]);
  await page.mouse.down();
  await studio.play(0.3);
  await page.mouse.move(base.position[0], base.position[1] - 180, { steps: 8 });
  await studio.play(0.8);
  await page.mouse.up();
  await studio.play(1.2);
  await studio.press('Stop');
  const times = Array.from({ length: 80 }, (_, i) => i / 10);
  const swingOf = async (index, to) => {
    const poses = await page.evaluate(
      ([i, list]) => {
        const { stage } = window.animesh;
        const now = stage.time;
        const seen = list.map((time) => {
          stage.seek(time);
          return stage.puppets[i].joints();
        });
        stage.seek(now);
        return seen;
      },
      [index, times],
    );
    return poses.map((pose) => {
      const end = pose.find(({ name }) => name === to);
      const [x, y] = pose.find(({ name }) => name === end.parent).position;
      return Math.atan2(end.position[1] - y, end.position[0] - x);
    });
  };
  const swing = await swingOf(0, tip.name);
  expect(Math.max(...swing.map((angle) => degreesApart(angle, 0)))).toBeCloseTo(90, -1);
  const expectSwing = (angles, wanted = swing) =>
    expect(Math.max(...angles.map((angle, i) => degreesApart(angle, wanted[i])))).toBeLessThan(0.5);

  // A software renderer is too slow to hit a swinging bone by hand, so the page's frames are slowed a thousandfold.
  const rest =
    times[
      swing.findIndex((angle) => degreesApart(angle, swing.toSorted((a, b) => Math.abs(a) - Math.abs(b))[0]) === 0)
    ];
  await page.evaluate((time) => {
    const { stage } = window.animesh;
    const { advance } = stage;
    stage.advance = (seconds) => advance(seconds / 1000);
    stage.seek(time);
  }, rest);

  await studio.press('Bones');
  await studio.press('Joints');
  for (const share of [0.33, 0.5]) await click(along(await studio.joints(), tip.name, share));
  expect(await studio.joints()).toHaveLength(4);
  expectSwing(await swingOf(0, tip.name));
  await studio.keep('2-joints', close);

  await studio.press('Move');
  await studio.press('Copy');
  await studio.press('Mirror');
  await studio.keep('3-mirrored-copy', close);
  const copy = await studio.joints(1);
  const grip = along(copy, tip.name, 0.5);
  await studio.drag(
    grip,
    [0, 1].map((axis) => grip[axis] + base.position[axis] - copy[0].position[axis]),
    () => studio.keep('4-preview', close),
  );
  expect([await studio.count(), await studio.pieces(0)]).toEqual([1, 1]);
  const mirrored = swing.map((angle) => Math.PI - angle);
  expectSwing(await swingOf(0, tip.name));
  expectSwing(await swingOf(0, `${tip.name}b`), mirrored);
  await studio.press('Cut');
  await studio.keep('5-merged', close);

  const [x, y] = along(await studio.joints(), 'joint2', 0.5);
  await studio.drag([x, y - 60], [x, y + 60]);
  expect(await studio.count()).toBe(2);
  expectSwing(await swingOf(1, tip.name));
  expectSwing(await swingOf(0, `${tip.name}b`), mirrored);
  await studio.keep('6-cut', close);
  await page.evaluate(
    (time) => window.animesh.stage.seek(time),
    times[swing.findIndex((angle) => degreesApart(angle, 0) > 50)],
  );
  await studio.frames();
  await studio.keep('7-swinging', close);
  expect(faults).toEqual([]);
});
