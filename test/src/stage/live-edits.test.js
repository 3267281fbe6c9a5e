import { expect, test } from 'vitest';
import { doodleModel, limbsWithRole, stagedDoodle } from '../../support/doodles.js';
import { expectNear, headingOf, positionOf, positionsOf, wrapDegrees } from '../../support/measure.js';
import { expectSound, knifeAcross } from '../../support/sound.js';
import { bodyWithLeftArm, madeUpBody } from '../../support/sources.js';

const beside = ([x, y], dx, dy) => [x + dx, y + dy];

/** Each is made on the right leg, or on the whole puppet, while the left arm is being performed. */
const EDITS = {
  cut: ({ puppet, shin }) => puppet.cut(...knifeAcross(puppet, shin, 0.5, 35)),
  merge: ({ stage, puppet, shin }) => puppet.merge(stage.add(doodleModel('snake')), { joint: 'root', onto: shin }),
  grow: ({ puppet, knee }) => puppet.grow([knee, beside(knee, 130, 0)]),
  redraw: ({ puppet, knee }) => puppet.redraw([beside(knee, 20, -25), beside(knee, 50, 0), beside(knee, 20, 25)]),
  copy: ({ puppet }) => puppet.copy({ mirror: true }),
  mirrorLimb: ({ puppet, thigh }) => puppet.mirror({ limb: thigh }),
  removeLimb: ({ puppet, thigh }) => puppet.remove({ limb: thigh }),
  move: ({ puppet }) => puppet.move([50, 20]),
  turn: ({ puppet }) => puppet.turn(0.3),
  scale: ({ puppet }) => puppet.scale(1.5),
  setDepth: ({ puppet }) => puppet.setDepth(0, 2),
  moveJoint: ({ puppet, thigh, knee }) => puppet.moveJoint(thigh, beside(knee, 4, 8)),
  lengthen: ({ puppet, shin }) => puppet.lengthen(shin, 1.5),
  thicken: ({ puppet, shin }) => puppet.thicken(shin, 1.5),
  setRole: ({ puppet, shin }) => puppet.setRole(shin, 'tail'),
  setLimits: ({ puppet, shin }) => puppet.setLimits(shin, [-0.2, 0.2]),
  fill: ({ puppet, knee }) => puppet.fill(knee, 0x123456),
  ink: ({ puppet, knee }) => puppet.ink([knee, beside(knee, 5, 10)]),
  erase: ({ puppet, knee }) => puppet.erase([knee, beside(knee, 40, 0)], 10),
  addEye: ({ puppet, knee }) => puppet.addEye(knee),
};

test.each(Object.keys(EDITS))('%s is one undo step during a live performance, which goes on', (name) => {
  const { stage, puppet } = stagedDoodle('biped');
  const namesAlong = ({ path }) => path.map((joint) => puppet.joints()[joint].name);
  const hand = namesAlong(limbsWithRole(puppet, 'arm')[0]).at(-1);
  const [, thigh, shin] = namesAlong(limbsWithRole(puppet, 'leg')[1]);
  const body = madeUpBody();
  const performance = puppet.perform(body);
  const hold = (degrees) => {
    for (let tick = 0; tick < 90; tick++) {
      body.show(bodyWithLeftArm(degrees));
      stage.advance(1 / 60);
    }
    return headingOf(puppet, hand);
  };
  hold(50);
  const [pose, { model }] = [positionsOf(puppet), puppet];

  EDITS[name]({ stage, puppet, thigh, shin, knee: positionOf(puppet, thigh).slice(0, 2) });
  for (const each of stage.puppets) expectSound(each);
  const edited = headingOf(puppet, hand);
  expect(wrapDegrees(hold(120) - edited)).toBeGreaterThan(30);

  hold(50);
  stage.undo();
  expect(performance.active).toBe(true);
  expect(puppet.model).toBe(model);
  expectNear(positionsOf(puppet), pose, 1);
});
