import type { Clip } from '../../components/values/clip.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { sum } from '../../systems/kinematics/scalar.ts';
import type { Puppet } from '../index.ts';
import { type Command, oneLine, UsageError } from './command.ts';
import { type Input, openInput } from './inputs.ts';

export const info: Command = {
  name: 'info',
  summary: 'Tell what a file holds',
  help: `Usage: animesh info FILE... [--json]

Lists the puppets and the clips of each FILE, with the numbers that --puppet and --clip take.

  FILE        a drawing, a model, a motion or a project
  --json      print a JSON array, with an object for each file that could be read
  -h, --help  show this text

Examples:
  animesh info fox.glb
  animesh info mocap/*.bvh --json`,
  options: { json: { type: 'boolean' } },

  plan(paths, { json }) {
    if (!paths.length) throw new UsageError('info needs a FILE');
    const files: Facts[] = [];
    const jobs = paths.map((path) => ({
      title: path,
      async run() {
        const input = await openInput(path);
        files.push(factsOf(input));
        return input.warnings;
      },
    }));
    return {
      jobs,
      report: () => (json ? JSON.stringify(files, null, 2) : files.flatMap(linesOf).map(oneLine).join('\n')),
    };
  },
};

const jointsOf = (skeleton: Skeleton) =>
  bonesOf(skeleton).map(({ name, parent, role }, _, bones) => ({ name, parent: bones[parent]?.name ?? null, role }));

const clipFacts = ({ name, fps, frameCount, skeleton }: Clip) => ({
  name,
  frameCount,
  fps,
  seconds: (frameCount - 1) / fps,
  jointCount: bonesOf(skeleton).length,
});

const puppetFacts = ({ model: { skeleton, parts }, tracks }: Puppet) => ({
  partCount: parts.length,
  vertexCount: sum(parts.map(({ positions }) => positions.length / 3)),
  triangleCount: sum(parts.map(({ indices }) => indices.length / 3)),
  joints: jointsOf(skeleton),
  tracks: tracks.map(({ clip, start, seconds, muted }) => ({ name: clip.name, start, seconds, muted })),
});

const factsOf = ({ path, stage, clips, warnings }: Input) => ({
  file: path,
  puppets: stage.puppets.map(puppetFacts),
  clips: clips.map(clipFacts),
  warnings,
});
type Facts = ReturnType<typeof factsOf>;

const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
const rounded = (value: number) => Number(value.toFixed(2));

const linesOf = ({ file, puppets, clips }: Facts): string[] => [
  file,
  ...(puppets.length + clips.length === 0 ? ['  it is empty'] : []),
  ...puppets.flatMap(({ joints, partCount, vertexCount, triangleCount, tracks }, i) => [
    `  puppet ${i + 1}: ${counted(joints.length, 'joint')}, ${counted(partCount, 'part')}, ${counted(vertexCount, 'vertex', 'vertices')}, ${counted(triangleCount, 'triangle')}`,
    ...tracks.map(
      ({ name, start, seconds, muted }) =>
        `    track "${name}": ${rounded(seconds)} s from ${rounded(start)} s${muted ? ', muted' : ''}`,
    ),
  ]),
  ...clips.map(
    ({ name, seconds, frameCount, fps, jointCount }, i) =>
      `  clip ${i + 1} "${name}": ${rounded(seconds)} s, ${counted(frameCount, 'frame')} at ${rounded(fps)} a second, ${counted(jointCount, 'joint')}`,
  ),
];
