// The verbs that make one clip of several, or of the pieces of one. The result has the first one's skeleton.
import type { Clip } from '../../../components/values/clip.ts';
import { quote } from '../../formats/text.ts';
import * as motion from '../../motion/index.ts';
import { sizeOf } from '../../motion/kit/world.ts';
import { UsageError } from '../command.ts';
import type { Verb } from './verb.ts';

const SHARE = ['SHARE', '0 is A and 1 is B. It may lie beyond. Default 0.5'] as const;

const wordsFor = (clips: readonly Clip[], stretches: readonly motion.ClipStretch[]) =>
  stretches
    .map(({ clip, from, to }) => `${quote(clips[clip].name)} ${from.toFixed(2)} to ${to.toFixed(2)} s`)
    .join(', ');

function pointOf(flag: string, numbers: readonly number[]): motion.BlendPoint {
  if (numbers.length > 2) throw new UsageError(`--${flag} takes one number, or two`);
  return numbers.length === 1 ? numbers[0] : [numbers[0], numbers[1]];
}

export const MANY_CLIPS: readonly Verb[] = [
  {
    name: 'align',
    files: 'FILE REFERENCE',
    together: [2, 2],
    summary: 'Give a motion the timing of another',
    flags: { 'fixed-ends': ['', 'match start to start and end to end'] },
    prepare:
      (flags) =>
      ([clip, reference]) => ({
        clip: motion.alignInTime(clip, reference, { ends: flags.has('fixed-ends') ? 'fixed' : 'free' }),
      }),
  },
  {
    name: 'blend',
    files: 'A B',
    together: [2, 2],
    summary: 'Make a motion between two, or beyond them',
    flags: { share: SHARE },
    prepare(flags) {
      const share = flags.number('share');
      return ([a, b]) => ({ clip: motion.blend(a, b, share) });
    },
  },
  {
    name: 'blend-space',
    files: 'FILE FILE...',
    together: [2, Infinity],
    summary: 'Blend examples over one or two parameters, such as speed and slope',
    flags: { place: ['X[,Y]', 'where an example lies, once for each FILE'], at: ['X[,Y]', 'where the result lies'] },
    prepare(flags, fileCount) {
      const places = flags.lists('place').map((numbers) => pointOf('place', numbers));
      if (places.length !== fileCount) throw new UsageError(`--place is needed once for each of ${fileCount} files`);
      const point = pointOf('at', flags.needed('at', flags.lists('at'))[0]);
      return (clips) => ({ clip: motion.blendSpace(clips.map((clip, i) => ({ clip, at: places[i] }))).clipAt(point) });
    },
  },
  {
    name: 'style',
    files: 'A B [C]',
    together: [2, 3],
    summary: "Blend two cycles' styles, or add B minus A to C",
    flags: { share: ['SHARE', 'how far from A toward B, or beyond. Default 0.5, or with C, 1'] },
    prepare(flags) {
      const share = flags.number('share');
      return ([from, to, third]) => ({
        clip: third ? motion.addStyle(third, { from, to }, share) : motion.blendStyles(from, to, share),
      });
    },
  },
  {
    name: 'join',
    files: 'A B...',
    together: [2, Infinity],
    summary: 'Play one after another, with a transition at the best place',
    flags: { seconds: ['SECONDS', 'how long a transition takes. Default 0.3'] },
    prepare(flags) {
      const seconds = flags.number('seconds');
      return (clips) => ({ clip: clips.reduce((joined, next) => motion.join(joined, next, { seconds })) });
    },
  },
  {
    name: 'graph',
    files: 'FILE...',
    together: [1, Infinity],
    summary: 'Build a motion graph, and wander through it or follow a path',
    flags: {
      threshold: ['SHARE', "how unlike a transition's ends may be. Default 0.08"],
      seconds: ['SECONDS', 'how long to wander. Default 10'],
      seed: ['NUMBER', 'another gives another walk. Default 1'],
      through: ['X,Z', "the next point of a path on the ground, in the body's sizes from 0,0"],
    },
    prepare(flags) {
      const [threshold, seconds, seed] = ['threshold', 'seconds', 'seed'].map(flags.number);
      const points = flags.lists('through', 2);
      return (clips) => {
        const { graph, pruned, prunedTransitions } = motion.pruneGraph(motion.buildMotionGraph(clips, { threshold }));
        const report = [
          `transitions: ${graph.transitions.length} kept, ${prunedTransitions} pruned`,
          ...(pruned.length > 0 ? [`never played: ${wordsFor(clips, pruned)}`] : []),
        ];
        if (points.length === 0) return { clip: motion.randomWalk(graph, { seconds, seed }), report };
        const size = sizeOf(clips[0].skeleton);
        const path = [[0, 0], ...points].map(([x, z]) => [size * x, size * z] as const);
        const { clip, error } = motion.pathWalk(graph, path);
        return {
          clip,
          report: [...report, `off the path by at most ${(error.worst / size).toFixed(2)} of the body's size`],
        };
      };
    },
  },
  {
    name: 'motifs',
    files: 'FILE...',
    together: [1, Infinity],
    mayOnlyReport: true,
    summary: 'List the repeated moves, and with -o write the blend of one',
    flags: {
      tolerance: ['SHARE', 'how unlike two repeats may be, from 0.05 to 1. Default 0.5'],
      move: ['NUMBER', 'which one to write, from 1. Default 1'],
    },
    prepare(flags) {
      const [tolerance, move = 1] = ['tolerance', 'move'].map(flags.number);
      return (clips) => {
        const found = motion.findMotifs(clips, { tolerance });
        const { motifs, edges } = found;
        if (motifs.length === 0) throw new Error('no move comes twice. A higher --tolerance may find one');
        if (!motifs[move - 1]) throw new Error(`it has no move ${move}, only 1 to ${motifs.length}`);
        const report = [
          ...motifs.map(({ occurrences }, i) => `move ${i + 1}: ${wordsFor(clips, occurrences)}`),
          ...edges.map(({ from, to, count }) => `move ${from + 1} leads to move ${to + 1}: ${count}×`),
        ];
        return { clip: motion.blendMotif(found, move - 1), report };
      };
    },
  },
];
