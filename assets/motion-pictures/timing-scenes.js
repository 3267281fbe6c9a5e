// Operations that show in a curve over time.
import {
  alignInTime,
  blendMotif,
  cleanUp,
  exaggerate,
  findMotifs,
  loop,
  starterMotion,
  timeWarp,
} from '../../src/motion/index.ts';
import { secondsOfClip } from '../../src/motion/kit/frames.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { doodleModel } from '../../test/support/doodles.js';
import { routine } from '../../test/support/routine.js';
import { divider, doodle, front, ground, person, shifted, timeOfLeast, trace } from './figures.js';
import { box, COLOURS, caption, sheet } from './sheet.js';
import { armTake, eased } from './takes.js';

const HAND = 'rightHand';
const atLeft = shifted(front, -100);
const highest = (clip, joint) => timeOfLeast(clip, joint, ([, y]) => y);
/** The person whose hand writes the curve. */
const writer = (clip) => [
  person(clip, highest(clip, HAND), atLeft),
  caption([350, -5], 'height of the hand, over time'),
];

function cleanUpScene() {
  // biome-ignore format: a script
  const { clip } = routine([['rest', 1.2], ['right', 1.2], ['right', 1], ['right', 1.2], ['rest', 1.2]], 4);
  const panel = (note, take) => [note, writer(take), trace(take, HAND, 125)];
  return sheet(
    panel('jitter, and a wait at each end', clip),
    panel('smooth and trimmed', cleanUp(clip, { seconds: 0.3 })),
  );
}

function loopScene() {
  const clip = armTake(1.6, (time) => 60 + 14 * time - 45 * Math.cos(2 * Math.PI * time));
  const pace = 150;
  const panel = (note, take) => {
    const seconds = secondsOfClip(take);
    const starts = range(Math.round(4.8 / seconds)).map((round) => round * seconds);
    const rounds = starts.map((from) => [divider(pace * from, -195, -60), trace(take, HAND, pace, { from })]);
    return [note, writer(take), rounds];
  };
  return sheet(
    panel('played again and again, the take jumps', clip),
    panel('one cycle, which runs into itself', loop(clip)),
  );
}

function timeWarpScene() {
  const bear = doodleModel('biped');
  const clip = starterMotion('jump', bear);
  const [top, end] = [highest(clip, bear.skeleton[0].name), secondsOfClip(clip)];
  // biome-ignore format: a row of keys
  const keys = [[top - 0.05, 0.3 * end], [top + 0.05, 0.7 * end], [end, end]].map(([from, to]) => ({ from, to }));
  const panel = (note, take) => [
    note,
    ground(-200, 2750, 208),
    range(7).map((i) => doodle(bear, take, (end * (i + 1)) / 8, shifted(front, 425 * i))),
  ];
  return sheet(panel('a jump, at even steps of time', clip), panel('it hangs in the air', timeWarp(clip, keys)));
}

function alignScene() {
  const waves = (lengths) => routine(lengths.map((seconds) => ['right', seconds])).clip;
  const [reference, clip] = [waves([1.2, 1.2, 1.2, 1.2]), waves([0.8, 0.9, 1.7, 1.4])];
  const guide = trace(reference, HAND, 150, { colour: COLOURS.blue, width: 9 });
  const panel = (note, take) => [note, writer(take), guide, trace(take, HAND, 150)];
  const aligned = alignInTime(clip, reference, { ends: 'fixed' });
  return sheet(panel('out of step with the blue reference', clip), panel('in step', aligned));
}

function exaggerateScene() {
  const clip = armTake(6, (time) => 55 + 60 * (eased((time - 1.2) / 0.4) - eased((time - 4.2) / 0.4)));
  const panel = (note, take, ...under) => [note, writer(take), under, trace(take, HAND, 120)];
  const old = trace(clip, HAND, 120, { colour: COLOURS.faint });
  return sheet(
    panel('up, hold, down', clip),
    panel('it winds up and overshoots', exaggerate(clip, { amount: 1.5 }), old),
  );
}

function motifsScene() {
  // biome-ignore format: a script
  const { clip, parts } = routine([
    ['right', 1], ['jacks', 1.2], ['left', 1], ['right', 1.5], ['left', 1.3], ['jacks', 0.9], ['right', 1.1], ['jacks', 1.5],
  ], 0.5);
  const pace = 150;
  const found = findMotifs(clip);
  const crayons = [COLOURS.blue, COLOURS.green, COLOURS.yellow, COLOURS.faint];
  const middleOf = (from, to) => shifted(front, (pace * (from + to)) / 2);
  const recorded = parts.map((part) =>
    person(clip, (part.start + part.end) / 2, middleOf(part.start, part.end), { fill: COLOURS.paper }),
  );
  const marked = found.motifs.map(({ occurrences }, motif) => {
    const [mean, fill] = [blendMotif(found, motif), crayons[motif % crayons.length]];
    return occurrences.map((each) => [
      box([pace * each.from + 3, 18], [pace * each.to - 3, 48], fill, COLOURS.ink),
      caption([(pace * (each.from + each.to)) / 2, 42], motif),
      person(mean, secondsOfClip(mean) / 2, middleOf(each.from, each.to), { fill }),
    ]);
  });
  const whole = box([3, 18], [pace * secondsOfClip(clip) - 3, 48], COLOURS.paper, COLOURS.ink);
  return sheet(['one long recording', whole, recorded], ['the moves that recur, at any tempo', marked]);
}

export const timingScenes = {
  'clean-up': cleanUpScene,
  loop: loopScene,
  'time-warp': timeWarpScene,
  align: alignScene,
  exaggerate: exaggerateScene,
  motifs: motifsScene,
};
