import { expect, test } from 'vitest';
import { boxOfModel } from '../../../systems/kinematics/box.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { measureExtent, outpostsOf } from '../../../systems/render/extent.ts';
import { EYE } from '../../../systems/render/eye-look.ts';
import { GAZE_LID, GAZE_X, gazeAt } from '../../../systems/render/gaze.ts';
import { inkField, redrawInk } from '../../../systems/render/ink-field.ts';
import { INK_COLOUR } from '../../../systems/render/paint-pixels.ts';
import { rasterOver } from '../../../systems/render/pixels.ts';
import { doodleModel, stagedDoodle } from '../../support/doodles.js';
import { BLUE, colours, PLAIN, paintOf, path, RED, ring } from '../../support/paint.js';

test('an export has fill, even-odd patches in order, ink and open eyes, from the bottom up', () => {
  const at = colours({
    box: { left: -100, top: -100, right: 100, bottom: 100 },
    fill: PLAIN,
    patches: [
      { colour: RED, rings: [ring([0, 0], 60), ring([0, 0], 20)] },
      { colour: BLUE, rings: [path(40, -500, 500, -500, 500, 500, 40, 500)] },
    ],
    ink: [{ points: path(-90, 40, 90, 40), radii: [3, 3] }],
    eyes: [{ centre: [-70, 40], radius: 20, angle: 0 }],
  });
  expect([at(0, 0), at(39, 0), at(41, 0), at(99, -99), at(-80, -80)]).toEqual([PLAIN, RED, BLUE, BLUE, PLAIN]);
  expect([at(0, 40), at(-57, 40), at(-68, 42)]).toEqual([INK_COLOUR, EYE.white, INK_COLOUR]);
});

test('redrawing only what changed gives the field that drawing it all does', () => {
  const { puppet } = stagedDoodle('biped');
  const raster = rasterOver(paintOf(puppet).box, 256);
  const field = inkField(raster, paintOf(puppet).ink);
  for (const edit of [() => puppet.ink(path(-90, 30, 90, 50)), () => puppet.erase(path(0, -200, 30, 200), 9)]) {
    const before = paintOf(puppet).ink;
    edit();
    redrawInk(field, before, paintOf(puppet).ink);
    expect(Buffer.compare(field.data, inkField(raster, paintOf(puppet).ink).data)).toBe(0);
  }
});

test('eyes are mostly open, blink every few seconds, look both ways, and keep their own time', () => {
  const minute = (puppet, channel) =>
    range(3600).map((frame) => {
      const gaze = new Float32Array(4);
      gazeAt(gaze, puppet, { seconds: frame / 60 });
      return gaze[channel];
    });
  const shut = minute(1, GAZE_LID).map((lid) => lid > 0.99);
  const blinks = shut.filter((now, i) => now && !shut[i - 1]).length;
  expect(blinks).toBeGreaterThan(12);
  expect(blinks).toBeLessThan(40);
  expect(shut.filter(Boolean).length).toBeLessThan(0.08 * 3600);
  expect(Math.min(...minute(1, GAZE_X))).toBeLessThan(-0.8);
  expect(Math.max(...minute(1, GAZE_X))).toBeGreaterThan(0.8);
  expect(minute(2, GAZE_LID)).not.toEqual(minute(1, GAZE_LID));
});

test('the extent that the shadow follows is that of the skin', () => {
  const model = doodleModel('biped');
  const rows = Float32Array.from(model.skeleton.flatMap(() => [1, 0, 0, 50, 0, 1, 0, 0, 0, 0, 1, 0]));
  const [extent, box] = [{}, boxOfModel(model)];
  measureExtent(extent, outpostsOf(model), rows);
  for (const side of ['left', 'right']) expect(extent[side]).toBeCloseTo(box[side] + 50, 2);
  expect(extent.bottom).toBeCloseTo(box.bottom, 2);
});
