import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { createStage, modelFromSkeleton, modelFromStrokes, platformerController } from '../../../src/index.ts';
import { STARTER_NAMES, starterMotion } from '../../../src/motion/index.ts';
import { mean, range } from '../../../systems/kinematics/scalar.ts';
import { check, trees } from '../../support/arbitraries.js';
import { doodleModel, limbsWithRole } from '../../support/doodles.js';
import { disc, legged } from '../../support/legged.js';
import { atTimes, errorOf, expectNear, gapBetween, positionsOf } from '../../support/measure.js';
import { barePlayer, playFor } from '../../support/players.js';

const MADE_TO_MEASURE = STARTER_NAMES.filter((name) => name !== 'swing');
const models = { disc: modelFromStrokes(disc()) };
for (const count of [1, 3, 5, 6]) models[`${count} legs`] = modelFromStrokes(legged(count));
const modelOf = (name) => models[name] ?? doodleModel(name);

/** The joints in each frame of a starter, and the way of each foot from left to right. */
function film(starter, model, { edit, ...options } = {}) {
  const stage = createStage();
  const puppet = stage.add(model);
  edit?.(puppet);
  const rest = positionsOf(puppet);
  const clip = starterMotion(starter, puppet);
  const track = puppet.play(clip, { loop: false, ...options });
  const times = range(clip.frameCount).map((frame) => frame / clip.fps);
  const poses = atTimes(stage, times, () => positionsOf(puppet));
  const feet = limbsWithRole(puppet, 'leg').map(({ path }) => ({
    way: poses.map((pose) => pose[path.at(-1)]),
    ground: rest[path.at(-1)][1],
    down: poses.map((pose) => pose[path.at(-1)][1] > rest[path.at(-1)][1] - 0.05),
  }));
  return { puppet, track, rest, poses, feet, travel: poses.at(-1)[0][0] - poses[0][0][0] };
}

const landingsOf = ({ down }) => range(down.length).filter((frame) => frame > 0 && down[frame] && !down[frame - 1]);

/** How long after the first foot each one lands, in shares of a stride. */
function phasesOf(feet) {
  const [first, second] = landingsOf(feet[0]);
  return feet.map((foot) => (landingsOf(foot).find((frame) => frame >= first) - first) / (second - first));
}

test.each([
  ['two legs alternate', 'biped', [0, 0.5]],
  ['two thin legs alternate', 'stickFigure', [0, 0.5]],
  ['four legs trot in diagonal pairs', 'quadruped', [0, 0.5, 0.5, 0]],
  ['three legs take turns', '3 legs', [0, 0.33, 0.67]],
  ['six legs ripple from back to front', '6 legs', [0, 0.2, 0.4, 0.6, 0.8, 0]],
])('in a walk %s', (_, name, phases) => {
  const { feet } = film('walk', modelOf(name));
  expectNear(phasesOf(feet), phases, 0.03);
  for (const frame of feet[0].down.keys()) expect(feet.some(({ down }) => down[frame])).toBe(true);
});

const EDITS = {
  'as drawn': () => {},
  mirrored: (puppet) => puppet.mirror(),
  'bent and turned': (puppet) => {
    puppet.turn(0.3, { limb: puppet.joints()[limbsWithRole(puppet, 'leg')[0].path[1]].name });
    puppet.turn(-0.12);
  },
};

describe.each(['walk', 'run'])('%s', (starter) => {
  const cases = ['biped', 'stickFigure', 'quadruped', '5 legs'].flatMap((name) =>
    Object.keys(EDITS).map((how) => [name, how]),
  );
  test.each(cases)('takes the %s, %s, the way that it faces, on feet that neither slide nor sink', (name, how) => {
    const { feet, travel } = film(starter, modelOf(name), { edit: EDITS[how] });
    expect(how === 'mirrored' ? -travel : travel).toBeGreaterThan(200);
    for (const { way, ground, down } of feet) {
      expect(mean(down.map(Number))).toBeGreaterThan(0.2);
      expect(mean(down.map(Number))).toBeLessThan(0.7);
      way.forEach(([x, y], frame) => {
        expect(y).toBeLessThan(ground + 1);
        const planted = [-2, -1, 0, 1].every((near) => down[frame + near]);
        if (planted) expect(Math.abs(x - way[frame - 1][0])).toBeLessThan(0.05);
      });
    }
  });
});

