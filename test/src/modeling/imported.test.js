// Edits on an imported model while its own clip plays. Random runs of them are in test/src/stage.
import { expect, test } from 'vitest';
import { createStage } from '../../../src/index.ts';
import { clockwise, multiply } from '../../../systems/kinematics/quaternion.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { distance, subtract } from '../../../systems/kinematics/vector.ts';
import { filmGap, filmOnStage, importedFigure, isWatertight } from '../../support/gltf.js';
import { atTimes, errorOf, expectNear, gapBetween, positionOf } from '../../support/measure.js';
import { knifeAcross } from '../../support/sound.js';

const { model, clips } = await importedFigure();
const TIMES = [0, 0.5, 1, 1.4];

function playing(stage = createStage(), options = {}) {
  const puppet = stage.add(model);
  return { stage, puppet, track: puppet.play(clips[0], options) };
}
/** The distance across the head at its top, which the morph and the scale both widen. `nth` counts parts with a morph. */
function headWidth(puppet, nth = 0) {
  const { parts } = puppet.model;
  const head = parts.filter(({ morphs }) => morphs)[nth];
  const first = parts.slice(0, parts.indexOf(head)).reduce((total, { positions }) => total + positions.length, 0);
  const depths = puppet
    .mesh()
    .positions.subarray(first, first + head.positions.length)
    .filter((_, i) => i % 3 === 2);
  return Math.max(...depths) - Math.min(...depths);
}
const widths = (stage, puppet, nth) => atTimes(stage, TIMES, () => headWidth(puppet, nth));
const WIDTHS = (({ stage, puppet }) => widths(stage, puppet))(playing());

test('a weight scales morphs and scales, and nothing of them stays once the track is gone', () => {
  expectNear(WIDTHS[1] / WIDTHS[0], 2 * 1.3);
  const { stage, puppet, track } = playing(undefined, { weight: 0.5 });
  expectNear(widths(stage, puppet)[1] / WIDTHS[0], 1.5 * 1.15);
  track.remove();
  expectNear(
    widths(stage, puppet),
    TIMES.map(() => WIDTHS[0]),
  );
});

test.each([
  ['an inserted joint', (puppet) => puppet.insertJoint('hand.R', 0.4)],
  ['a joint inserted at a rigid fork', (puppet) => puppet.insertJoint('arm.L', 0.5)],
  ['a removed joint that the clip leaves still', (puppet) => puppet.removeJoint('forearm.R')],
  ['a move', (puppet) => puppet.move([70, -30])],
  ['a new size', (puppet) => puppet.scale(1.7)],
  ['two mirrorings', (puppet) => [puppet.mirror(), puppet.mirror()]],
])('the clip plays exactly after %s', (_, edit) => {
  const { stage, puppet } = playing();
  const before = filmOnStage(stage, TIMES);
  edit(puppet);
  expect(filmGap(filmOnStage(stage, TIMES), before)).toBeLessThan(1e-4);
});

test('a mirror mirrors morphs and scales too', () => {
  const { stage, puppet } = playing();
  const mirrored = filmOnStage(stage, TIMES).map((frame) => frame.map((point) => point.setX(-point.x)));
  puppet.mirror();
  expect(filmGap(filmOnStage(stage, TIMES), mirrored)).toBeLessThan(1e-4);
});

test.each(['hand.R', 'shin.L', 'arm.R', 'head', 'head_end'])(
  'a cut through %s is capped, and no vertex jumps',
  (bone) => {
    const { stage, puppet } = playing();
    const [before] = filmOnStage(stage, [0.5]);
    const pieces = puppet.cut(...knifeAcross(puppet, bone, 0.6, 12));
    expect(pieces).toHaveLength(2);
    for (const piece of pieces) expect(piece.model.parts.every(isWatertight)).toBe(true);
    const [after] = filmOnStage(stage, [0.5]);
    const jumps = before.map((point) => Math.min(...after.map((other) => other.distanceTo(point))));
    // At the cut itself, skin that two bones shared now follows one.
    expect(jumps.filter((jump) => jump > 0.05).length).toBeLessThanOrEqual(14);
    expect(Math.max(...jumps)).toBeLessThan(8);
  },
);

