import { doodles } from '../../../assets/doodles.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { jumpingJacks, personAt, personClip, walk, wave } from '../../support/person.js';
import { figure, timeEach } from '../timing.js';

export function measure() {
  const puppets = Object.keys(doodles).map((name) => stagedDoodle(name).puppet);
  const onEach = (inputs) => inputs.flatMap((input) => puppets.map((puppet) => ({ puppet, input })));
  const poses = range(40).map((i) => personAt(jumpingJacks, i / 40));
  const clips = [0, 60, 120, 180].flatMap((facing) =>
    [walk, wave(1), jumpingJacks].map((move) => personClip(move, { facing })),
  );
  return [
    figure(
      'match a pose of 19 joints',
      timeEach(onEach(poses), ({ puppet, input }) => puppet.match(input)),
    ),
    figure(
      'bind a clip automatically',
      timeEach(onEach(clips), ({ puppet, input }) => puppet.play(input).remove()),
    ),
  ];
}
