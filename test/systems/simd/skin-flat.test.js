import { expect, test, vi } from 'vitest';
import { LEAST_CROWD } from '../../../components/values/simd.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { createSkinner } from '../../../systems/render/flat/skinner.ts';
import { shareFlatMemory } from '../../../systems/simd/skin-flat.ts';
import { skinFlat } from '../../../systems/skinning/skin-flat.ts';

const JOINTS = 5;
const wavy = (length, seed, size = 1) => Float32Array.from(range(length), (i) => size * Math.sin(seed * i * i + seed));

/** Every seventh weight is 0 and names no joint, and the first normal has no length. */
const skinOf = (count, swell) => ({
  joints: Uint16Array.from(range(4 * count), (slot) => (slot % 7 ? slot % JOINTS : 65535)),
  weights: wavy(4 * count, 1).map((weight, slot) => (slot % 7 ? Math.abs(weight) : 0)),
  normals: wavy(3 * count, 2).fill(0, 0, 3),
  swell,
  vertices: new Float32Array(4 * count),
  depths: new Float32Array(count),
  hands: new Int8Array(count),
});
const ROWS = wavy(12 * JOINTS, 3);

test('flat parts that share a memory get the results of the plain loop', () => {
  const skins = range(5).map((i) => skinOf(50 + 13 * i, i / 2));
  const skinners = skins.map(shareFlatMemory());
  for (const [i, skin] of skins.entries()) {
    const [positions, plain] = [wavy(skin.normals.length, 4, 100), skinOf(skin.depths.length, skin.swell)];
    expect(skinners[i](ROWS, positions)).toBe(true);
    skinFlat(plain, ROWS, positions);
    for (const name of ['vertices', 'depths'])
      expect([...skin[name]]).toEqual([...plain[name]].map((value) => expect.closeTo(value, 3)));
    expect(skin.hands).toEqual(plain.hands);
    expect(new Set(skin.hands)).toEqual(new Set([1, -1]));
  }
});

test('a part too large for the shared memory is left to the plain loop', () => {
  expect(shareFlatMemory()(skinOf(70_000, 1))(ROWS, wavy(210_000, 4))).toBe(false);
});

test('from the eighth part on, the first one too is skinned in SIMD', async () => {
  const compile = vi.spyOn(WebAssembly, 'Module');
  const [skin, positions] = [skinOf(50, 1), wavy(150, 4, 100)];
  const [first] = range(LEAST_CROWD - 1).map(() => createSkinner(skin));
  await vi.dynamicImportSettled();
  first(ROWS, positions);
  const plain = [...skin.vertices];
  expect(compile).not.toHaveBeenCalled();
  compile.mockRestore();

  createSkinner(skin);
  await vi.dynamicImportSettled();
  first(ROWS, positions);
  // Sums of 32-bit floats round otherwise.
  expect([...skin.vertices]).not.toEqual(plain);
  expect([...skin.vertices]).toEqual(plain.map((value) => expect.closeTo(value, 3)));
});
