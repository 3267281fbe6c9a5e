// The verbs that change one clip.

import type { Clip } from '../../../components/values/clip.ts';
import { boneNamed } from '../../../systems/kinematics/bones.ts';
import { fromRotationVector, multiply, quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { add, scale } from '../../../systems/kinematics/vector.ts';
import { quote } from '../../formats/text.ts';
import * as motion from '../../motion/index.ts';
import { channelOf } from '../../motion/kit/channels.ts';
import { frameAt } from '../../motion/kit/frames.ts';
import { positionIn, sizeOf, worldFrames } from '../../motion/kit/world.ts';
import type { Flags, Verb } from './verb.ts';

const FOOT = ['JOINT', 'a joint that touches the ground. Default: found by itself'] as const;
const feetIn = (flags: Flags) => (flags.texts('foot').length > 0 ? flags.texts('foot') : undefined);

function jointOf({ skeleton }: Clip, name: string): number {
  const joint = boneNamed(skeleton, name);
  if (joint < 0) throw new Error(`it has no joint ${quote(name)}. "animesh info --json" lists them`);
  return joint;
}

const withMisses = ({
  clip,
  misses,
}: {
  clip: Clip;
  misses: readonly Omit<motion.ConstraintMiss, 'constraint'>[];
}) => ({
  clip,
  warnings: misses.map(({ joint, time, distance }) => {
    const percent = ((100 * distance) / sizeOf(clip.skeleton)).toFixed(1);
    return `${quote(joint)} is out of reach at ${time.toFixed(2)} s, by ${percent}% of the body's size`;
  }),
});

export const ONE_CLIP: readonly Verb[] = [
  {
    name: 'clean',
    files: 'FILE...',
    summary: 'Trim still ends and calibration frames, smooth, and resample',
    flags: {
      fps: ['NUMBER', 'frames a second. Default 30'],
      smooth: ['SECONDS', 'a wobble this long is halved. Default 0.2'],
      gains: ['G,G,...', 'smooth by wavelet bands, with these gains, finest first'],
      'keep-ends': ['', 'trim nothing'],
    },
    prepare(flags) {
      const [fps, seconds, gains] = [flags.number('fps'), flags.number('smooth'), flags.lists('gains').at(-1)];
      return ([clip]) => ({ clip: motion.cleanUp(clip, { fps, seconds, gains, trim: !flags.has('keep-ends') }) });
    },
  },
  {
    name: 'loop',
    files: 'FILE...',
    summary: 'Find the best cycle, and close it',
    flags: {
      shortest: ['SECONDS', 'the least length of the cycle. Default 0.5'],
      longest: ['SECONDS', 'the greatest. Default 4'],
      'in-place': ['', 'take the travel out'],
    },
    prepare(flags) {
      const [shortest, longest] = [flags.number('shortest'), flags.number('longest')];
      const travel = !flags.has('in-place');
      return ([clip]) => ({
        clip: motion.loop(clip, { shortest, longest, travel }),
        warnings: motion.findCycle(clip, { shortest, longest }).closes
          ? []
          : ['it never comes round, so a way back is added'],
      });
    },
  },
  {
    name: 'time-warp',
    files: 'FILE...',
    summary: 'Bring moments to other times, along a smooth curve',
    flags: { key: ['FROM,TO', 'what was at FROM seconds comes at TO'] },
    prepare(flags) {
      const keys = flags.needed('key', flags.lists('key', 2)).map(([from, to]) => ({ from, to }));
      return ([clip]) => ({ clip: motion.timeWarp(clip, keys) });
    },
  },
  {
    name: 'warp',
    files: 'FILE...',
    summary: 'Change a few poses, and bend the motion to meet them',
    flags: {
      pose: ['JOINT@SECONDS=X,Y,Z', 'turn that joint further by these degrees about its own axes'],
      spread: ['SECONDS', 'how long a pose takes to come and go. Default 0.5'],
    },
    prepare(flags) {
      const [turns, spread] = [flags.needed('pose', flags.moments('pose')), flags.number('spread')];
      const times = [...new Set(turns.map(({ from }) => from))].sort((a, b) => a - b);
      return ([clip]) => {
        const turned = ({ joint, from, by }: (typeof turns)[number]) => {
          const now = quaternionAt(channelOf(clip, jointOf(clip, joint), 'rotation'), 4 * frameAt(clip, from));
          return [joint, { rotation: multiply(now, fromRotationVector(scale(by, DEGREE))) }] as const;
        };
        const poses = times.map((time) => ({
          time,
          joints: Object.fromEntries(turns.filter(({ from }) => from === time).map(turned)),
        }));
        return { clip: motion.motionWarp(clip, poses, { spread }) };
      };
    },
  },
  {
    name: 'constrain',
    files: 'FILE...',
    summary: 'Hold joints at places, with the least change to the motion',
    flags: {
      hold: ['JOINT@FROM[..TO][=X,Y,Z]', "where it is at FROM, or so far right, up and away, in the body's sizes"],
      smooth: ['SECONDS', 'how gently a change comes and goes. Default 0.25'],
    },
    prepare(flags) {
      const [holds, smoothness] = [flags.needed('hold', flags.moments('hold')), flags.number('smooth')];
      return ([clip]) => {
        const [world, size] = [worldFrames(clip), sizeOf(clip.skeleton)];
        const constraints = holds.map(({ by: [x, y, z], ...span }) => {
          const now = positionIn(world, frameAt(clip, span.from), jointOf(clip, span.joint));
          return { ...span, position: add(now, scale([x, -y, z], size)) };
        });
        return withMisses(motion.constrain(clip, constraints, { smoothness }));
      };
    },
  },
  {
    name: 'retarget',
    files: 'FILE BODY',
    together: [2, 2],
    endsInBody: true,
    summary: 'Put a motion on another body, and keep its contacts',
    flags: { reach: ['JOINT@FROM[..TO]', 'this joint of FILE touches something then'], foot: FOOT },
    prepare(flags) {
      const reach = flags.moments('reach').map(({ joint, from, to }) => ({ joint, from, to }));
      return ([clip], body) => withMisses(motion.retarget(clip, body, { reach, feet: feetIn(flags) }));
    },
  },
  {
    name: 'plant',
    files: 'FILE...',
    summary: 'Stop feet from sliding',
    flags: {
      strength: ['SHARE', 'from 0 to 1. Default 1'],
      foot: FOOT,
      'fit-travel': ['', 'first make the body travel as far as its feet carry it'],
    },
    prepare(flags) {
      const options = { strength: flags.number('strength'), feet: feetIn(flags), fitTravel: flags.has('fit-travel') };
      return ([clip]) => ({
        clip: motion.plantFeet(clip, options),
        warnings: motion.findContacts(clip, options).length ? [] : ['no foot stays on the ground, so nothing changes'],
      });
    },
  },
  {
    name: 'exaggerate',
    files: 'FILE...',
    summary: 'Add anticipation and follow-through',
    flags: { amount: ['SHARE', 'by how much a swing grows, from -1 to 3. Default 0.5'] },
    prepare(flags) {
      const amount = flags.number('amount');
      return ([clip]) => ({ clip: motion.exaggerate(clip, { amount }) });
    },
  },
];
