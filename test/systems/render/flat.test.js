import { expect, test } from 'vitest';
import { atlasOf } from '../../../systems/render/flat/atlas.ts';
import { samplePicture } from '../../../systems/render/picture-pixels.ts';
import { createStreak } from '../../../systems/render/streak.ts';
import { doodleModel } from '../../support/doodles.js';

/** A model of parts that each show a picture, red on the left and blue on the right, at these u. */
function pictured(count, [width, height], us) {
  const model = doodleModel('snake');
  const data = new Uint8Array(4 * width * height).map((_, at) => {
    const isLeft = (at >> 2) % width < width / 2;
    return 255 * Number([isLeft, false, !isLeft, true][at % 4]);
  });
  const paint = { ...model.parts[0].paint, ink: [], eyes: [], picture: { width, height, data } };
  const part = { ...model.parts[0], paint, uvs: Float32Array.from(us.flatMap((u) => [u, 0.5])) };
  return { ...model, parts: Array(count).fill(part) };
}

function coloursOf(atlas, part) {
  const [uvs, sample] = [atlas.uvs[part].get(''), new Float32Array(4)];
  return Array.from({ length: uvs.length / 2 }, (_, i) => {
    samplePicture(atlas, uvs[2 * i], uvs[2 * i + 1], sample);
    return { '255,0,0': 'red', '0,0,255': 'blue' }[sample.slice(0, 3).map(Math.round).join()];
  });
}

test('a picture that repeats does so in the atlas too', () => {
  const atlas = atlasOf(pictured(1, [16, 16], [-0.75, -0.25, 0.25, 1.75]));
  expect(coloursOf(atlas, 0)).toEqual(['red', 'blue', 'red', 'blue']);
});

test('paints that would not fit a texture are made smaller', () => {
  const model = pictured(3, [8, 8], [0.25, 0.75]);
  const uvs = Float32Array.of(0.25, 0, 255.75, 256);
  const large = atlasOf({ ...model, parts: model.parts.map((part) => ({ ...part, uvs })) });
  expect(Math.max(large.width, large.height)).toBeLessThanOrEqual(4096);
  expect(large.uvs.flatMap((paints) => [...paints.get('')]).every((uv) => uv > 0 && uv < 1)).toBe(true);
});

test.each([30, 60, 144])('at %i Hz a streak reaches back by its seconds, and is gone after a seek', (rate) => {
  const points = Array.from({ length: 11 }, () => ({ x: 0, y: 0 }));
  const extend = createStreak(points, 0.37);
  for (let frame = 0; frame <= rate; frame++) extend((100 * frame) / rate, 5, frame / rate);
  for (const [i, { x, y }] of points.entries()) expect([x, y]).toEqual([expect.closeTo(100 - 3.7 * i, 6), 5]);
  extend(20, 7, 0.2);
  expect(points).toEqual(Array(11).fill({ x: 20, y: 7 }));
});
