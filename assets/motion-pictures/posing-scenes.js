// Operations that put a body, a hand or a foot in its place.
import { constrain, findContacts, motionWarp, plantFeet, retarget } from '../../src/motion/index.ts';
import { aboutAxis } from '../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../systems/kinematics/scalar.ts';
import { add } from '../../systems/kinematics/vector.ts';
import { pathOf } from '../../test/support/gaits.js';
import { frameAt, ghosts, ground, person, placeOf, side, trail } from './figures.js';
import { box, COLOURS, disc, sheet, stroke } from './sheet.js';
import { walk, withLegs } from './takes.js';

const { ink, red, blue, green } = COLOURS;
const apple = (place) => disc(side(place), 8, red, ink);

function motionWarpScene() {
  const clip = walk(6);
  const bent = (degrees) => ({ rotation: aboutAxis([1, 0, 0], degrees * DEGREE) });
  const joints = { spine: bent(65), leftShoulder: bent(-85), rightShoulder: bent(-45) };
  const ducked = motionWarp(clip, [{ time: 3, joints }], { spread: 1.8 });
  const panel = (note, take) => [
    note,
    ground(-40, 700),
    ghosts(take, [0, 1, 2, 4, 5, 6], side),
    box([340, -195], [385, -154], blue, ink),
    trail(take, 'head', side),
    person(take, 3, side),
  ];
  return sheet(panel('a walk into a beam', clip), panel('one frame is posed, and the walk ducks', ducked));
}

function constrainScene() {
  const clip = walk(6);
  const [fruit, step] = [[18, -172, -205], add(placeOf(clip, 'rightAnkle', 4.2), [0, -24, 0])];
  const { clip: met } = constrain(clip, [
    { joint: 'rightHand', from: 1.5, position: fruit },
    { joint: 'rightAnkle', from: 4, to: 4.4, position: step },
    { joint: 'rightToe', from: 4, to: 4.4, position: add(step, [0, 4, -14]) },
  ]);
  const [x, y] = side(step);
  const panel = (note, take) => [
    note,
    ground(-40, 700),
    ghosts(take, [0, 2.9, 6], side),
    box([x - 14, y + 8], [x + 26, 9], blue, ink),
    apple(fruit),
    [1.5, 4.1].map((seconds) => person(take, seconds, side)),
    ['rightHand', 'rightAnkle'].map((joint) => trail(take, joint, side)),
  ];
  return sheet(
    panel('past the apple, and through the box', clip),
    panel('a hand at one time, a foot over a span', met),
  );
}

function retargetScene() {
  const clip = walk(2, { arms: 60 });
  const [body, reach] = [withLegs(clip.skeleton, 0.6), [{ joint: 'rightHand', from: 1.5 }]];
  const panel = (note, options) => [
    note,
    ground(30, 250),
    ghosts(clip, [1.5], side),
    apple(placeOf(clip, 'rightHand', 1.5)),
    person(retarget(clip, body, options).clip, 1.5, side, { fill: green }),
  ];
  return sheet(
    panel('the same angles, on short legs', { strength: 0 }),
    panel('the hand still gets there', { reach }),
    {
      sideBySide: true,
    },
  );
}

function plantFeetScene() {
  const clip = walk(4, { skid: 1.5 });
  const steps = findContacts(clip).filter(({ joint }) => joint.startsWith('right'));
  const panel = (note, take) => {
    const path = pathOf(take, 'rightAnkle').map(side);
    const { from, to } = steps[2];
    return [
      note,
      ground(-40, 700),
      ghosts(take, [0.3, 3.8], side),
      ghosts(take, [from], side),
      person(take, to, side),
      stroke(path, red, { width: 1.5 }),
      steps.map((step) => stroke(path.slice(frameAt(take, step.from), frameAt(take, step.to) + 1), red, { width: 10 })),
    ];
  };
  return sheet(panel('the foot skids while it is down', clip), panel('each step stays on its spot', plantFeet(clip)));
}

export const posingScenes = {
  'motion-warp': motionWarpScene,
  constrain: constrainScene,
  retarget: retargetScene,
  'plant-feet': plantFeetScene,
};
