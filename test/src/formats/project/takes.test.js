import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openStage } from '../../../../src/formats/index.ts';
import { fromGrid, toGrid } from '../../../../src/formats/project/grids.ts';
import { onGrid } from '../../../../systems/capture/grid.ts';
import { aboutAxis } from '../../../../systems/kinematics/quaternion.ts';
import { DEGREE, range } from '../../../../systems/kinematics/scalar.ts';
import { normalize } from '../../../../systems/kinematics/vector.ts';
import { check } from '../../../support/arbitraries.js';
import { noisyDancer, savedMinute } from '../../../support/long-take.js';

describe.each([
  ['body', false],
  ['upper body', true],
])('a minute of a noisy %s', async (_, upper) => {
  const { stage, track, file, bytes } = await savedMinute(noisyDancer({ upper }));

  test('takes at most 300 kB', () => {
    expect(track.clip.frameCount).toBe(3600);
    expect(bytes).toBeLessThanOrEqual(300_000);
  });

  test('comes back with every number and pose', async () => {
    const again = await openStage(file);
    const bitsOf = ({ channels }) =>
      channels.flatMap((joint) =>
        ['rotation', 'translation', 'presence'].map(
          (name) => joint[name] && Buffer.from(joint[name].buffer).toString('base64'),
        ),
      );
    expect(bitsOf(again.puppets[0].tracks[0].clip)).toEqual(bitsOf(track.clip));
    for (const seconds of [1.5, 30.01, 60.7]) {
      for (const each of [stage, again]) each.seek(seconds);
      expect(again.puppets[0].joints()).toEqual(stage.puppets[0].joints());
    }
  });

  test.each([[{ grid: 'dots' }], [{ grid: 900 }], [{ type: 'u8' }]])(
    'is refused with %o in a channel',
    async (fault) => {
      const entries = unzipSync(file);
      const manifest = JSON.parse(strFromU8(entries['animesh.json']));
      Object.assign(manifest.clips[0].channels[0].translation, fault);
      const spoilt = zipSync({ ...entries, 'animesh.json': strToU8(JSON.stringify(manifest)) }, { level: 0 });
      await expect(openStage(spoilt)).rejects.toMatchObject({
        code: 'bad-file',
        message: expect.stringContaining('clips.0.channels.0'),
      });
    },
  );
});

test('rounding keeps rotations unit and within 0.05°, through two whole turns, and they are stored on their grid', () => {
  const turns = range(1441).map((i) => aboutAxis(normalize([Math.sin(i), 0.5, Math.cos(3 * i)]), (i / 2) * DEGREE));
  const skeleton = [{ translation: [0, 0, 0] }];
  const [{ rotation }] = onGrid({ skeleton, channels: [{ rotation: new Float32Array(turns.flat()) }] }).channels;
  for (const [i, turn] of turns.entries()) {
    const rounded = [...rotation.subarray(4 * i, 4 * i + 4)];
    const apart = (sign) => Math.hypot(...rounded.map((part, k) => part - sign * turn[k]));
    expect(2 * Math.min(apart(1), apart(-1))).toBeLessThan(0.05 * DEGREE);
    expect(Math.hypot(...rounded)).toBeCloseTo(1, 6);
  }
  expect(toGrid(rotation, 4)?.grid).toBe('turns');
});

test('any numbers are either on no grid, or come back from it exactly', () => {
  const number = fc.oneof(
    fc.float(),
    fc.integer(),
    fc.integer({ min: -999, max: 999 }).map((count) => count / 64),
    fc.constant(-0),
  );
  check(500, fc.array(number, { maxLength: 8 }), fc.constantFrom(1, 3, 4), (numbers, stride) => {
    const values = new Float32Array(numbers);
    const stored = toGrid(values, stride);
    if (stored) expect(fromGrid(stored.changes, stored.grid, stored.stride)).toEqual(values);
  });
});
