import { describe, expect, test, vi } from 'vitest';
import { range } from '../../../systems/kinematics/scalar.ts';
import { errorOf, expectNear, headingOf } from '../../support/measure.js';
import { endToEnd, line, staged, swing } from '../../support/skeletons.js';
import { madeUpSource } from '../../support/sources.js';

const [source, target] = [line('s', 1), line('t', 2)];
const clip = swing(source, { s1: 100 });

function playing() {
  const { stage, puppet } = staged(target);
  return { stage, puppet, track: puppet.play(clip, { mapping: endToEnd(source, target) }) };
}

describe('the loop', () => {
  test('runs whole ticks, and keeps the rest', () => {
    const { stage } = playing();
    stage.advance(0.75 / 60);
    expect([stage.time, stage.world.clock.between]).toEqual([0, 0.75]);
    stage.advance(0.75 / 60);
    expectNear([stage.time * 60, stage.world.clock.between], [1, 0.5], 1e-9);
  });

  test('a seek drops the rest, and ticks go on from there', () => {
    const { stage } = playing();
    stage.advance(0.9 / 60);
    stage.seek(0.205);
    stage.advance(0.1 + 0.5 / 60);
    expect(stage.time).toBeCloseTo(0.305, 9);
  });

  test('after a stall it runs few ticks, and clips are still in time', () => {
    const { stage, puppet } = playing();
    const onTick = vi.fn();
    stage.addSystem(onTick);
    puppet.perform({ joints: source, latest: () => null });
    stage.advance(3600.25);
    expect(onTick.mock.calls.length).toBeLessThanOrEqual(60);
    expectNear([stage.time, headingOf(puppet, 't2')], [3600.25, 25]);
  });

  test('time does not run backwards', () => {
    const { stage } = playing();
    stage.advance(-1);
    expect(stage.time).toBe(0);
  });

  test('views get the last two ticks, and only one pose after a seek', () => {
    const { stage } = playing();
    const { Skin } = stage.world.components;
    stage.advance(0.2);
    const before = Skin.palette.slice();
    stage.advance(1 / 60);
    expect(Skin.previousPalette).toEqual(before);
    expect(Skin.palette).not.toEqual(before);
    stage.seek(0.7);
    expect(Skin.previousPalette).toEqual(Skin.palette);
  });
});

describe('history', () => {
  test('a gesture is one step', () => {
    const { stage, puppet } = staged(target);
    const gesture = stage.beginGesture();
    for (const _ of range(5)) puppet.bend('t2', Math.PI / 10);
    stage.add(puppet.model);
    expect(errorOf(() => stage.beginGesture()).code).toBe('impossible');
    gesture.commit();
    gesture.cancel();
    stage.undo();
    expectNear([headingOf(puppet, 't2'), stage.puppets.length], [0, 1]);
    stage.redo();
    expectNear([headingOf(puppet, 't2'), stage.puppets.length], [90, 2]);
  });

  test('a cancelled or empty gesture leaves no step, and keeps what can be redone', () => {
    const { stage, puppet } = staged(target);
    const rest = puppet.joints();
    puppet.bend('t1', 1);
    stage.undo();
    const gesture = stage.beginGesture();
    puppet.insertJoint('t2', 0.5);
    puppet.remove();
    gesture.cancel();
    stage.beginGesture().commit();
    expect([puppet.joints(), stage.canRedo]).toEqual([rest, true]);
    stage.undo();
    expect([stage.puppets, stage.canUndo]).toEqual([[], false]);
  });

  test('undo ends an open gesture, and takes it back', () => {
    const { stage, puppet } = staged(target);
    stage.beginGesture();
    puppet.bend('t1', 1);
    stage.undo();
    expectNear(headingOf(puppet, 't1'), 0);
    expect(stage.canRedo).toBe(true);
  });

  test('a new edit drops what could be redone', () => {
    const { stage, puppet } = playing();
    stage.undo();
    puppet.bend('t1', 1);
    stage.redo();
    expect(puppet.tracks).toEqual([]);
  });

  test('a puppet comes back at its own depth', () => {
    const { stage, puppet } = staged(target);
    const front = stage.add(puppet.model);
    puppet.remove();
    stage.undo();
    expect(stage.puppets.map(({ id }) => id)).toEqual([puppet.id, front.id]);
  });

  test('what gameplay wrote survives edits and undo', () => {
    const { stage, puppet } = playing();
    puppet.liveliness = 0.5;
    puppet.insertJoint('t1', 0.5);
    stage.undo();
    expect(puppet.liveliness).toBe(0.5);
  });

  test('listeners hear of edits, undo and redo, until they stop', () => {
    const { stage, puppet } = playing();
    const listener = vi.fn();
    const stop = stage.onChange(listener);
    puppet.bend('t1', 1);
    stage.advance(1);
    stage.undo();
    stage.redo();
    stop();
    stage.undo();
    expect(listener).toHaveBeenCalledTimes(3);
  });
});

test('handles throw while their puppet is gone, and work again after an undo', () => {
  const { stage, puppet, track } = playing();
  const calls = [
    ...['model', 'tracks', 'liveliness'].map((name) => () => puppet[name]),
    ...['clip', 'mapping', 'travel'].map((name) => () => track[name]),
    () => puppet.joints(),
    () => puppet.mesh(),
    () => puppet.match(source),
    () => puppet.play(clip),
    () => puppet.perform(madeUpSource(source)),
    () => puppet.bend('t1', 1),
    () => puppet.insertJoint('t1', 0.5),
    () => puppet.removeJoint('t1'),
    () => track.setTravel(true),
    () => track.remove(),
    () => puppet.remove(),
  ];
  puppet.remove();
  expect(calls.map((call) => errorOf(call)?.code)).toEqual(calls.map(() => 'gone'));
  stage.undo();
  expect(calls.map(errorOf)).toEqual(calls.map(() => undefined));
});

test('a mapping is copied, so that the caller can reuse it', () => {
  const { stage, puppet } = staged(target);
  const mapping = endToEnd(source, target);
  const track = puppet.play(clip, { mapping });
  mapping[0].to[1] = 't1';
  track.setTravel(true);
  stage.seek(0.5);
  expect(track.mapping).toMatchObject(endToEnd(source, target));
});
