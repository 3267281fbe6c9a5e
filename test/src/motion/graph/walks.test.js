import { describe, expect, test } from 'vitest';
import { buildMotionGraph } from '../../../../src/motion/graph/build-motion-graph.ts';
import { pathWalk } from '../../../../src/motion/graph/path-walk.ts';
import { endlessWalk, randomWalk } from '../../../../src/motion/graph/random-walk.ts';
import { sliceFrames } from '../../../../src/motion/kit/frames.ts';
import { compose, NOWHERE, onSpots, spotsOf } from '../../../../src/motion/kit/ground.ts';
import { positionIn, worldFrames } from '../../../../src/motion/kit/world.ts';
import { starterMotion } from '../../../../src/motion/starters/starter-motion.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { stagedDoodle } from '../../../support/doodles.js';
import { jumpingJacks, personClip, WALKING_SPEED, walk, wave } from '../../../support/person.js';
import { fastestJoint } from '../../../support/routine.js';

const walking = personClip(walk);

/** The walk, along a circle at this many radians a second. */
function turning(rate) {
  let spot = NOWHERE;
  return onSpots(walking, () => {
    spot = compose(spot, { x: 0, z: -WALKING_SPEED / 30, heading: rate / 30 });
    return spot;
  });
}

describe('a random walk', () => {
  test('goes straight on at full pace through clips that face different ways', () => {
    const clip = randomWalk(buildMotionGraph([walking, personClip(walk, { facing: 120 })]), { seconds: 20 });
    const spots = spotsOf(clip);
    expect(clip.frameCount).toBe(601);
    expect(Math.hypot(spots[600].x - spots[0].x, spots[600].z - spots[0].z) / 20).toBeCloseTo(WALKING_SPEED, 0);
    expect(fastestJoint(clip)).toBeLessThan(1.05 * fastestJoint(walking));
  });

  test('plays all its clips, never jumps, and follows its seed', () => {
    const clips = [wave(-1), wave(1), jumpingJacks].map((move) => personClip(move));
    const graph = buildMotionGraph(clips);
    const clip = randomWalk(graph, { seconds: 40, seed: 3 });
    const world = worldFrames(clip);
    const hands = ['leftHand', 'rightHand'].map((name) => clip.skeleton.findIndex((joint) => joint.name === name));
    const raised = range(clip.frameCount).map((frame) =>
      hands.map((hand) => +(positionIn(world, frame, hand)[1] < -180)).join(''),
    );
    expect(new Set(raised)).toEqual(new Set(['00', '01', '10', '11']));
    expect(fastestJoint(clip)).toBeLessThan(1.4 * Math.max(...clips.map(fastestJoint)));
    expect(randomWalk(graph, { seconds: 40, seed: 3 }).channels).toEqual(clip.channels);
    expect(randomWalk(graph, { seconds: 40, seed: 0.5 }).channels).not.toEqual(clip.channels);
  });

  test('comes in pieces that make up the same walk', () => {
    const graph = buildMotionGraph([walking, turning(1)]);
    const pieces = endlessWalk(graph, { seconds: 2 });
    const third = range(3).map(() => pieces.next().value)[2];
    const whole = worldFrames(randomWalk(graph, { seconds: 6 })).positions;
    const { positions } = worldFrames(third);
    expect(positions).toEqual(whole.slice(-positions.length));
  });

  test('keeps a drawing flat, and is no starter', () => {
    const { puppet } = stagedDoodle('quadruped');
    const clip = randomWalk(buildMotionGraph(['idle', 'walk', 'jump'].map((name) => starterMotion(name, puppet))), {
      seconds: 20,
    });
    expect(spotsOf(clip).every(({ z, heading }) => Math.abs(z) + Math.abs(heading) < 1e-3)).toBe(true);
    expect([clip.idle, clip.starter, clip.cyclic]).toEqual([undefined, undefined, undefined]);
  });

  test('says why it can not be made', () => {
    expect(() => randomWalk({ clips: [walking], transitions: [], blendSeconds: 0.3 })).toThrow('leads back');
    expect(() => randomWalk(buildMotionGraph(sliceFrames(walking, 0, 0)))).toThrow('a single pose');
    expect(() => randomWalk(buildMotionGraph(walking), { seconds: 1e9 })).toThrow('the limit is');
  });
});

describe('following a path', () => {
  const bends = range(41).map((i) => [500 + 25 * i, 120 * Math.sin(i / 6) - 300]);
  const straight = buildMotionGraph(walking);

  test('picks the turns that it needs from the clips', () => {
    const { clip, trail, error } = pathWalk(buildMotionGraph([walking, turning(0.9), turning(-0.9)]), bends, {
      steer: 0,
    });
    expect(error.mean).toBeLessThan(10);
    expect(error.end).toBeLessThan(25);
    expect(trail[0]).toEqual(bends[0]);
    const { x, z } = spotsOf(clip).at(-1);
    expect(Math.hypot(x - bends[40][0], z - bends[40][1])).toBeCloseTo(error.end, 1);
    expect(fastestJoint(clip)).toBeLessThan(1.2 * fastestJoint(walking));
  });

  test('with a straight walk alone it steers, or owns up to its error', () => {
    expect(pathWalk(straight, bends, { steer: 1 }).error.worst).toBeLessThan(15);
    expect(pathWalk(straight, bends, { steer: 0 }).error.worst).toBeGreaterThan(200);
  });

  test('says why it can not', () => {
    expect(() => pathWalk(buildMotionGraph(personClip(jumpingJacks)), bends)).toThrow('stay on the spot');
    expect(() => pathWalk(straight, [bends[0], bends[0]])).toThrow('must not all be the same');
    expect(() => pathWalk(straight, [bends[0], [NaN, 0]])).toThrow('points[1][0]');
    expect(() => pathWalk(straight, [bends[0], [1e7, 0]])).toThrow('the limit is 600');
  });
});