test('a severed head keeps its morph and its scale, also once it is grafted on elsewhere', () => {
  const { stage, puppet } = playing();
  const head = puppet.sever('head');
  expectNear(widths(stage, head), WIDTHS);
  puppet.merge(head, { joint: head.joints()[0].name, onto: 'hand.L', layer: 'behind' });
  expectNear(widths(stage, puppet), WIDTHS);
});

test.each(['hips', 'foot.L'])('two copies, merged by %s, each keep their own morph and scale', (joint) => {
  const { stage, puppet } = playing();
  const other = playing(stage, { start: -0.5 }).puppet;
  const own = widths(stage, other);
  expect(gapBetween(own, WIDTHS)).toBeGreaterThan(20);
  puppet.merge(other, { joint, onto: 'chest' });
  expectNear(widths(stage, puppet, 0), WIDTHS);
  expectNear(widths(stage, puppet, 1), own);
});

test('a grafted part goes on shifting its joints, though the merge renames them', () => {
  const shin = model.skeleton.findIndex(({ name }) => name === 'shin.L');
  const { frameCount, channels } = clips[0];
  const translation = Float32Array.from(
    { length: 3 * frameCount },
    (_, i) => model.skeleton[shin].translation[i % 3] * (1 + i / 300),
  );
  const stage = createStage();
  const [host, guest] = [stage.add(model), stage.add(model)];
  guest.play({ ...clips[0], channels: channels.with(shin, { translation }) });
  const thigh = (puppet, suffix) => () =>
    distance(positionOf(puppet, `leg.L${suffix}`), positionOf(puppet, `shin.L${suffix}`));
  const before = atTimes(stage, TIMES, thigh(guest, ''));
  expect(before[3]).toBeGreaterThan(1.2 * before[0]);
  host.merge(guest, { joint: 'hips', onto: 'chest' });
  expectNear(atTimes(stage, TIMES, thigh(host, 'b')), before);
});

test.each(['hips', 'foot.L', 'head_end'])('a part whose root turns keeps every shift when it hangs by %s', (joint) => {
  const { frameCount, channels } = clips[0];
  const shifting = model.skeleton.map(({ translation }, index) => ({
    ...channels[index],
    translation: Float32Array.from(
      { length: 3 * frameCount },
      (_, i) => translation[i % 3] + (i * ((i + index) % 3)) / 20,
    ),
    scale: undefined,
    ...(index === 0 && {
      rotation: new Float32Array(
        range(frameCount).flatMap((f) => multiply(clockwise(f / 50), model.skeleton[0].rotation)),
      ),
    }),
  }));
  const stage = createStage();
  const [host, guest] = [stage.add(model), stage.add(model)];
  guest.play({ ...clips[0], channels: shifting });
  const names = guest.joints().map(({ name }) => name);
  const shape = (puppet, nameOf) => () =>
    names.map((name) => subtract(positionOf(puppet, nameOf(name)), positionOf(puppet, nameOf(joint))));
  const before = atTimes(
    stage,
    TIMES,
    shape(guest, (name) => name),
  );
  host.merge(guest, { joint, onto: 'chest' });
  const grafted = shape(host, (name) => (name === joint ? 'chest' : `${name}b`));
  expectNear(atTimes(stage, TIMES, grafted), before);
  host.mirror();
  host.scale(2);
  expectNear(
    atTimes(stage, TIMES, grafted),
    before.map((pose) => pose.map(([x, y, z]) => [-2 * x, 2 * y, 2 * z])),
  );
});

test('paint lands on it, a limb grows from it, and a new outline is refused', () => {
  const { puppet } = playing();
  for (const name of ['spine', 'head_end']) {
    const [x, y] = positionOf(puppet, name);
    expect(
      puppet.ink([
        [x - 5, y + 5],
        [x + 5, y + 5],
      ]),
    ).toBe(true);
    expect(puppet.addEye([x, y + 5])).toBe(true);
    expect(puppet.fill([x + 8, y + 20], 0x123456)).toBe(true);
  }
  const [x, y] = positionOf(puppet, 'spine');
  const tail = puppet.grow([
    [x + 20, y],
    [x + 120, y + 30],
    [x + 200, y + 90],
  ]);
  expect(puppet.joints().map(({ name }) => name)).toContain(tail);
  expect(
    errorOf(() =>
      puppet.redraw([
        [x - 30, y],
        [x - 60, y - 20],
        [x - 30, y - 40],
      ]),
    ).message,
  ).toMatch(/drawn creature/);
});
