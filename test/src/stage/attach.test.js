import { expect, test } from 'vitest';
import { openStage, readAsset, saveStage, writeGlb } from '../../../src/formats/index.ts';
import { attachmentFault } from '../../../src/formats/project/agreement.ts';
import { createStage, modelFromSkeleton } from '../../../src/index.ts';
import { bakePuppet } from '../../../src/stage/bake.ts';
import { contentsOf, replaceContents } from '../../../src/stage/contents.ts';
import { carriersOfPuppet, stateOf } from '../../../src/stage/puppet.ts';
import { atTimes, errorOf, expectNear, headingOf, positionOf, positionsOf } from '../../support/measure.js';
import { line } from '../../support/skeletons.js';

const stick = (stage, prefix, [x, y], bones = 1, length = 20) =>
  stage.add(
    modelFromSkeleton(
      line(prefix, bones, length).map((joint) => ({ ...joint, position: [x + joint.position[0], y, 0] })),
    ),
  );
const flat = (puppet, name) => positionOf(puppet, name).slice(0, 2);

/** An arm of 120 swings down by a quarter turn in a second. The riders come first, so the stage's order is the wrong one. */
function carried() {
  const stage = createStage();
  const [feather, hat, arm] = [
    stick(stage, 'f', [160, 0]),
    stick(stage, 'h', [130, 0]),
    stick(stage, 't', [0, 0], 2, 120),
  ];
  arm.curve('joint', 't1').set(0, { time: 0, interpolation: 'linear' });
  arm.curve('joint', 't1').set(Math.PI / 2, { time: 1 });
  hat.attach(arm, 't2');
  feather.attach(hat, 'h1');
  const riders = () => [hat, feather].map(positionsOf);
  return { stage, arm, hat, feather, riders };
}

test('a chain of riders follows place and turn, in a tick, a seek and after an edit of the carrier', () => {
  const { stage, arm, hat, feather, riders } = carried();
  const DOWN = [0, 130, 0, 0, 150, 0, 0, 160, 0, 0, 180, 0];
  for (let tick = 0; tick < 60; tick++) stage.advance(1 / 60);
  expectNear(riders(), DOWN);
  expectNear(atTimes(stage, [0, 1], riders)[1], DOWN);
  arm.bend('t2', -Math.PI / 2);
  arm.move([5, 7]);
  expectNear([flat(hat, 'h0'), flat(feather, 'f1')], [75, 67, 125, 67]);
  stage.undo();
  stage.undo();
  expectNear(riders(), DOWN);
  expect(feather.attachment).toEqual({ carrier: hat, joint: 'h1' });
});

test('nothing jumps on attaching, changing seats or letting go, and its own motion goes on', () => {
  const { stage, arm, hat, feather, riders } = carried();
  hat.curve('joint', 'h1').set(0, { time: 0.5 });
  hat.curve('joint', 'h1').set(Math.PI / 2, { time: 2 });
  stage.seek(0.5);
  const seen = riders();
  for (const edit of [() => hat.attach(arm, 't1'), () => hat.letGo(), () => hat.attach(arm, 't2'), () => hat.letGo()]) {
    edit();
    expectNear(riders(), seen);
  }
  stage.seek(2);
  expectNear(positionOf(hat, 'h0'), seen[0][0]);
  expectNear([headingOf(hat, 'h1'), headingOf(feather, 'f1')], [135, 135]);
});

test('a circle is refused, by a call and in a file', () => {
  const { stage, arm, feather } = carried();
  expect(errorOf(() => arm.attach(feather, 'f0'))).toMatchObject({ code: 'impossible', message: /circle/ });
  expect(errorOf(() => arm.attach(arm, 't0')).code).toBe('impossible');
  expect(errorOf(() => arm.attach(stick(createStage(), 'x', [0, 0]), 'x0')).argument).toBe('carrier');
  expect(arm.attachment).toBeUndefined();
  const { puppets } = contentsOf(stage);
  const attachment = { ...puppets[0].attachment, carrier: feather.id, joint: 'f0' };
  expect(attachmentFault(puppets)).toBeUndefined();
  expect(attachmentFault(puppets.with(2, { ...puppets[2], attachment }))).toMatch(/circle/);
  expect(attachmentFault(puppets.slice(0, 2))).toMatch(/no such puppet/);
});

