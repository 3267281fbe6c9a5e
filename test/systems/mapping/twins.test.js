import { describe, expect, test } from 'vitest';
import { createStage } from '../../../src/index.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { worldPoseAt } from '../../../systems/kinematics/source-pose.ts';
import { add, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { positionsIn } from '../../../systems/mapping/motion.ts';
import { bvh, figure, read } from '../../src/formats/bvh/samples.js';
import { check, motions, wriggle, wriggled } from '../../support/arbitraries.js';
import { expectNear, positionOf, positionsOf } from '../../support/measure.js';
import { clipOf, fork, line, staged, turned } from '../../support/skeletons.js';

const placed = (joints, positions) => joints.map((joint, i) => ({ ...joint, position: positions[i] }));

test('a clip plays exactly on its own skeleton, whatever pose that rests in', () => {
  check(60, motions('j'), ({ joints, axes }) => {
    for (const rest of [0, 0.9]) {
      const { stage, puppet } = staged(placed(joints, wriggled(joints, axes, rest)));
      expect(puppet.play(wriggle(joints, axes)).mapping).toEqual([]);
      stage.seek(0.5);
      expectNear(positionsOf(puppet), wriggled(joints, axes, 0.5));
    }
  });
});

test('bones stretch as in the clip, also from another rest pose', () => {
  const joints = line('j', 2);
  const poseAt = (t) => turned(joints, { j2: 40 * t }).map((point) => scale(point, 1 + t));
  for (const rest of [{}, { j1: 90, j2: 30 }]) {
    const { stage, puppet } = staged(placed(joints, turned(joints, rest)));
    puppet.play(clipOf(joints, 1, poseAt));
    stage.seek(0.5);
    expectNear(positionsOf(puppet), poseAt(0.5));
  }
});

describe('travel', () => {
  const poseAt = (t) => turned(fork(), { leftElbow: 60 * t }, [80 * t, -20 * t, 0]);
  const travelling = (joints = fork()) => {
    const { stage, puppet } = staged(joints);
    const track = puppet.play(clipOf(fork(), 1, poseAt));
    stage.seek(0.5);
    return { puppet, track };
  };

  test("is scaled to the puppet's size, from where it stands", () => {
    const larger = (point) => add(scale(point, 3), [500, 0, 0]);
    expectNear(positionsOf(travelling(placed(fork(), poseAt(0).map(larger))).puppet), poseAt(0.5).map(larger));
  });

  test('can be switched off and on, even once edits have made the skeleton another', () => {
    const { puppet, track } = travelling();
    for (const bone of ['chest', 'leftHand', 'rightHand']) puppet.insertJoint(bone, 0.5);
    track.setTravel(false);
    expectNear(positionOf(puppet, 'root'), [0, -10, 0]);
    track.setTravel(true);
    expectNear(positionOf(puppet, 'root'), [40, -10, 0]);
  });

  test('outlives the root', () => {
    const { puppet } = travelling();
    puppet.removeJoint('root');
    expectNear(positionsOf(puppet), poseAt(0.5).slice(1));
  });
});

describe('a BVH, whose forks are rigid', async () => {
  const row = (frame) => [3 * frame, 50, frame, ...Array.from({ length: 24 }, (_, i) => 12 * frame * Math.sin(i + 1))];
  const { model, clips } = await read(bvh(figure(), [0, 1, 2, 3].map(row)));
  const bones = bonesOf(clips[0].skeleton);
  const inFile = positionsIn(bones, worldPoseAt(clips[0], 2));
  const playing = () => {
    const stage = createStage();
    const puppet = stage.add(model);
    puppet.play(clips[0]);
    stage.seek(0.08);
    return puppet;
  };

  test('plays exactly', () => expectNear(positionsOf(playing()), inFile));

  test.each(bones.slice(1).map(({ name }) => name))('plays exactly with a joint inserted in %s', (bone) => {
    const puppet = playing();
    puppet.insertJoint(bone, 0.4);
    expectNear(
      bones.map(({ name }) => positionOf(puppet, name)),
      inFile,
    );
  });

  test.each(['LeftFoot', 'Head', 'Arm'])('plays its untouched bones exactly without %s', (removed) => {
    const puppet = playing();
    puppet.removeJoint(removed);
    for (const [i, { name, parent }] of bones.entries()) {
      if (i === 0 || name === removed || bones[parent].name === removed) continue;
      expectNear(
        subtract(positionOf(puppet, name), positionOf(puppet, bones[parent].name)),
        subtract(inFile[i], inFile[parent]),
      );
    }
  });
});
