import { expect, test } from 'vitest';
import { AniMeshError, clipFromPositions } from '../../../src/index.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { worldPoseAt } from '../../../systems/kinematics/source-pose.ts';
import { positionsIn } from '../../../systems/mapping/motion.ts';
import { check, motions, wriggled } from '../../support/arbitraries.js';
import { errorOf, expectNear } from '../../support/measure.js';
import { line, swing, turned } from '../../support/skeletons.js';

test('a clip holds the positions that it was given, with joints in any order and bones that stretch', () => {
  check(40, motions('j'), ({ joints, axes }) => {
    const frames = [0, 0.4, 2].map((t) => wriggled(joints, axes, t).map(([x, y, z]) => [x * (1 + t), y + 9 * t, z]));
    const clip = clipFromPositions({
      fps: 10,
      joints: joints.toReversed(),
      frames: frames.map((frame) => frame.toReversed()),
    });
    const bones = bonesOf(clip.skeleton);
    for (const [f, frame] of frames.entries())
      expectNear(
        positionsIn(bones, worldPoseAt(clip, f)),
        bones.map(({ name }) => frame[Number(name.slice(1))]),
      );
  });
});

test('what does not move has no channel', () => {
  const { channels } = swing(line('j', 3), { j3: 40 });
  expect(channels.flatMap(Object.values).filter(Boolean)).toHaveLength(1);
});

const joints = line('j', 1);
const good = { fps: 30, joints, frames: [turned(joints, {})] };
test.each([
  ['recording', undefined],
  ['name', { ...good, name: 7 }],
  ['fps', { ...good, fps: 0 }],
  ['fps', { ...good, fps: 1e300 }],
  ['joints', { ...good, joints: [joints[0]] }],
  ['joints[1].parent', { ...good, joints: [joints[0], { name: 'a', parent: 'a' }] }],
  ['frames', { ...good, frames: [] }],
  ['frames[0]', { ...good, frames: [[[0, 0, 0]]] }],
  [
    'frames[0][1][2]',
    {
      ...good,
      frames: [
        [
          [0, 0, 0],
          [1, 1, Number.NaN],
        ],
      ],
    },
  ],
])('a bad %s is named', (argument, recording) => {
  const error = errorOf(() => clipFromPositions(recording));
  expect(error).toBeInstanceOf(AniMeshError);
  expect(error.argument).toBe(argument);
});