const EDITS = {
  'is cut': [({ arm }) => arm.cut([-50, 80], [80, -50 + 130]), 't2', false],
  'loses the limb to a new puppet': [({ arm }) => arm.sever('t2'), 't2', false],
  'loses the limb': [({ arm }) => arm.remove({ limb: 't2' }), 't1', true],
  'loses the joint': [({ arm }) => arm.removeJoint('t2'), 't1', true],
  'gains a joint': [({ arm }) => arm.insertJoint('t2', 0.5), 't2', true],
  'is copied': [({ arm }) => arm.copy(), 't2', true],
  'is removed': [({ arm }) => arm.remove(), undefined, false],
};
test.each(Object.keys(EDITS))('when the carrier %s its riders stay put, and undo seats them again', (name) => {
  const scene = carried();
  const { stage, arm, hat, riders } = scene;
  const [edit, joint, sameCarrier] = EDITS[name];
  const before = atTimes(stage, [0, 0.8], riders);
  edit(scene);
  expectNear(riders(), before[1]);
  expect([hat.attachment?.joint, hat.attachment?.carrier === arm]).toEqual([joint, sameCarrier]);
  stage.undo();
  expectNear(atTimes(stage, [0, 0.8], riders), before);
});

test('it goes along when its carrier is merged, even under new names, or mirrored', () => {
  const { stage, arm, hat, feather } = carried();
  stage.seek(1);
  const host = stick(stage, 't', [200, 0], 2, 100);
  host.merge(arm, { joint: 't0', onto: 't2' });
  expect(hat.attachment.carrier).toBe(host);
  expectNear(
    atTimes(stage, [1, 0], () => flat(hat, 'h1')),
    [300, 150, 450, 0],
  );
  host.mirror();
  expectNear(
    atTimes(stage, [1, 0], () => flat(feather, 'f1')),
    [100, 180, -80, 0],
  );
});

test('a rider may be merged with its carrier, either way round', () => {
  for (const way of [0, 1]) {
    const { stage, arm, feather, hat } = carried();
    stage.seek(1);
    if (way) arm.merge(hat, { joint: 'h0', onto: 't2', bridge: true });
    else feather.merge(arm, { joint: 't2', onto: 'f0', bridge: true });
    expectNear([flat(feather, 'f1'), flat(way ? arm : hat, 'h1')], [0, 180, 0, 150]);
  }
});

test('edits of a rider apply where it is seen, and a copy rides along', () => {
  const { stage, hat, feather } = carried();
  stage.seek(1);
  hat.move([10, 0]);
  expectNear(flat(hat, 'h0'), [10, 130]);
  hat.moveJoint('h1', [14, 148]);
  expectNear(flat(hat, 'h1'), [14, 148]);
  feather.reach('f0', [50, 50]);
  feather.reach('f1', [70, 50]);
  expectNear(positionsOf(feather), [50, 50, 0, 70, 50, 0]);
  const copy = feather.copy();
  stage.seek(0.3);
  expectNear(positionsOf(copy), positionsOf(feather));
});

test('it is saved, and opens under new ids', async () => {
  const { stage, riders } = carried();
  const seen = atTimes(stage, [0.4], riders);
  const used = carried().stage;
  const opened = await openStage(await saveStage(stage));
  replaceContents(used, contentsOf(opened));
  for (const each of [opened, used]) {
    const [feather, hat, arm] = each.puppets;
    expect(hat.attachment.carrier).toBe(arm);
    expectNear(
      atTimes(each, [0.4], () => [hat, feather].map(positionsOf)),
      seen,
    );
  }
});

test('a rider with no tracks of its own is baked as it is carried', async () => {
  const { feather } = carried();
  const { clip } = bakePuppet(stateOf(feather), undefined, carriersOfPuppet(feather));
  expectNear(clip.channels[0].translation.slice(-3), [0, 160, 0]);
  const { model, clips } = await readAsset(await writeGlb(feather), 'feather.glb');
  const stage = createStage();
  const read = stage.add(model);
  read.play(clips[0], { loop: false });
  const [first, last] = atTimes(stage, [0, 1], () => headingOf(read, 'f1'));
  expectNear(last - first, 90, 0.1);
});
