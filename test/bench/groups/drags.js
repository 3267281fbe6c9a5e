import { doodles } from '../../../assets/doodles.ts';
import { editFrom } from '../../../src/stage/edit-from.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { personClip, walk } from '../../support/person.js';
import { figure, millisecondsOf } from '../timing.js';

const STEPS = 4;
const DRAGS = {
  'move a joint': (puppet, { name, position: [x, y] }, step) => puppet.moveJoint(name, [x + 4 * step, y + 3 * step]),
  'lengthen a limb': (puppet, { name }, step) => puppet.lengthen(name, 1 + 0.1 * step, { whole: true }),
  'thicken a limb': (puppet, { name }, step) => puppet.thicken(name, 1 + 0.1 * step, { whole: true }),
  'set a limit': (puppet, { name }, step) => puppet.setLimits(name, [-0.1, 0.1 * step]),
};

/** One step of a drag as the studio makes it, and the tick after it, on every bone of a walking puppet. */
function timeOnEveryBone(doodle, drag) {
  const { stage, puppet } = stagedDoodle(doodle);
  puppet.play(personClip(walk));
  stage.seek(1.9);
  return puppet
    .joints()
    .slice(1)
    .flatMap((joint) => {
      const [gesture, first] = [stage.beginGesture(), stateOf(puppet)];
      const times = Array.from({ length: STEPS }, (_, step) =>
        millisecondsOf(() => {
          editFrom(puppet, first, () => drag(puppet, joint, step + 1));
          stage.advance(1 / 60);
        }),
      );
      gesture.cancel();
      return times;
    });
}

export const measure = () =>
  Object.entries(DRAGS).map(([name, drag]) => {
    timeOnEveryBone('biped', drag);
    return figure(
      `${name}, one step`,
      Object.keys(doodles).flatMap((doodle) => timeOnEveryBone(doodle, drag)),
    );
  });