test.each(['biped', 'quadruped', '6 legs'])('the %s leaves the ground in a run, a jump and a flap', (name) => {
  for (const starter of ['run', 'jump', 'flap']) {
    const { feet, poses } = film(starter, modelOf(name));
    const clearance = poses.map((_, frame) => Math.min(...feet.map(({ way, ground }) => ground - way[frame][1])));
    expect(Math.max(...clearance), starter).toBeGreaterThan(starter === 'run' ? 15 : 70);
    expect(Math.min(...clearance), starter).toBeCloseTo(0, 0);
  }
});

test('a jump crouches before it rises, and again as it lands', () => {
  const { poses, rest } = film('jump', modelOf('biped'));
  const sink = poses.map(([root]) => root[1] - rest[0][1]);
  const apex = sink.indexOf(Math.min(...sink));
  for (const side of [sink.slice(0, apex), sink.slice(apex)]) expect(Math.max(...side)).toBeGreaterThan(20);
});

test.each(['disc', '1 legs'])('with too few legs to walk, the %s hops, and moves on only in the air', (name) => {
  const { poses, rest, travel } = film('walk', modelOf(name));
  expect(travel).toBeGreaterThan(200);
  for (const [frame, [root]] of poses.slice(1).entries())
    if (root[0] - poses[frame][0][0] > 0.01) expect(Math.min(root[1], poses[frame][0][1])).toBeLessThan(rest[0][1] + 1);
});

/** A thin body with no feet. Each way of points is a limb from the root, and has a role. */
function footless(limbs) {
  const joints = Object.entries(limbs).flatMap(([role, points]) =>
    points.map(([x, y], i) => ({ name: role + i, parent: i ? role + (i - 1) : 'root', position: [x, y, 0], role })),
  );
  const root = { name: 'root', parent: null, position: [0, 0, 0], role: 'body' };
  return modelFromSkeleton([root, ...joints].map((joint) => ({ ...joint, radius: 4 })));
}
const ray = (x, y) => range(5).map((i) => [((i + 1) * x) / 5, ((i + 1) * y) / 5]);

describe.each([
  ['an upright line that stands on an arm', { head: ray(30, -80), tail: ray(-90, -10), arm: ray(5, 160) }],
  ['a long line that leans on an arm', { head: ray(60, -20), tail: ray(-200, 0), arm: ray(120, 110) }],
  ['a low body with a long arm', { head: ray(50, -30), tail: ray(-50, 20), arm: ray(200, -10) }],
  ['a snake with its root in its head', { head: ray(20, -5), tail: ray(-300, 30) }],
])('%s', (_, limbs) => {
  const model = footless(limbs);
  const lowestOf = (points) => Math.max(...points.map(([, y]) => y));

  test.each(['walk', 'run', 'slither'])('touches its floor in a %s, and does not sink through it', (starter) => {
    const { poses, rest } = film(starter, model);
    expect(Math.abs(lowestOf(poses.flat()) - lowestOf(rest))).toBeLessThan(8);
    expect(lowestOf(rest) - Math.min(...poses.map(lowestOf))).toBeLessThan(80);
  });
});

test("an upright line keeps to its floor between a controller's gaits too", () => {
  const model = footless({ head: ray(30, -80), tail: ray(-90, -10), arm: ray(5, 160) });
  for (const speed of [0.15, 0.6, 0.95, 2]) {
    const player = barePlayer(model, { height: 100, controller: platformerController() });
    const lows = [];
    player.controls.set('speed', speed);
    playFor(player, 2, 30, () => lows.push(Math.max(...player.capsules().map(({ to }) => to.y))));
    expect(Math.abs(Math.max(...lows.slice(15))), `at ${speed}`).toBeLessThan(3);
  }
});

test('a snake that lies on the floor slithers in its walk, and never stops as a hopper does', () => {
  const { poses } = film('walk', modelOf('snake'));
  for (const [frame, [root]] of poses.slice(1).entries()) expect(root[0] - poses[frame][0][0]).toBeGreaterThan(0.5);
});

