import { WebIO } from '@gltf-transform/core';
import { describe, expect, test } from 'vitest';
import { likenessOf } from '../../../src/editor/thumbnails/likeness.ts';
import { writeGlb } from '../../../src/formats/index.ts';
import { decodePicture } from '../../../src/formats/picture/decode-picture.ts';
import { surfaceOf } from '../../../src/modeling/paint/surface.ts';
import { modelFromCutOut } from '../../../src/sketch/model-from-cut-out.ts';
import { cutOut } from '../../../src/sketch/picture/cut-out.ts';
import { leastBy, range } from '../../../systems/kinematics/scalar.ts';
import { distance } from '../../../systems/kinematics/vector.ts';
import { channelsOf } from '../../../systems/render/pixels.ts';
import { colours, paintOf, path, slab, staged } from '../../support/paint.js';
import { depthAt, pixelsOf, sprite } from '../../support/photos.js';

// Red and green say where in the picture a colour came from.
const figure = modelFromCutOut(cutOut(pixelsOf((x, y) => [x / 2, y / 2, 0, 255 * (depthAt(x, y) > 0)])));
const flat = modelFromCutOut(cutOut(sprite()));

/** Reads the colour that is seen at a point of the puppet at rest. */
function seenOn({ model }) {
  const surface = surfaceOf(
    model,
    model.parts.map(({ positions }) => positions),
  );
  const readers = model.parts.map(({ paint }) => colours(paint));
  return (point) => {
    const spot = surface.spotAt(point);
    return channelsOf(readers[spot.part](...spot.at));
  };
}

const near = (colour) => colour.map((value) => expect.closeTo(value, -0.7));
const TRUNK = range(12).map((i) => [30 * (i % 3) - 30, 25 * Math.floor(i / 3) - 50]);
function expectSame(before, after, points = TRUNK) {
  for (const point of points) expect(after(point)).toEqual(near(before(point)));
}

describe('a picture stays in its place on the skin', () => {
  test.each([
    ['as it came', () => {}],
    ['mirrored', (puppet) => puppet.mirror()],
    ['scaled', (puppet) => puppet.scale(1.5)],
    ['thickened', (puppet) => puppet.thicken('body1', 1.5, { whole: true })],
  ])('through a cut, %s', (_, edit) => {
    const { puppet } = staged(figure);
    edit(puppet);
    const before = seenOn(puppet);
    puppet.sever('leg1_2');
    expect(puppet.model.parts[0].uvs).not.toBe(figure.parts[0].uvs);
    expectSame(before, seenOn(puppet));
  });

  test('and a plain cut shares its pixels', () => {
    const { puppet } = staged(figure);
    puppet.mirror();
    const shared = puppet
      .cut([-300, 10], [300, 10])
      .map((piece) => paintOf(piece).picture.data === figure.parts[0].paint.picture.data);
    expect(shared).toEqual([true, true]);
  });

  test.each([
    ['grow', (puppet) => puppet.grow(path(40, 20, 120, 40, 190, 70), { radius: 16 }), [150, 53]],
    ['redraw', (puppet) => puppet.redraw(path(60, -20, 130, 0, 130, 30, 60, 40)), [70, 10]],
  ])('through a %s, and new flesh has the main colour', (_, edit, fresh) => {
    const { puppet } = staged(figure);
    const before = seenOn(puppet);
    edit(puppet);
    const after = seenOn(puppet);
    expectSame(before, after);
    expect(after(fresh)).toEqual(channelsOf(figure.parts[0].paint.fill));
  });

  test.each([
    ['weld', 'picture', flat, [310, -120]],
    ['weld', 'doodle', slab(), [0, 230]],
    ['front', 'picture', flat, [310, -120]],
  ])('through a merge (%s) with a %s', (layer, _, model, by) => {
    const { stage, puppet } = staged(model);
    const part = stage.add(figure);
    part.move(by);
    const [host, guest] = [seenOn(puppet), seenOn(part)];
    const pairs = part.joints().flatMap((one) => puppet.joints().map((other) => [one, other]));
    const [joint, onto] = leastBy(pairs, ([one, other]) => distance(one.position, other.position));
    puppet.merge(part, { joint: joint.name, onto: onto.name, bridge: true, layer });
    expect(puppet.model.parts).toHaveLength(layer === 'weld' ? 1 : 2);
    const after = seenOn(puppet);
    expectSame(
      guest,
      after,
      TRUNK.map(([x, y]) => [x + by[0], y + by[1]]),
    );
    expectSame(host, after, path(-25, 0, 25, 0));
  });
});

describe('a sprite', () => {
  test('takes a fill as far as its colour goes, and ink over that', () => {
    const { puppet } = staged(flat);
    expect(puppet.fill([-25, 0], 0xffff00)).toBe(true);
    expect(puppet.fill([-25, 0], 0xffff00)).toBe(false);
    puppet.ink(path(-40, 30, 40, 30), [5, 5]);
    const colourAt = colours(paintOf(puppet));
    expect([colourAt(-25, -30), colourAt(25, 0), colourAt(0, -150), colourAt(25, 30)]).toEqual([
      0xffff00, 0x0000dc, 0x00a000, 0x2b2533,
    ]);
  });

  test('is covered by a fill all over, even in its own main colour', () => {
    const { puppet } = staged(flat);
    const { fill } = paintOf(puppet);
    puppet.fill([25, 0], fill, { whole: true });
    expect(colours(paintOf(puppet))(0, -150)).toBe(fill);
  });

  test('goes out in a GLB', async () => {
    const document = await new WebIO().readBinary(await writeGlb(staged(flat).puppet));
    const { width, height, data } = await decodePicture(document.getRoot().listTextures()[0].getImage(), 'paint');
    const at = (u, v) => [...data.subarray(4 * (Math.floor(v * height) * width + Math.floor(u * width))).slice(0, 3)];
    expect([at(0.5, 0.1), at(0.42, 0.5), at(0.58, 0.5)]).toEqual([0x00a000, 0xdc0000, 0x0000dc].map(channelsOf));
  });

  test('has its colours in a thumbnail', () => {
    const { shapes } = likenessOf(flat);
    const fills = shapes.flatMap(({ fill }) => (fill === undefined ? [] : [channelsOf(fill)]));
    for (const colour of [0x00a000, 0xdc0000, 0x0000dc]) expect(fills).toContainEqual(near(channelsOf(colour)));
  });
});
