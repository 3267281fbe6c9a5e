import { doodles } from '../../../assets/doodles.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { personClip, walk } from '../../support/person.js';
import { figure, millisecondsOf } from '../timing.js';

const EDITS = {
  'insert a joint': (puppet, name) => puppet.insertJoint(name, 0.5),
  'remove a joint': (puppet, name) => puppet.removeJoint(name),
  bend: (puppet, name) => puppet.bend(name, 0.3),
};

/** The edit and the tick after it, on every bone. It is late in the clip, where most must be retargeted anew. */
function timeOnEveryBone(doodle, edit) {
  const { stage, puppet } = stagedDoodle(doodle);
  puppet.play(personClip(walk));
  return puppet
    .joints()
    .slice(1)
    .map(({ name }) => {
      stage.seek(1.9);
      const milliseconds = millisecondsOf(() => {
        edit(puppet, name);
        stage.advance(1 / 60);
      });
      stage.undo();
      return milliseconds;
    });
}

export const measure = () =>
  Object.entries(EDITS).map(([name, edit]) => {
    timeOnEveryBone('biped', edit);
    return figure(
      `${name} while playing`,
      Object.keys(doodles).flatMap((doodle) => timeOnEveryBone(doodle, edit)),
    );
  });