test("a snake's tail follows in the track of its middle", () => {
  const { poses, travel } = film('slither', modelOf('snake'));
  const wayOf = (joint) => poses.map((pose) => pose[joint]);
  const [middle, behind] = [wayOf(5), wayOf(7)];
  const heights = middle.map(([, y]) => y);
  const swing = Math.max(...heights) - Math.min(...heights);
  const gaps = behind
    .filter(([x]) => x > middle[0][0])
    .map(([x, y]) => Math.min(...middle.map((at) => Math.hypot(at[0] - x, at[1] - y))));
  expect(travel).toBeGreaterThan(500);
  expect(swing).toBeGreaterThan(50);
  expect(mean(gaps)).toBeLessThan(0.2 * swing);
});

test.each([
  ['biped', 'arm'],
  ['quadruped', 'leg'],
  ['snake', 'tail'],
])('the %s waves its %s', (name, role) => {
  const { puppet, poses, rest } = film('wave', modelOf(name));
  const tip = limbsWithRole(puppet, role).at(-1).path.at(-1);
  expect(Math.min(...poses.map((pose) => pose[tip][1]))).toBeLessThan(rest[tip][1] - 80);
});

test.each([...Object.keys(doodles), ...Object.keys(models)])(
  'on the %s each loops without a seam, and is the same in place but for its travel',
  (name) => {
    for (const starter of MADE_TO_MEASURE.slice(1)) {
      const [going, staying] = [true, false].map((travel) => film(starter, modelOf(name), { travel }));
      const { poses, rest, track } = staying;
      expect(track.clip.name).toBe(starter);
      expect(track.mapping).toEqual([]);
      expect(going.travel > 100, starter).toBe(['walk', 'run', 'slither'].includes(starter));
      expect(Math.max(...poses.map((pose) => gapBetween(pose, rest))), starter).toBeGreaterThan(15);
      expectNear(poses.at(-1), poses[0]);
      const steps = poses.slice(1).map((pose, frame) => gapBetween(pose, poses[frame]));
      expect(steps.at(-1), starter).toBeLessThan(1.1 * Math.max(...steps.slice(0, -1)));
      const heldBack = going.poses.map((pose) => pose.map(([x, y, z]) => [x - pose[0][0] + rest[0][0], y, z]));
      expect(Math.max(...heldBack.map((pose, frame) => gapBetween(pose, poses[frame]))), starter).toBeLessThan(0.05);
    }
  },
);

test('any skeleton with any roles gets motions that stay finite and near it', () => {
  const roles = fc.array(fc.constantFrom('leg', 'leg', 'arm', 'head', 'tail'), { minLength: 3, maxLength: 3 });
  check(12, trees('j'), roles, (joints, given) => {
    const edit = (puppet) => {
      for (const [i, role] of given.entries()) puppet.setRole(joints[1 + ((3 * i) % (joints.length - 1))].name, role);
    };
    const model = modelFromSkeleton(joints);
    for (const starter of MADE_TO_MEASURE) {
      const { poses, rest } = film(starter, model, { edit, travel: false });
      expect(Math.max(...poses.map((pose) => gapBetween(pose, rest)))).toBeLessThan(1500);
    }
  });
});

test('the swing is one hanging bone that turns by 90° and back, whatever the model', () => {
  const clip = starterMotion('swing', modelOf('biped'));
  expect(starterMotion('swing', modelOf('snake'))).toEqual(clip);
  const bone = [
    { name: 'base', parent: null, position: [0, 0, 0] },
    { name: 'tip', parent: 'base', position: [0, 100, 0] },
  ];
  const { poses } = film('swing', modelFromSkeleton(bone));
  const tips = [0, 0.5, 1].map((share) => poses[share * (poses.length - 1)][1]);
  expectNear(tips, [bone[1].position, [100, 0, 0], bone[1].position]);
});

test('an unknown name or a bad model is refused', () => {
  expect(errorOf(() => starterMotion('toString', modelOf('biped'))).argument).toBe('name');
  expect(errorOf(() => starterMotion('walk', undefined)).argument).toBe('model');
});
