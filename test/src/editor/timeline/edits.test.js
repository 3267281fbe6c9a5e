import { describe, expect, test } from 'vitest';
import { bodyPartsOf, withPartToggled } from '../../../../src/editor/timeline/body-parts.ts';
import { addKey, moveKey, nudgeKey, removeKey } from '../../../../src/editor/timeline/key-edits.ts';
import {
  leverOf,
  raiseTrack,
  repeatTrack,
  setEndless,
  splitTrack,
  stretchTo,
} from '../../../../src/editor/timeline/track-edits.ts';
import { heightAt, profileOf } from '../../../../src/editor/timeline/track-shape.ts';
import { keyWeight, setWeight, weightAt } from '../../../../src/editor/timeline/weights.ts';
import { withBear } from './scene.js';

const ends = ({ from, to }) => [from, to].map((time) => Number(time.toFixed(4)) + 0);

describe('a drag', () => {
  test('is one undo step, and a key that it passes over is left alone', () => {
    const { editor, timeline, key, keyRow } = withBear();
    key(0, 1, 2);
    const [row, drag] = [keyRow(), timeline.beginDrag()];
    for (const to of [1.5, 2, 3]) drag.show(() => moveKey(timeline, row, 1, to));
    drag.finish();
    expect([keyRow().times, timeline.selectedKeyTime.value]).toEqual([[0, 2, 3], 3]);
    editor.undo();
    expect(keyRow().times).toEqual([0, 1, 2]);
  });

  test.each(['escape', 'undo'])('%s rolls it back, and it moves no more', (way) => {
    const { editor, timeline, play } = withBear();
    const [track, drag] = [play(1), timeline.beginDrag()];
    drag.show(() => track.move(2));
    expect(track.start).toBe(2);
    editor[way]();
    drag.show(() => track.move(3));
    drag.finish();
    expect(track.start).toBe(0);
  });

  test('stays where it last could, when it is pulled too far', () => {
    const { timeline, play } = withBear();
    const track = play(1);
    track.trim({ from: 0, to: 3 });
    const drag = timeline.beginDrag();
    for (const to of [2, -1]) drag.show(() => track.trim({ to }));
    drag.finish();
    expect(ends(track.span)).toEqual([0, 2]);
  });

  test('snaps to keys, ends, the playhead and frames, but not to itself, and not when that is off', () => {
    const { timeline, play, key } = withBear();
    key(0.51, 1.01);
    play(1).trim({ from: 2.01, to: 3.01 });
    timeline.toggle();
    timeline.seek(3.51);
    const snapped = [1.03, 1.99, 3.53, 1.51].map(timeline.snap);
    expect(snapped.map((time) => time.toFixed(3))).toEqual(['1.010', '2.010', '3.510', '1.500']);
    expect(1.01 + timeline.snapper([1.01])([1.01], 0.02)).toBeCloseTo(31 / 30, 6);
    // The far end of a bar meets the playhead.
    expect(timeline.snapper([2.01, 3.01])([2.01, 3.01], 0.48)).toBeCloseTo(0.5, 6);
    timeline.snapping.value = false;
    expect(timeline.snap(1.03)).toBe(1.03);
  });
});

describe('keys', () => {
  test('an arrow hops over a neighbour, and a new key keeps the curve’s value', () => {
    const { timeline, key, keyRow } = withBear();
    key(0, 1 / 30, 2);
    nudgeKey(timeline, keyRow(), 0, 1);
    expect(keyRow().times).toEqual([1 / 30, 2 / 30, 2]);
    const value = keyRow().curve.valueAt(1);
    addKey(timeline, keyRow(), 1);
    expect(keyRow().keys[2]).toMatchObject({ time: 1, value });
  });

  test('the selection goes to a neighbour of a removed key, lets go of a curve that is gone, and comes back with it', () => {
    const { editor, timeline, key, keyRow } = withBear();
    key(1, 2);
    removeKey(timeline, keyRow(), 2);
    expect([timeline.curveRow.value.curve.property, timeline.selectedKeyTime.value]).toEqual(['position', 1]);
    removeKey(timeline, keyRow(), 1);
    expect(timeline.curveRow.value).toBeUndefined();
    editor.undo();
    expect(timeline.curveRow.value.curve.keys).toHaveLength(1);
  });

  test('rows have plain names, and the scene’s are there too', () => {
    const { stage, timeline, puppet } = withBear();
    const arm = bodyPartsOf(puppet).find(({ label }) => label === 'Arm 2');
    puppet.curve('joint', arm.bones[1]).set(0.5);
    stage.scene.curve('camera.zoom').set(2);
    expect(timeline.rows.curves.value.map(({ label }) => label)).toEqual(['Arm 2, bone 2', 'Camera zoom']);
  });
});

