// One step of an effect's slider, from the call to the new pose, on a doodle that plays a long take of many joints.
import { EFFECT_KINDS } from '../../../src/stage/effects/kinds.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { lerp } from '../../../systems/kinematics/vector.ts';
import { limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { longTake } from '../../support/lab.js';
import { figure, timeEach } from '../timing.js';

export const measure = () =>
  [10, 100].flatMap((seconds) => {
    const { stage, puppet } = stagedDoodle('biped');
    const track = puppet.play(longTake(seconds));
    stage.seek(seconds / 2);
    const joints = puppet.joints();
    const { name: joint, position } = joints[limbsWithRole(puppet, 'arm')[0].path.at(-1)];
    const settings = {
      resample: { amount: 24 },
      timeWarp: { keys: [{ from: 0.5, to: 0.7 }] },
      motionWarp: { poses: [{ joint, time: seconds / 2, angle: 1 }] },
      constrain: { targets: [{ joint, from: seconds / 2, position: lerp(position, joints[0].position, 0.3) }] },
    };
    return EFFECT_KINDS.map((kind) =>
      figure(
        `${kind}, ${seconds} s`,
        timeEach(range(seconds > 10 ? 3 : 15), () => track.setEffects([{ kind, ...settings[kind] }])),
      ),
    );
  });
