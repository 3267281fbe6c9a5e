// Warping, constraints and retargeting on real takes and a tracked video.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAsset } from '../../src/formats/index.ts';
import { constrain, motionWarp, retarget } from '../../src/motion/index.ts';
import { sliceFrames } from '../../src/motion/kit/frames.ts';
import { sizeOf } from '../../src/motion/kit/world.ts';
import { boneNamed } from '../../systems/kinematics/bones.ts';
import { clockwise, invert, multiply, quaternionAt, rotationVectorOf } from '../../systems/kinematics/quaternion.ts';
import { add, distance, length, scale } from '../../systems/kinematics/vector.ts';
import { changeOf, joltOf, missOf, placeOf, slideOf, stretched } from '../src/motion/spacetime/probe.js';
import { dataPath } from './data.js';
import { hasRecording } from './landmarks.js';
import { rawTake } from './tracked-takes.js';

const WALK = 'cmu_02_01_walk_motionbuilder';

/** Up to four seconds, without the frames of calibration. */
async function take(name) {
  const [clip] = (await readAsset(readFileSync(dataPath(`bvh/${name}.bvh`)), `${name}.bvh`)).clips;
  return sliceFrames(clip, 5, Math.min(clip.frameCount - 1, 5 + Math.round(4 * clip.fps)));
}

const moved = (clip, joint, from, to, shares = [0, 0, 0]) => ({
  joint,
  from,
  to,
  position: add(placeOf(clip, joint, from), scale(shares, sizeOf(clip.skeleton))),
});

describe.skipIf(!existsSync(dataPath('bvh')))('real takes', () => {
  it('warps an arm through a pose and keeps its swing', async () => {
    const clip = await take(WALK);
    const arm = boneNamed(clip.skeleton, 'LeftArm');
    const turnOf = (each, seconds) => quaternionAt(each.channels[arm].rotation, 4 * Math.round(seconds * clip.fps));
    const rotation = multiply(clockwise(1), turnOf(clip, 1.5));
    const warped = motionWarp(clip, [{ time: 1.5, joints: { LeftArm: { rotation } } }], { spread: 1 });
    const added = (seconds) =>
      length(rotationVectorOf(multiply(turnOf(warped, seconds), invert(turnOf(clip, seconds)))));
    expect([0.4, 1, 1.5, 2].map(added)).toEqual([0, 0.5, 1, 0.5].map((radians) => expect.closeTo(radians, 2)));
  });

  it('holds a hand on a post while the body walks past it', async () => {
    const clip = await take(WALK);
    const post = { ...moved(clip, 'LeftHand', 1.4, 1.7, [0, -0.1, 0]), from: 1.15 };
    const result = constrain(clip, [post]);
    expect(result.misses).toEqual([]);
    expect(missOf(result.clip, post) / sizeOf(clip.skeleton)).toBeLessThan(1e-3);
    expect(changeOf(clip, result.clip, 'Hips') / sizeOf(clip.skeleton)).toBeLessThan(0.03);
  });

  it('leans a boxer toward what is out of reach, on feet that stay', async () => {
    const clip = await take('cmu_02_05_punch_daz');
    const feet = ['lFoot', 'rFoot'].map((joint) => moved(clip, joint, 0.5, 3.5));
    const result = constrain(clip, [moved(clip, 'lHand', 2, 2.4, [0, -0.2, 0.7]), ...feet]);
    expect(result.misses.map(({ joint }) => joint)).toEqual(['lHand']);
    for (const foot of feet) expect(missOf(result.clip, foot) / sizeOf(clip.skeleton)).toBeLessThan(1e-3);
    expect(joltOf(result.clip, 'lHand')).toBeLessThan(1.5 * joltOf(clip, 'lHand'));
  });

  it.each([WALK, 'cmu_02_04_jump_iclone'])(
    'retargets %s onto short shins with no more slide and no pop',
    async (name) => {
      const clip = await take(name);
      const skeleton = stretched(clip.skeleton, (joint) => (joint.endsWith('Foot') ? 0.5 : 1));
      const [result, carried] = [1, 0].map((strength) => retarget(clip, skeleton, { strength }));
      expect(result.misses).toEqual([]);
      expect(slideOf(result.clip, clip)).toBeLessThan(Math.min(slideOf(clip, clip), 0.6 * slideOf(carried.clip, clip)));
      for (const { parent } of skeleton.filter((joint) => /(L_|Left)Foot$/.test(joint.name)))
        expect(joltOf(result.clip, skeleton[parent].name)).toBeLessThan(1.5 * joltOf(clip, skeleton[parent].name));
    },
  );

  it("takes another performer's hand to where the walker's was", async () => {
    const [clip, other] = await Promise.all([WALK, 'cmu_02_05_punch_daz'].map(take));
    const result = retarget(clip, other, { reach: [{ joint: 'LeftHand', from: 1.5 }] });
    expect(result.misses).toEqual([]);
    expect(distance(placeOf(result.clip, 'lHand', 1.5), placeOf(clip, 'LeftHand', 1.5))).toBeLessThan(
      1e-3 * sizeOf(clip.skeleton),
    );
  });
});

describe.skipIf(!hasRecording('body'))('a tracked video', () => {
  it('holds a jittery hand still', () => {
    const clip = rawTake('body');
    const held = moved(clip, 'leftWrist', 0.5, 1.2);
    const result = constrain(clip, [held]);
    expect(missOf(result.clip, held)).toBeLessThan(missOf(clip, held) / 50);
    expect([result.clip.tracked, result.misses]).toEqual([true, []]);
  });
});