describe('tracks', () => {
  test('play once, repeat, split, lower and stretch', () => {
    const { timeline, play, rowOf, puppet } = withBear();
    const track = play(1);
    expect(ends(rowOf(track))).toEqual([-Infinity, Infinity]);
    setEndless(timeline, rowOf(track), false, 1.4);
    expect(ends(rowOf(track))).toEqual([1, 2]);
    for (const to of [3, 4]) {
      repeatTrack(timeline, rowOf(track));
      expect(ends(rowOf(track))).toEqual([1, to]);
    }
    splitTrack(timeline, rowOf(track), 2.5);
    const second = timeline.selectedTrack.value;
    expect(ends(rowOf(second))).toEqual([2.5, 4]);
    raiseTrack(timeline, rowOf(second), -1);
    expect(puppet.tracks.map(({ id }) => id)).toEqual([second.id, track.id]);
    stretchTo(rowOf(second), leverOf(rowOf(second), timeline.view), 5.5);
    expect(ends(rowOf(second))).toEqual([2.5, 5.5]);
    expect(second.seconds).toBeCloseTo(2);
  });

  test('a split outside the track changes nothing, and says why', () => {
    const { editor, timeline, play, rowOf, puppet } = withBear();
    const track = play(1);
    track.repeat(1);
    splitTrack(timeline, rowOf(track), 3);
    expect([puppet.tracks.length, editor.notice.value.kind]).toEqual([1, 'problem']);
  });

  test('both sides of a cross-fade show it', () => {
    const { play, rowOf } = withBear();
    const [lower, upper] = [play(1), play(1)];
    lower.trim({ from: 0, to: 2 });
    upper.trim({ from: 1.25, to: 4 });
    expect(rowOf(lower).fadeOut).toBeCloseTo(0.75);
    expect(rowOf(upper).fadeIn).toBeCloseTo(0.75);
  });

  test('the small curve follows the motion, also backwards', () => {
    const { key, puppet, rowOf } = withBear();
    key(0, 2);
    const [track] = puppet.tracks;
    const heights = () => [-1, 0.5, 3].map((time) => heightAt(profileOf(rowOf(track).state), rowOf(track).state, time));
    expect(heights()).toEqual([0, expect.closeTo(0.25), 1]);
    track.reverse();
    expect(heights()).toEqual([1, expect.closeTo(0.75), 0]);
  });

  test('an edit leaves the rows of other puppets as they are', () => {
    const { timeline, play, puppet } = withBear();
    const track = play(1);
    puppet.copy();
    const before = timeline.rows.puppets.value;
    track.move(1);
    expect(timeline.rows.puppets.value.map((rows, i) => rows === before[i])).toEqual([false, true]);
  });
});

describe('a layer', () => {
  test('its first key of weight changes nothing, and from then on the slider sets keys', () => {
    const { timeline, play } = withBear();
    const track = play(1);
    timeline.toggle();
    setWeight(timeline, track, -0.5);
    keyWeight(timeline, track);
    timeline.seek(2);
    setWeight(timeline, track, 1.5);
    expect([0, 1, 2].map((time) => weightAt(track, time))).toEqual([-0.5, expect.closeTo(0.5), 1.5]);
  });

  test('its parts share out all bones, and a mask of all of them is none', () => {
    const { puppet } = withBear();
    const parts = bodyPartsOf(puppet);
    const names = puppet.joints().map(({ name }) => name);
    expect(parts.map(({ label }) => label)).toEqual(['Body', 'Arm 1', 'Arm 2', 'Head', 'Leg 1', 'Leg 2']);
    expect(parts.flatMap(({ bones }) => bones).sort()).toEqual(names.toSorted());
    const mask = withPartToggled(undefined, parts, parts[3]);
    expect(mask.toSorted()).toEqual(names.filter((name) => !name.startsWith('head')).sort());
    expect(withPartToggled(mask, parts, parts[3])).toBeUndefined();
  });
});
