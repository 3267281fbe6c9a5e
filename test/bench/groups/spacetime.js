// Warping, constraints and retargeting, on a take of 59 joints at 30 frames a second.
import { constrain, motionWarp, retarget } from '../../../src/motion/index.ts';
import { clockwise } from '../../../systems/kinematics/quaternion.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { add } from '../../../systems/kinematics/vector.ts';
import { pathOf, stretched } from '../../src/motion/spacetime/probe.js';
import { longTake } from '../../support/lab.js';
import { figure, timeEach } from '../timing.js';

/** One a second: a fingertip is lifted, then a foot is held, and so on. */
function constraintsOn(take, seconds) {
  const finger = pathOf(take, 'leftHand23');
  return range(seconds).map((i) =>
    i % 2
      ? { joint: 'leftHand23', from: i, position: add(finger[30 * i], [0, -35, 0]) }
      : { joint: i % 4 ? 'leftAnkle' : 'rightAnkle', from: i + 0.3, to: i + 0.7 },
  );
}

export const measure = () =>
  [10, 100].flatMap((seconds) => {
    const take = longTake(seconds);
    const joints = Object.fromEntries(take.skeleton.map(({ name }) => [name, { rotation: clockwise(0.3) }]));
    const poses = range(seconds / 2).map((i) => ({ time: 2 * i + 1, joints }));
    const constraints = constraintsOn(take, seconds);
    const shortShins = stretched(take.skeleton, (name) => (name.endsWith('Ankle') ? 0.5 : 1));
    const timed = (name, work) => figure(`${name}, ${seconds} s`, timeEach(range(seconds > 10 ? 3 : 9), work));
    return [
      timed(`warp every joint through ${poses.length} poses`, () => motionWarp(take, poses)),
      timed(`meet ${constraints.length} constraints`, () => constrain(take, constraints)),
      timed('retarget with contacts', () => retarget(take, shortShins)),
    ];
  });
