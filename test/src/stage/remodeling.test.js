// Random runs of every edit, take, undo and redo on sketched and imported puppets. Each step checks the laws that bear on it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { openStage, saveStage } from '../../../src/formats/index.ts';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { idleFor } from '../../../src/motion/idle.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { pick } from '../../support/arbitraries.js';
import { importedFigure, isWatertight } from '../../support/gltf.js';
import { atTimes, errorOf, expectNear, positionOf, wrapDegrees } from '../../support/measure.js';
import { jumpingJacks, personClip, walk } from '../../support/person.js';
import { line, swing } from '../../support/skeletons.js';
import { expectSound, fingerprint, isClosed, knifeAcross } from '../../support/sound.js';
import { bodyWithLeftArm, madeUpBody } from '../../support/sources.js';

const PEOPLE = [personClip(walk), personClip(jumpingJacks)];
const SWING = swing(line('s', 2), { s1: 35, s2: 110 });
const TIMES = [0.13, 0.77, 1.9];
const namesOf = (puppet) => puppet.joints().map(({ name }) => name);
const boneOf = (puppet, n) => pick(namesOf(puppet).slice(1), n);

/** The heading of the line between two joints, in degrees. */
function heading(joints, from, to) {
  const [a, b] = [from, to].map((name) => joints.find((joint) => joint.name === name).position);
  return (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
}
const longBones = (joints) =>
  joints.filter(
    ({ parent, position }) =>
      parent &&
      Math.hypot(...position.map((value, axis) => value - joints.find(({ name }) => name === parent).position[axis])) >
        1,
  );
/** A pinned limb answers to every change of its body, so while there is a pin only the laws of undo and saving hold it. */
let pinned = false;
const expectDegrees = (actual, expected) =>
  pinned || expect(Math.abs(wrapDegrees(actual - expected))).toBeLessThan(0.3);

/** Each puppet's joints at the sample times and, last, now. */
function film(stage, ...puppets) {
  return atTimes(stage, [...TIMES, stage.time], () => puppets.map((puppet) => puppet.joints()));
}

/** Law 4: the bones that an edit is not about turn as they did, at all times. */
function leavingOthers({ stage, puppet }, edit, isAbout = () => false) {
  const before = film(stage, puppet);
  const result = edit();
  film(stage, puppet).forEach(([joints], t) => {
    const [old] = before[t];
    const kept = longBones(old).filter(
      ({ name, parent }) => !isAbout(name) && joints.some((joint) => joint.name === name && joint.parent === parent),
    );
    for (const { name, parent } of kept) expectDegrees(heading(joints, parent, name), heading(old, parent, name));
  });
  return result;
}
function below(puppet, top) {
  const names = new Set([top]);
  for (const { name, parent } of puppet.joints()) if (names.has(parent)) names.add(name);
  return (name) => names.has(name);
}
function outward(puppet, bone, angle, length) {
  const [x, y] = positionOf(puppet, bone);
  return [0, 0.5, 1].map((share) => [x + share * length * Math.cos(angle), y + share * length * Math.sin(angle)]);
}

/** Each makes one undo step, unless it returns false or is refused. `a` and `b` are any natural numbers. */
const EDITS = {
  cut(scene) {
    const { puppet, a, b } = scene;
    const before = puppet.joints();
    const isNew = (name) => !before.some((old) => old.name === name);
    /** Flesh may hold limbs together whose bones were parted. They hang from a new bone, and what they inherited freezes. */
    const isRehung = (piece, name) => {
      const { parent } = piece.joints().find((joint) => joint.name === name) ?? {};
      const above = piece.joints().find((joint) => joint.name === parent);
      return Boolean(above?.parent) && (isNew(parent) || isRehung(piece, parent));
    };
    const knife = knifeAcross(puppet, boneOf(puppet, a), (b % 5) / 4, pick([45, 600], b));
    const pieces = leavingOthers(
      scene,
      () => puppet.cut(...knife),
      (name) => isRehung(puppet, name),
    );
    // Law 5: nothing turns, and nothing jumps that is still joined as it was.
    for (const piece of pieces.filter(({ tracks }) => tracks.length > 0)) {
      for (const { name, parent, position } of longBones(piece.joints()).filter((joint) => !isNew(joint.name))) {
        const old = before.find((joint) => joint.name === name);
        expectDegrees(heading(piece.joints(), parent, name), heading(before, old.parent, name));
        if (!pinned && !isRehung(piece, name)) expectNear(position, old.position, 0.3);
      }
    }
    return pieces.length > 0;
  },
  merge(scene) {
    const { stage, puppet, other, a, b } = scene;
    if (other === puppet) return false;
    const [joint, onto] = [pick([namesOf(other)[0], ...namesOf(other)], a), boneOf(puppet, b)];
    const way = pick([{}, { fraction: 0.4 }, { bridge: true }], a);
    const before = film(stage, other);
    const count = puppet.joints().length + Number('fraction' in way);
    leavingOthers(
      scene,
      () => puppet.merge(other, { joint, onto, layer: pick(['weld', 'weld', 'front', 'behind'], b), ...way }),
      () => 'fraction' in way,
    );

    // Law 6: nothing turns, and from then on the part turns with the host's bone. Clashing names have gained a suffix.
    const added = puppet.joints().slice(count);
    const at = added.find(({ parent }) => !added.some(({ name }) => name === parent)).parent;
    const oldNames = before[0][0].map(({ name }) => name);
    const newNames = new Map(
      added.map(({ name }) => [oldNames.includes(name) ? name : name.replace(/b\d*$/, ''), name]),
    );
    if (!way.bridge) newNames.set(joint, at);
    const after = film(stage, puppet);
    const hostBone = ([joints]) => heading(joints, joints.find(({ name }) => name === at).parent, at);
    after.forEach((pose, t) => {
      for (const { name, parent } of longBones(before[t][0])) {
        const swung = hostBone(pose) - hostBone(after.at(-1));
        expectDegrees(
          heading(pose[0], newNames.get(parent), newNames.get(name)),
          heading(before[t][0], parent, name) + swung,
        );
      }
    });
  },
  copy({ stage, puppet, a }) {
    // Law 7.
    const mirror = a % 2 === 0;
    for (const [original, copy] of film(stage, puppet, puppet.copy({ mirror }))) {
      for (const { name, parent } of longBones(original)) {
        expectDegrees(
          heading(copy, parent, name),
          mirror ? 180 - heading(original, parent, name) : heading(original, parent, name),
        );
      }
    }
  },
  bend({ stage, puppet, a, b }) {
    // Law 3.
    const [bone, before] = [boneOf(puppet, a), film(stage, puppet)];
    // The bones at an imported fork turn as one.
    const bones = bonesOf(puppet.model.skeleton);
    const { driver } = bones.find(({ name }) => name === bone);
    const limbs = bones.slice(1).flatMap((other) => (other.driver === driver ? below(puppet, other.name) : []));
    const moves = (name) => limbs.some((isBelow) => isBelow(name));
    puppet.bend(bone, b / 20 - 1.01);
    film(stage, puppet).forEach(([joints], t) => {
      for (const { name, parent } of longBones(joints)) {
        expectDegrees(
          heading(joints, parent, name),
          heading(before[t][0], parent, name) + (moves(name) ? ((b / 20 - 1.01) * 180) / Math.PI : 0),
        );
      }
    });
  },
  // Law 2: the tips keep their total turn.
  insert: (scene) =>
    leavingOthers(
      scene,
      () => scene.puppet.insertJoint(boneOf(scene.puppet, scene.a), 0.3),
      (name) => scene.puppet.joints().some(({ parent }) => parent === name) || scene.puppet.tracks.length > 1,
    ),
  removeJoint: ({ puppet, a }) => puppet.removeJoint(pick(namesOf(puppet), a)),
  sever: (scene) => leavingOthers(scene, () => scene.puppet.sever(boneOf(scene.puppet, scene.a))),
  copyLimb: ({ puppet, a, b }) => puppet.copy({ limb: boneOf(puppet, a), mirror: b % 2 === 0 }),
  removeLimb: (scene) => leavingOthers(scene, () => scene.puppet.remove({ limb: boneOf(scene.puppet, scene.a) })),
  mirrorLimb(scene) {
    const limb = boneOf(scene.puppet, scene.a);
    leavingOthers(scene, () => scene.puppet.mirror({ limb }), below(scene.puppet, limb));
  },
  grow: (scene) =>
    leavingOthers(scene, () => scene.puppet.grow(outward(scene.puppet, boneOf(scene.puppet, scene.a), scene.b, 170))),
  redraw(scene) {
    const { positions } = scene.puppet.mesh();
    const [from, to] = [scene.a, scene.a + 9].map((vertex) => [
      ...positions.subarray((3 * vertex) % positions.length).slice(0, 2),
    ]);
    leavingOthers(scene, () =>
      scene.puppet.redraw([from, [(from[0] + to[0]) / 2 + scene.b - 20, (from[1] + to[1]) / 2 - 15], to]),
    );
  },
  move: (scene) => leavingOthers(scene, () => scene.puppet.move([scene.a * 9, scene.b * -7])),
  scale: (scene) => leavingOthers(scene, () => scene.puppet.scale(0.6 + scene.a / 40)),
  scaleLimb: (scene) => leavingOthers(scene, () => scene.puppet.scale(1.3, { limb: boneOf(scene.puppet, scene.a) })),
  lengthen: (scene) =>
    leavingOthers(scene, () => scene.puppet.lengthen(boneOf(scene.puppet, scene.a), 0.51 + scene.b / 30)),
  thicken: (scene) =>
    scene.puppet.thicken(boneOf(scene.puppet, scene.a), 0.61 + scene.b / 40, { whole: scene.a % 2 === 0 }),
  moveJoint: ({ puppet, a, b }) => puppet.moveJoint(boneOf(puppet, a), outward(puppet, boneOf(puppet, a), b, 5 + b)[2]),
  fill: (scene) =>
    leavingOthers(scene, () =>
      scene.puppet.fill(outward(scene.puppet, boneOf(scene.puppet, scene.a), 0, 0)[0], scene.b),
    ),
  addEye: ({ puppet, a }) => puppet.addEye(outward(puppet, boneOf(puppet, a), 0, 0)[0]),
  ink: ({ puppet, a, b }) => puppet.ink(outward(puppet, boneOf(puppet, a), b, 30)),
  erase: ({ puppet, a, b }) => puppet.erase(outward(puppet, boneOf(puppet, a), b, 60), 12),
  setRole(scene) {
    const { model } = scene.puppet;
    leavingOthers(scene, () =>
      scene.puppet.setRole(boneOf(scene.puppet, scene.a), pick(['leg', 'arm', 'tail'], scene.b)),
    );
    return scene.puppet.model !== model;
  },
  turn: ({ puppet, a }) => puppet.turn(a + 0.5),
  play({ puppet, a, b }) {
    const { name, parent } = pick(puppet.joints().slice(1), b);
    const top = puppet.joints().find((joint) => joint.name === parent).parent ?? parent;
    if (a % 2) puppet.play(pick(PEOPLE, b), { weight: pick([1, 0.5], b) });
    else puppet.play(SWING, { mapping: [{ from: ['s0', 's2'], to: [top, name] }], curl: (b % 3) / 2 });
  },
  take({ stage, puppet }) {
    const body = madeUpBody();
    const performance = puppet.perform(body);
    performance.record();
    for (let frame = 0; frame < 20; frame++) {
      body.show(bodyWithLeftArm(6 * frame));
      stage.advance(1 / 60);
    }
    performance.keep();
    performance.end();
  },
};

/** One step that sets keys at three times. */
function setKeys({ stage, b }, curve, valueAt) {
  const gesture = stage.beginGesture();
  for (const i of [0, 1, 2])
    curve.set(valueAt(i), { time: 0.9 * i, interpolation: pick(['hermite', 'linear', 'ease'], b) });
  gesture.commit();
}
const KEY_EDITS = {
  keyJoint: (scene) =>
    setKeys(scene, scene.puppet.curve('joint', boneOf(scene.puppet, scene.a)), (i) => Math.sin(scene.b + 2 * i)),
  keyTurn: (scene) => setKeys(scene, scene.puppet.curve('turn'), (i) => 0.4 * Math.sin(scene.b + i)),
  keyPosition: (scene) => setKeys(scene, scene.puppet.curve('position'), (i) => [scene.a * i, -scene.b * i]),
  keyMorph(scene) {
    const { stage, puppet, a } = scene;
    const gesture = stage.beginGesture();
    const made = puppet.sculpt('bump', outward(puppet, boneOf(puppet, a), a, 25));
    if (made) for (const time of [0, 2]) puppet.curve('morph', 'bump').set(time / 2, { time });
    gesture.commit();
    return made;
  },
  layer: ({ puppet, a, b }) =>
    puppet.tracks.length > 0 &&
    pick(puppet.tracks, a).setLayer({
      additive: b % 2 === 0,
      weight: pick([1, 0.6, 1.3], b),
      mask: a % 2 ? namesOf(puppet).filter((_, i) => (i + b) % 3 > 0) : null,
    }),
  split: ({ puppet, a, b }) => puppet.tracks.length > 0 && pick(puppet.tracks, a).split(0.05 + b / 20),
};
Object.assign(EDITS, KEY_EDITS, {
  pin({ puppet, a }) {
    const tips = namesOf(puppet).filter((name) => puppet.joints().every(({ parent }) => parent !== name));
    const joint = pick(tips, a);
    const before = positionOf(puppet, joint);
    puppet.pin(joint);
    expectNear(positionOf(puppet, joint).slice(0, 2), before.slice(0, 2), 3);
  },
});

/** Keys of a morph go on moving the flesh that has it. */
function expectMorphsPlay(stage) {
  const { Morphing } = stage.world.components;
  const now = stage.time;
  for (const [i, puppet] of stage.puppets.entries()) {
    const entity = stage.world.puppets[i];
    const slots = Morphing.slots[entity].flatMap(({ name }, slot) => (name === 'bump' ? [slot] : []));
    if (slots.length === 0 || puppet.tracks.some(({ keyed, weight }) => keyed && weight !== 1)) continue;
    const weights = atTimes(stage, [0, 2], () => Math.max(...slots.map((slot) => Morphing.weights[entity][slot])));
    expect(weights[1] - weights[0]).toBeGreaterThan(0.5);
  }
  stage.seek(now);
}

const steps = fc.array(
  fc.record({
    name: fc.constantFrom(...Object.keys(EDITS), 'cut', 'cut', 'merge', 'merge', 'merge', 'undo', 'redo'),
    which: fc.nat(9),
    a: fc.nat(40),
    b: fc.nat(40),
  }),
  { minLength: 5, maxLength: 10, size: 'max' },
);
/** One of the sample creatures, drawn by an unsteady hand. */
const sketches = fc
  .record({ name: fc.constantFrom(...Object.keys(doodles)), phase: fc.nat(100) })
  .map(({ name, phase }) =>
    doodles[name]().map((stroke) =>
      stroke.map(([x, y]) => [x + 7 * Math.sin(y / 45 + phase), y + 7 * Math.sin(x / 38 + 2 * phase)]),
    ),
  );

async function run(stage, script, isWhole) {
  const poses = (of = stage) => {
    const now = of.time;
    const seen = atTimes(of, TIMES, () => of.puppets.map((puppet) => puppet.joints()));
    of.seek(now);
    return seen;
  };
  const values = new Map();
  let timeline = [poses()];
  let now = 0;
  for (const { name, which, a, b } of script) {
    stage.seek(a / 17);
    pinned = stage.puppets.some((puppet) => puppet.pins().length > 0);
    for (const value of stage.puppets.flatMap((puppet) => [puppet.model, ...puppet.tracks.map(({ clip }) => clip)]))
      if (!values.has(value)) values.set(value, fingerprint(value));
    if (name === 'undo' && now > 0) {
      stage.undo();
      now--;
    } else if (name === 'redo') {
      stage.redo();
      now = Math.min(now + 1, timeline.length - 1);
    } else if (name in EDITS) {
      let made = false;
      const scene = { stage, puppet: pick(stage.puppets, which), other: pick(stage.puppets, which + 1), a, b };
      const error = errorOf(() => {
        made = EDITS[name](scene) !== false;
      });
      if (error && error.code !== 'impossible') throw error;
      if (made) timeline = [...timeline.slice(0, ++now), poses()];
    }
    // Law 8, and a refused edit has changed nothing.
    expect(poses()).toEqual(timeline[now]);
    expectMorphsPlay(stage);
    for (const puppet of stage.puppets) {
      expectSound(puppet);
      expect(puppet.model.parts.every(isWhole)).toBe(true);
    }
  }
  expectNear(
    ...[await openStage(await saveStage(stage)), stage].map((each) =>
      poses(each)
        .flat(2)
        .map(({ position }) => position),
    ),
    0,
  );
  while (now-- > 0) {
    stage.undo();
    expect(poses()).toEqual(timeline[now]);
  }
  // Law 1.
  for (const [value, print] of values) expect(fingerprint(value)).toBe(print);
}

test('no step locks in an earlier one', async () => {
  const property = fc.asyncProperty(sketches, sketches, steps, (first, second, script) => {
    const stage = createStage();
    for (const [i, strokes] of [first, second].entries()) {
      const puppet = stage.add(modelFromStrokes(strokes));
      puppet.play(idleFor(puppet.model));
      puppet.play(PEOPLE[i]);
    }
    return run(stage, script, isClosed);
  });
  // Shrinking a sketch point by point would take minutes.
  await fc.assert(property, { seed: 2015, numRuns: Number(process.env.RUNS ?? 25), endOnFailure: true });
}, 600_000);

test('nor on an imported model, beside another or a drawing', async () => {
  const { model, clips } = await importedFigure();
  const property = fc.asyncProperty(fc.option(sketches, { freq: 2 }), steps, (strokes, script) => {
    const stage = createStage();
    stage.add(model).play(clips[0]);
    const other = stage.add(strokes ? modelFromStrokes(strokes) : model);
    other.play(strokes ? PEOPLE[0] : clips[0], { start: -0.4 });
    return run(stage, script, isWatertight);
  });
  await fc.assert(property, { seed: 2015, numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true });
}, 600_000);

test('nor with keys, layers, morphs and pins', async () => {
  const step = (...names) =>
    fc.record({ name: fc.constantFrom(...names), which: fc.nat(9), a: fc.nat(40), b: fc.nat(40) });
  const keying = fc.tuple(
    step('keyJoint'),
    step('keyMorph'),
    step(...Object.keys(KEY_EDITS)),
    step('keyJoint', 'layer', 'pin'),
  );
  const property = fc.asyncProperty(sketches, sketches, keying, steps, (first, second, keys, script) => {
    const stage = createStage();
    for (const strokes of [first, second]) stage.add(modelFromStrokes(strokes));
    stage.puppets[0].play(PEOPLE[0]);
    return run(stage, [...keys, ...script], isClosed);
  });
  await fc.assert(property, { seed: 2015, numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true });
}, 600_000);
