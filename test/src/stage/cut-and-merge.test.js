import { describe, expect, test } from 'vitest';
import { createStage, modelFromSkeleton, modelFromStrokes } from '../../../src/index.ts';
import { weigherOf } from '../../../src/modeling/mesh/reinflate.ts';
import { settledPaint } from '../../../src/modeling/mesh/settle-paint.ts';
import { idleFor } from '../../../src/motion/idle.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { bakePuppet } from '../../../src/stage/bake.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { doodleModel, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { animate, figureDocument, nodeNamed, readDocument } from '../../support/gltf.js';
import { atTimes, errorOf, expectNear, headingOf, positionOf, wrapDegrees } from '../../support/measure.js';
import { personClip, wave } from '../../support/person.js';
import { endToEnd, fork, line, staged, swing, turned } from '../../support/skeletons.js';
import { expectSound, isClosed, knifeAcross, piecesOf } from '../../support/sound.js';
import { madeUpSource } from '../../support/sources.js';

const TIMES = [0, 0.3, 0.6, 0.95];
const source = line('s', 2);
const CURLING = swing(source, { s1: 30, s2: 100 });
const ellipse = (cx, cy, rx, ry) =>
  range(61).map((i) => [cx + rx * Math.cos((Math.PI * i) / 30), cy + ry * Math.sin((Math.PI * i) / 30)]);
const namesAlong = (puppet, { path }) => path.map((joint) => puppet.joints()[joint].name);
const rightArm = (puppet) => namesAlong(puppet, limbsWithRole(puppet, 'arm')[1]);
const boxOf = (puppet) => boxOfVertices(puppet.mesh().positions);
const inkPoints = (puppet) =>
  puppet.model.parts.flatMap((part) => settledPaint(part).ink.flatMap(({ points }) => points));
const hasInkAt = (puppet, [x, y]) => inkPoints(puppet).some((point) => Math.hypot(point[0] - x, point[1] - y) < 3);

describe('a cut', () => {
  test('that misses, or stops in the flesh, changes nothing', () => {
    const { stage, puppet } = stagedDoodle('biped');
    const { model } = puppet;
    expect(puppet.cut([900, 0], [900, 100])).toEqual([]);
    expect(puppet.cut([-400, 20], [0, 20])).toEqual([]);
    expect(puppet.cut([5, 5], [5, 5])).toEqual([]);
    expect(puppet.model).toBe(model);
    stage.undo();
    expect(stage.puppets).toEqual([]);
  });

  test('through four legs gives five closed puppets, in one undo step', () => {
    const { stage, puppet } = stagedDoodle('quadruped');
    const y = boxOf(puppet).bottom - 45;
    const pieces = puppet.cut([-400, y], [400, y]);
    expect(pieces).toHaveLength(5);
    expect(pieces[0]).toBe(puppet);
    for (const piece of pieces) {
      expectSound(piece);
      expect([isClosed(piece.mesh()), piecesOf(piece.mesh())]).toEqual([true, 1]);
      expect(piece === puppet ? y - boxOf(piece).bottom : boxOf(piece).top - y).toBeGreaterThan(-1);
    }
    stage.undo();
    expect(stage.puppets).toEqual([puppet]);
    expect(errorOf(() => pieces[1].joints()).code).toBe('gone');
  });

  test('rounds its corners, and inks the new edge', () => {
    const puppet = createStage().add(modelFromStrokes([ellipse(0, 0, 200, 30)]));
    const pieces = puppet.cut([40, -99], [40, 99]);
    const right = pieces.find((piece) => boxOf(piece).right > 100);
    const { positions } = right.mesh();
    const nearCorner = range(positions.length / 3).some(
      (v) => Math.hypot(positions[3 * v] - 40, positions[3 * v + 1] - 29) < 4,
    );
    expect(nearCorner).toBe(false);
    expect(hasInkAt(right, [40, 0])).toBe(true);
    expect(hasInkAt(right, [-200, 0])).toBe(false);
  });

  test('lands where a bent, playing limb is seen, and not where it is at rest', () => {
    const { stage, puppet } = stagedDoodle('biped');
    const [shoulder, elbow, hand] = rightArm(puppet);
    puppet.play(swing(line('s', 1), { s1: -50 }), {
      mapping: [{ from: ['s0', 's1'], to: [shoulder, hand] }],
      loop: false,
    });
    const atRest = knifeAcross(puppet, hand, 0.5, 25);
    puppet.bend(elbow, -0.5);
    stage.seek(1);
    const seen = positionOf(puppet, hand);
    expect(puppet.cut(...atRest)).toEqual([]);
    expectNear(positionOf(puppet.cut(...knifeAcross(puppet, hand, 0.5, 30))[1], hand), seen);
  });

  test.each([
    ['through a joint', (puppet) => knifeAcross(puppet, rightArm(puppet)[1], 1)],
    ['through a fork', (puppet) => [-500, 500].map((x) => [x, puppet.joints()[0].position[1]])],
    ['along the spine', (puppet) => [-500, 500].map((y) => [puppet.joints()[0].position[0], y])],
    ['that shaves off a sliver', (puppet) => [-500, 500].map((y) => [boxOf(puppet).right - 4, y])],
    ['that shaves off a hair', (puppet) => [-500, 500].map((y) => [boxOf(puppet).right - 0.05, y])],
  ])('%s gives valid puppets', (_, knife) => {
    const { stage, puppet } = stagedDoodle('biped');
    puppet.play(personClip(wave(1)));
    puppet.liveliness = 0;
    stage.seek(0);
    expect(puppet.cut(...knife(puppet)).length).toBeGreaterThan(0);
    stage.advance(0.5);
    for (const piece of stage.puppets) {
      expectSound(piece);
      expect(isClosed(piece.mesh())).toBe(true);
    }
  });

  test('caps a mesh that was not drawn', () => {
    const { puppet } = staged(line('j', 3));
    const pieces = puppet.cut([50, -99], [50, 99]);
    expect(pieces.map((piece) => isClosed(piece.mesh()))).toEqual([true, true]);
    expect(boxOf(pieces[0]).right).toBeLessThan(58);
    expect(boxOf(pieces[1]).left).toBeGreaterThan(42);
  });

  test('gives each part its share of the motion, and joints added later stay within it', () => {
    const { stage, puppet } = staged(line('j', 6));
    puppet.play(CURLING, { mapping: endToEnd(source, line('j', 6)), loop: false });
    const before = atTimes(stage, TIMES, () => [headingOf(puppet, 'j3'), headingOf(puppet, 'j6')]);
    stage.seek(0.3);
    const [, end] = puppet.cut(...knifeAcross(puppet, 'j3'));
    end.insertJoint('j5', 0.5);
    expectNear(
      atTimes(stage, TIMES, () => [headingOf(end, 'j3'), headingOf(end, 'j6')]),
      before,
      0.1,
    );
  });

  test('during a live performance leaves both sides following it, until it ends', () => {
    const { stage, puppet } = staged(line('j', 4));
    const live = madeUpSource(source);
    const performance = puppet.perform(live, { mapping: endToEnd(source, line('j', 4)) });
    live.show(turned(source, { s1: 10, s2: 40 }));
    stage.advance(0.1);
    const seen = positionOf(puppet, 'j4');
    const [, end] = puppet.cut(...knifeAcross(puppet, 'j3'));
    expectNear(positionOf(end, 'j4'), seen);
    live.show(turned(source, { s1: -20, s2: 75 }));
    stage.advance(0.1);
    expectNear([headingOf(puppet, 'j1'), headingOf(end, 'j4')], [-20, 75], 0.1);
    performance.end();
    expect(stage.world.liveTracks).toEqual([]);
  });
});

describe('a merge', () => {
  /** An egg with an eye, and a sausage with a spot whose left end touches it. */
  function eggAndSausage() {
    const stage = createStage();
    const egg = stage.add(modelFromStrokes([ellipse(0, 0, 90, 150), ellipse(-30, -70, 10, 10)], { fill: 0xff0000 }));
    const whole = stage.add(modelFromStrokes([ellipse(100, 40, 190, 22), ellipse(220, 40, 6, 6)], { fill: 0x0000ff }));
    const sausage = whole.cut([80, 0], [80, 90]).find((piece) => boxOf(piece).right > 200);
    for (const piece of stage.puppets) if (piece !== egg && piece !== sausage) piece.remove();
    const joint = sausage.joints().toSorted((a, b) => a.position[0] - b.position[0])[0].name;
    return { stage, egg, sausage, at: { joint, onto: egg.joints()[0].name, bridge: true } };
  }

  test('welds into one closed mesh with no line across it, and paint stays where it was', () => {
    const { stage, egg, sausage, at } = eggAndSausage();
    const oldRim = [90 * Math.sqrt(1 - (40 / 150) ** 2), 40];
    egg.merge(sausage, at);
    expect(stage.puppets).toEqual([egg]);
    expect([isClosed(egg.mesh()), piecesOf(egg.mesh())]).toEqual([true, 1]);
    expect([[-20, -70], [226, 40], [-90, 0], oldRim].map((point) => hasInkAt(egg, point))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    const { fill, patches } = egg.model.parts[0].paint;
    expect([fill, ...patches.map(({ colour }) => colour)]).toEqual([0xff0000, 0x0000ff]);
    expect(Math.min(...patches[0].rings.flat().map(([x]) => x))).toBeGreaterThan(70);
  });

  test('changes weights only near the graft', () => {
    const { egg, sausage, at } = eggAndSausage();
    const heldAt = ({ model }, point) => {
      const holds = weigherOf(model.parts[0])(point);
      return bonesOf(model.skeleton)
        .slice(1, egg.joints().length)
        .flatMap(({ name, driver }) => (holds.get(driver) > 0.05 ? [[name, holds.get(driver)]] : []));
    };
    const points = [
      [0, -100],
      [-60, 0],
      [0, 120],
      [30, -40],
    ];
    const before = points.map((point) => heldAt(egg, point));
    const tip = Math.max(...sausage.joints().map(({ position }) => position[0]));
    egg.merge(sausage, at);
    const after = points.map((point) => heldAt(egg, point));
    expect(after.map((holds) => holds.map(([name]) => name))).toEqual(
      before.map((holds) => holds.map(([name]) => name)),
    );
    expectNear(
      after.flat().map(([, weight]) => weight),
      before.flat().map(([, weight]) => weight),
      0.03,
    );
    expectNear(Math.max(...egg.joints().map(({ position }) => position[0])), tip);
  });

  test.each([
    ['front', -1],
    ['behind', 1],
  ])('layered in %s keeps both meshes as they were', (layer, depth) => {
    const { egg, sausage, at } = eggAndSausage();
    const paints = [egg, sausage].map(({ model }) => model.parts[0].paint);
    egg.merge(sausage, { ...at, layer });
    expect(egg.model.parts.map((part) => [part.paint, part.depth])).toEqual([
      [paints[0], 0],
      [paints[1], depth],
    ]);
    egg.setDepth(1, -depth);
    expect(egg.model.parts[1].depth).toBe(-depth);
  });

  test.each([
    ['onto a joint', {}, 5, [120, 0, 0]],
    ['onto a bone, which it splits', { fraction: 0.5 }, 6, [90, 0, 0]],
    ['by a new bone', { bridge: true }, 6, [0, 70, 0]],
  ])('%s', (_, way, count, start) => {
    const { stage, puppet } = staged(line('a', 2));
    const part = stage.add(modelFromSkeleton(line('b', 2)));
    part.move([0, 70]);
    puppet.merge(part, { joint: 'b0', onto: 'a2', ...way });
    expect(puppet.joints()).toHaveLength(count);
    expectNear(positionOf(puppet, 'b1'), [start[0] + 60, start[1], 0]);
  });

  test('of a branched part by a tip keeps the motion of every branch, under layered tracks and later edits', () => {
    const { stage, puppet: host } = staged(line('a', 1));
    host.play(swing(line('s', 1), { s1: 60 }), { mapping: endToEnd(line('s', 1), line('a', 1)), loop: false });
    const part = stage.add(modelFromSkeleton(fork()));
    part.play(swing(fork(), { chest: 25, leftElbow: -40, rightHand: 70 }), { loop: false });
    part.play(CURLING, { mapping: [{ from: ['s0', 's2'], to: ['chest', 'leftHand'] }], loop: false, weight: 0.6 });
    const headings = (puppet) => {
      const [root, chest] = ['root', 'chest'].map((name) => positionOf(puppet, name));
      return [
        (Math.atan2(chest[1] - root[1], chest[0] - root[0]) * 180) / Math.PI,
        headingOf(puppet, 'rightElbow'),
        headingOf(puppet, 'rightHand'),
      ];
    };
    const before = atTimes(stage, TIMES, () => headings(part));
    stage.seek(0.6);
    host.merge(part, { joint: 'leftHand', onto: 'a1' });
    const errors = () =>
      atTimes(stage, TIMES, () => headings(host)).flatMap((pose, t) =>
        pose.map((angle, i) => wrapDegrees(angle - before[t][i] - 60 * (TIMES[t] - 0.6))),
      );
    expectNear(errors(), new Array(12).fill(0), 0.1);
    host.insertJoint('leftElbow', 0.5);
    expectNear(errors(), new Array(12).fill(0), 0.1);
  });

  test('renames only on a clash', () => {
    const { stage, puppet } = staged(line('j', 2));
    puppet.merge(stage.add(modelFromSkeleton(line('j', 3))), { joint: 'j0', onto: 'j2' });
    expect(puppet.joints().map(({ name }) => name)).toEqual(['j0', 'j1', 'j2', 'j1b', 'j2b', 'j3']);
  });
});

test('a waving arm is cut off, copied, and both are grafted on another creature, where both go on waving', () => {
  const { stage, puppet: bear } = stagedDoodle('biped');
  const dog = stage.add(doodleModel('quadruped'));
  const [shoulder, elbow, hand] = rightArm(bear);
  bear.play(CURLING, { mapping: [{ from: ['s0', 's2'], to: [shoulder, hand] }] });
  const bendOf = (puppet, [a, b]) => wrapDegrees(headingOf(puppet, b) - headingOf(puppet, a));
  const waving = atTimes(stage, TIMES, () => bendOf(bear, [elbow, hand]));
  expect(Math.max(...waving) - Math.min(...waving)).toBeGreaterThan(20);
  const [, arm] = bear.cut(...knifeAcross(bear, elbow, 0.4, 35));
  const parts = [arm, arm.copy({ mirror: true })];
  const legs = limbsWithRole(dog, 'leg').map((leg) => namesAlong(dog, leg)[0]);
  for (const [i, part] of parts.entries()) dog.merge(part, { joint: part.joints()[0].name, onto: legs.at(i - 1) });
  expectNear(
    atTimes(stage, TIMES, () => bendOf(dog, [elbow, hand])),
    waving,
    0.1,
  );
  expectNear(
    atTimes(stage, TIMES, () => -bendOf(dog, [`${elbow}b`, `${hand}b`])),
    waving,
    0.1,
  );
});

test.each([
  ['impossible', 'other', ({ puppet }) => puppet.merge(puppet, { joint: 'j0', onto: 'j1' })],
  ['bad-argument', 'other', ({ puppet }) => puppet.merge(staged(line('k', 1)).puppet, { joint: 'k0', onto: 'j1' })],
  ['gone', 'at.joint', ({ puppet, other }) => puppet.merge(other, { joint: 'nose', onto: 'j1' })],
  ['gone', 'at.onto', ({ puppet, other }) => puppet.merge(other, { joint: 'k0', onto: 'nose' })],
  [
    'bad-argument',
    'at.fraction',
    ({ puppet, other }) => puppet.merge(other, { joint: 'k0', onto: 'j1', fraction: Number.NaN }),
  ],
  ['bad-argument', 'at.fraction', ({ puppet, other }) => puppet.merge(other, { joint: 'k0', onto: 'j1', fraction: 1 })],
  ['bad-argument', 'at.layer', ({ puppet, other }) => puppet.merge(other, { joint: 'k0', onto: 'j1', layer: 'top' })],
  ['bad-argument', 'to[1]', ({ puppet }) => puppet.cut([0, 0], [0, Number.NaN])],
  ['impossible', 'limb', ({ puppet }) => puppet.remove({ limb: 'j1' })],
  ['gone', 'limb', ({ puppet }) => puppet.copy({ limb: 'nose' })],
  ['bad-argument', 'factor', ({ puppet }) => puppet.scale(0)],
  ['bad-argument', 'by[0]', ({ puppet }) => puppet.move([Number.NaN, 0])],
  ['bad-argument', 'part', ({ puppet }) => puppet.setDepth(4, 0)],
  [
    'impossible',
    'stroke',
    ({ puppet }) =>
      puppet.grow([
        [500, 500],
        [600, 600],
      ]),
  ],
  [
    'impossible',
    'stroke',
    ({ puppet }) =>
      puppet.redraw([
        [0, 0],
        [60, 0],
      ]),
  ],
])('%s %s is refused, and the stage and its history are as they were', (code, argument, call) => {
  const { stage, puppet } = staged(line('j', 2));
  const other = stage.add(modelFromSkeleton(line('k', 1)));
  puppet.bend('j1', 0.1);
  stage.undo();
  const { model } = puppet;
  expect(errorOf(() => call({ puppet, other }))).toMatchObject({ name: 'AniMeshError', code, argument });
  expect([stage.puppets, puppet.model, stage.canRedo]).toEqual([[puppet, other], model, true]);
});

test('an idle part on a waving creature does not cut its export short', () => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(CURLING, {
    mapping: [{ from: ['s0', 's2'], to: [rightArm(puppet)[0], rightArm(puppet)[2]] }],
    speed: 0.2,
  });
  const part = stage.add(doodleModel('snake'));
  part.play(idleFor(part.model));
  puppet.merge(part, { joint: 'root', onto: 'root', layer: 'behind' });
  const { clip } = bakePuppet(stateOf(puppet));
  expect((clip.frameCount - 1) / clip.fps).toBeCloseTo(5);
});

test.each([
  ['an arm comes off', (puppet) => puppet.sever(rightArm(puppet)[1])],
  ['the trunk is cut', (puppet, y) => puppet.cut([-300, y - 20], [300, y - 20])],
])('nothing jumps when %s in a dance that squashes and sways', (_, edit) => {
  const { stage, puppet } = stagedDoodle('biped');
  puppet.play(starterMotion('dance', puppet));
  stage.seek(0.45);
  const before = new Map(puppet.joints().map((joint) => [joint.name, joint.position]));
  edit(puppet, puppet.joints()[0].position[1]);
  expect(stage.puppets.length).toBeGreaterThan(1);
  const kept = stage.puppets.flatMap((side) => side.joints().slice(1)).filter(({ name }) => before.has(name));
  expectNear(
    kept.map(({ position }) => position),
    kept.map(({ name }) => before.get(name)),
    0.5,
  );
});

test('a severed part keeps the size that a scale above it gave it', async () => {
  const document = figureDocument();
  const size = nodeNamed(document, 'chest').getScale();
  animate(document, 'swell', [['chest', 'scale', [0, 1], [size, size.map((side) => 1.5 * side)]]]);
  const { model, clips } = await readDocument(document);
  const stage = createStage();
  const puppet = stage.add(model);
  puppet.play(clips[1], { loop: false });
  stage.seek(1);
  const before = new Map(puppet.joints().map(({ name, position }) => [name, position]));
  const kept = puppet.sever('forearm.L').joints().slice(1);
  expect(kept.length).toBeGreaterThan(1);
  expectNear(
    kept.map(({ position }) => position),
    kept.map(({ name }) => before.get(name)),
    0.5,
  );
});
