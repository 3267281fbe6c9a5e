import { query } from 'bitecs';
import { expect, test } from 'vitest';
import { FIRST_CAPACITY } from '../../components/store.ts';
import { createStage, modelFromSkeleton } from '../../src/index.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { expectNear, headingOf } from '../support/measure.js';
import { endToEnd, line, staged, swing, turned } from '../support/skeletons.js';
import { madeUpSource } from '../support/sources.js';

const [source, target] = [line('s', 1), line('t', 6)];
const mapping = endToEnd(source, target);
const model = modelFromSkeleton(target);

test('joints, offsets and tracks are components on entities', () => {
  const { stage, puppet } = staged(target);
  puppet.play(swing(source, { s1: 10 }), { mapping });
  const { Joint, ModelingOffset, PerformanceTrack } = stage.world.components;
  expect(query(stage.world.skeletons, [Joint, ModelingOffset])).toHaveLength(model.skeleton.length);
  expect(query(stage.world, [PerformanceTrack])).toHaveLength(1);
  puppet.remove();
  expect(query(stage.world.skeletons, [Joint])).toHaveLength(0);
  expect(query(stage.world, [PerformanceTrack])).toHaveLength(0);
});

test('columns grow under playing puppets and a running take', () => {
  const { stage, puppet } = staged(target);
  const live = madeUpSource(source);
  const performance = puppet.perform(live, { mapping });
  performance.record();
  live.show(turned(source, { s1: -30 }));
  const crowd = range(100).map((i) => {
    const other = stage.add(model);
    other.play(swing(source, { s1: i }), { mapping, loop: false });
    stage.advance(1 / 60);
    return other;
  });
  expect(stage.world.capacity).toBeGreaterThan(FIRST_CAPACITY);
  expect(stage.world.skeletons.capacity).toBeGreaterThan(2 * FIRST_CAPACITY);
  expectNear(
    crowd.map((other) => headingOf(other, 't6')),
    range(100),
  );
  expect(performance.keep().clip.frameCount).toBe(100);
  expectNear(headingOf(puppet, 't6'), -30);
});

test('entities are recycled, and bring nothing of their past', () => {
  const { stage, puppet } = staged(target);
  const rest = puppet.joints();
  for (const _ of range(100)) {
    const other = stage.add(model);
    other.play(swing(source, { s1: 50 }), { mapping });
    other.perform(madeUpSource(source), { mapping }).record();
    other.bend('t2', 1);
    other.liveliness = 0.5;
    stage.advance(0.05);
    other.remove();
  }
  const fresh = stage.add(model);
  expect(fresh.perform(madeUpSource(source)).recordedSeconds).toBeUndefined();
  stage.advance(0.05);
  expect([fresh.joints(), fresh.liveliness]).toEqual([rest, 1]);
  expect([stage.world.capacity, stage.world.skeletons.capacity]).toEqual([FIRST_CAPACITY, FIRST_CAPACITY]);
});

test('two stages share nothing, though their entities have the same ids', () => {
  const clip = swing(source, { s1: 100 });
  const [first, second] = [createStage(), createStage()];
  const puppets = [first, second].map((stage) => stage.add(model));
  for (const puppet of puppets) puppet.play(clip, { mapping });
  first.advance(0.2);
  second.advance(0.7);
  expectNear(
    puppets.map((puppet) => headingOf(puppet, 't6')),
    [20, 70],
  );
  second.undo();
  expectNear(
    puppets.map((puppet) => headingOf(puppet, 't6')),
    [20, 0],
  );
});
