// Operations that make one motion of several.
import { addStyle, blend, blendSpace, buildMotionGraph, join, pathWalk } from '../../src/motion/index.ts';
import { secondsOfClip } from '../../src/motion/kit/frames.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { above, divider, ghosts, ground, person, placeOf, shifted, side, timeOfLeast, trail } from './figures.js';
import { COLOURS, caption, disc, sheet, stroke } from './sheet.js';
import { walk } from './takes.js';

const { ink, red, blue, green, yellow, faint } = COLOURS;
const STROLL = { stride: 60, lift: 6, crouch: 1, arms: 10 };
const MARCH = { stride: 140, lift: 34, crouch: 10, arms: 50, elbows: 70 };

/** The pose with the right foot furthest ahead, with its hips at `x`, and a name under it. */
const specimen = (clip, x, name, fill) => {
  const seconds = timeOfLeast(clip, 'rightAnkle', (ankle, hips) => ankle[2] - hips[2]);
  const view = shifted(side, x - side(placeOf(clip, 'hips', seconds))[0]);
  return [ground(x - 60, x + 60), person(clip, seconds, view, { fill }), caption([x, 30], name)];
};

function blendScene() {
  const [stroll, march] = [walk(3, STROLL), walk(3, MARCH)];
  const shares = [0, 0.33, 0.67, 1, 1.33];
  return sheet(
    ['two walks', specimen(stroll, 0, 'stroll', blue), specimen(march, 480, 'march', green)],
    [
      'shares between them, and beyond',
      shares.map((share, i) => specimen(blend(stroll, march, share), 160 * i, share)),
    ],
  );
}

/** Seen from above, with a dot where it ends. */
const way = (clip, view, colour) => [
  trail(clip, 'hips', view, colour),
  disc(view(placeOf(clip, 'hips', secondsOfClip(clip))), 6, colour),
];

function blendSpaceScene() {
  const grid = (strides, turns) => strides.flatMap((stride) => turns.map((turn) => [stride, turn]));
  const examples = grid([70, 130], [-25, 25]).map((at) => ({ at, clip: walk(3, { stride: at[0], turn: at[1] }) }));
  const space = blendSpace(examples);
  const given = (colour) => examples.map(({ clip }) => way(clip, above, colour));
  const made = grid([70, 100, 130], [-15, 0, 15]).map((at) => way(space.clipAt(at), above, red));
  return sheet(['four walks, seen from above', given(ink)], ['any speed, any turn', given(faint), made], {
    sideBySide: true,
  });
}

function styleScene() {
  const [plain, tired, march] = [walk(3), walk(3, { stride: 90, crouch: 10, arms: 10, stoop: 25 }), walk(3, MARCH)];
  const given = [
    specimen(plain, 0, 'plain', blue),
    specimen(tired, 170, 'tired', blue),
    specimen(march, 560, 'march', green),
  ];
  const made = [-0.5, 0.5, 1, 1.5].map((amount, i) =>
    specimen(addStyle(march, { from: plain, to: tired }, amount), (560 * i) / 3, `× ${amount}`, yellow),
  );
  return sheet(['a style, and a third walk', given], ['the march, plus tired minus plain', made]);
}

function joinScene() {
  const [first, second] = [walk(3, { stride: 80, arms: 12 }), walk(3, { ...MARCH, phase: 0.5 })];
  const onward = shifted(side, 240);
  const marks = (clip, view) => ['rightHand', 'rightAnkle'].map((joint) => trail(clip, joint, view));
  const joined = join(first, second, { seconds: 0.6 });
  const end = secondsOfClip(joined);
  return sheet(
    [
      'a cut from a stroll to a march',
      ground(-40, 720),
      [0, 3].map((seconds) => person(first, seconds, side, { fill: blue })),
      [0, 3].map((seconds) => person(second, seconds, onward, { fill: green })),
      marks(first, side),
      marks(second, onward),
      divider(240, -185, 9),
    ],
    [
      'one runs into the other, in step',
      ground(-40, 720),
      ghosts(joined, [0.35 * end, 0.55 * end, 0.75 * end], side),
      person(joined, 0, side, { fill: blue }),
      person(joined, end, side, { fill: green }),
      marks(joined, side),
    ],
  );
}

function graphScene() {
  const clips = [0, 40, -40].map((turn) => walk(3, { turn }));
  const path = range(61).map((i) => [200 * Math.sin(i / 7), -42 * i]);
  const drawn = stroke(
    path.map(([x, z]) => above([x, 0, z])),
    blue,
    { width: 11 },
  );
  const { clip } = pathWalk(buildMotionGraph(clips), path);
  return sheet(
    ['three short walks and a drawn path, seen from above', drawn, clips.map((each) => way(each, above, ink))],
    ['one walk along it, made of their pieces', drawn, way(clip, above, red)],
  );
}

export const mixingScenes = {
  blend: blendScene,
  'blend-space': blendSpaceScene,
  style: styleScene,
  join: joinScene,
  graph: graphScene,
};
