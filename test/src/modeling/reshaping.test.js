import { mat4 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { createStage, modelFromSkeleton } from '../../../src/index.ts';
import { moveJoint } from '../../../src/modeling/move-joint.ts';
import { moveLimb } from '../../../src/modeling/move-limb.ts';
import { scaleLimb } from '../../../src/modeling/scale-limb.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { aboutAxis } from '../../../systems/kinematics/quaternion.ts';
import { clamp, DEGREE, range, sum } from '../../../systems/kinematics/scalar.ts';
import { shapedBones } from '../../../systems/kinematics/shaped-pose.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { expectNear, headingsOf, positionOf, positionsOf } from '../../support/measure.js';
import { endToEnd, fork, line, staged, swing } from '../../support/skeletons.js';

const ARM = line('t', 3, 300);
const [RINGS, SIDES] = [61, 8];

/** One smooth tube of radius 12 around the arm, whose weights blend over 40 units at each joint. */
function hose() {
  const model = modelFromSkeleton(ARM);
  const drivers = bonesOf(model.skeleton)
    .slice(1)
    .map(({ driver }) => driver);
  const eachVertex = (values) =>
    range(RINGS * SIDES).flatMap((v) => values(5 * Math.floor(v / SIDES), (2 * Math.PI * v) / SIDES, v));
  const beyond = (x, joint) => clamp((x - joint + 20) / 40, 0, 1);
  const next = (v) => v - (v % SIDES) + ((v + 1) % SIDES);
  const part = {
    ...model.parts[0],
    positions: Float32Array.from(eachVertex((x, angle) => [x, 12 * Math.cos(angle), 12 * Math.sin(angle)])),
    normals: Float32Array.from(eachVertex((_, angle) => [0, Math.cos(angle), Math.sin(angle)])),
    uvs: new Float32Array(2 * RINGS * SIDES),
    indices: Uint32Array.from(
      eachVertex((x, _, v) => (x < 300 ? [v, next(v), v + SIDES, next(v), next(v) + SIDES, v + SIDES] : [])),
    ),
    joints: Uint16Array.from(eachVertex(() => [...drivers, 0])),
    weights: Float32Array.from(
      eachVertex((x) => [1 - beyond(x, 100), beyond(x, 100) - beyond(x, 200), beyond(x, 200), 0]),
    ),
  };
  return { ...model, parts: [part] };
}

function stagedHose() {
  const stage = createStage();
  return { stage, puppet: stage.add(hose()) };
}

const verticesOf = ({ positions }) => range(positions.length / 3).map((vertex) => vectorAt(positions, 3 * vertex));
const boneOf = ({ model }, name) => bonesOf(model.skeleton).find((bone) => bone.name === name);
const girthNear = (puppet, x) =>
  Math.max(
    ...verticesOf(puppet.mesh())
      .filter((point) => Math.abs(point[0] - x) < 12)
      .map(([, y, z]) => Math.hypot(y, z)),
  );
const reachOf = (puppet) => Math.max(...verticesOf(puppet.mesh()).map(([x]) => x));

/** How much of the flesh near an x one bone holds. */
function holdNear(puppet, name, x) {
  const { driver } = boneOf(puppet, name);
  const held = puppet.model.parts.flatMap((part) =>
    verticesOf(part).flatMap((point, vertex) =>
      Math.abs(point[0] - x) < 8
        ? [sum(range(4).map((k) => (part.joints[4 * vertex + k] === driver ? part.weights[4 * vertex + k] : 0)))]
        : [],
    ),
  );
  return sum(held) / held.length;
}

function expectSound({ parts }) {
  for (const { positions, normals, weights } of parts) {
    expect(positions.every(Number.isFinite) && weights.every((weight) => weight >= 0)).toBe(true);
    const errors = range(positions.length / 3).map(
      (vertex) =>
        Math.abs(sum([...weights.subarray(4 * vertex, 4 * vertex + 4)]) - 1) +
        Math.abs(Math.hypot(...vectorAt(normals, 3 * vertex)) - 1),
    );
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  }
}

describe('moveJoint', () => {
  test('leaves the mesh and the other joints, and takes the border of the weights along', () => {
    const { puppet } = stagedHose();
    const before = puppet.mesh().positions;
    puppet.moveJoint('t1', [150, 0]);
    expectNear(
      positionsOf(puppet),
      [0, 150, 200, 300].map((x) => [x, 0, 0]),
    );
    expectNear(puppet.mesh().positions, before);
    expect(holdNear(puppet, 't1', 110)).toBeGreaterThan(0.9);
    expectNear(holdNear(puppet, 't1', 150), 0.5, 0.2);
    expect(holdNear(puppet, 't3', 260)).toBeGreaterThan(0.99);
  });

  test('lands where it is seen on a bent, moving puppet, and bakes none of the pose in', () => {
    const { stage, puppet } = stagedHose();
    puppet.play(swing(line('s', 1), { s1: 60 }), { mapping: endToEnd(line('s', 1), ARM), loop: false });
    puppet.bend('t1', 30 * DEGREE);
    stage.seek(1);
    puppet.moveJoint('t1', [-5, 130]);
    expectNear(
      [positionOf(puppet, 't1'), boneOf(puppet, 't1').position],
      [
        [-5, 130, 0],
        [130, 5, 0],
      ],
    );
  });

  test('moves the root of a turned puppet without swinging the rest aside', () => {
    const { puppet } = stagedHose();
    puppet.bend('t0', 90 * DEGREE);
    const before = puppet.mesh().positions;
    puppet.moveJoint('t0', [0, 30]);
    expectNear([positionOf(puppet, 't0'), puppet.mesh().positions], [[0, 30, 0], before]);
  });

  test('keeps a drawing flat while a motion turns it out of the picture', () => {
    const shape = { model: modelFromSkeleton(ARM), offsets: new Map() };
    expectNear(boneOf(moveJoint(shape, 't1', [10, 4], aboutAxis([0, 1, 0], 60 * DEGREE)), 't1').position, [120, 4, 0]);
  });

  test('far outside the flesh, each bone still holds its own', () => {
    const { puppet } = stagedHose();
    puppet.moveJoint('t1', [100, 90_000]);
    expectSound(puppet.model);
    expect(Math.min(holdNear(puppet, 't1', 40), holdNear(puppet, 't2', 150))).toBeGreaterThan(0.8);
  });
});

describe('lengthen', () => {
  test('stretches one bone, and what hangs below rides along', () => {
    const { puppet } = stagedHose();
    const [reach, girth] = [reachOf(puppet), girthNear(puppet, 150)];
    puppet.lengthen('t2', 2);
    expectNear(
      positionsOf(puppet),
      [0, 100, 300, 400].map((x) => [x, 0, 0]),
    );
    expectNear([reachOf(puppet), girthNear(puppet, 200)], [reach + 100, girth], 0.5);
  });

  test('takes a whole bent limb along its bends, and leaves the other limb', () => {
    const { puppet } = staged(fork());
    puppet.setRole('rightElbow', 'arm');
    puppet.bend('rightHand', 90 * DEGREE);
    const headings = headingsOf(puppet);
    puppet.lengthen('rightHand', 1.5, { whole: true });
    expectNear(
      [positionOf(puppet, 'rightHand'), positionOf(puppet, 'leftHand')],
      [
        [90, -10, 0],
        [-120, -100, 0],
      ],
    );
    expectNear(
      headingsOf(puppet).map((heading) => Math.cos(heading * DEGREE)),
      headings.map((heading) => Math.cos(heading * DEGREE)),
    );
  });
});

describe('thicken', () => {
  test('swells one bone in its middle, and by half at its joints', () => {
    const { puppet } = stagedHose();
    const [girths, { radius }] = [[150, 290].map((x) => girthNear(puppet, x)), boneOf(puppet, 't2')];
    puppet.thicken('t2', 2);
    expectNear([girthNear(puppet, 150) / girths[0], girthNear(puppet, 290) / girths[1]], [2, 1], 0.06);
    expectNear([boneOf(puppet, 't2').radius / radius, positionOf(puppet, 't3')], [1.5, [300, 0, 0]]);
  });

  test('swells the whole of one piece of a mannequin', () => {
    const { puppet } = staged(ARM);
    const girth = girthNear(puppet, 200);
    puppet.thicken('t2', 2);
    expectNear([girthNear(puppet, 100), girthNear(puppet, 200), girthNear(puppet, 300)], [2 * girth, 2 * girth, girth]);
  });

  test('turns the normals with the surface', () => {
    const { puppet } = stagedHose();
    puppet.thicken('t2', 3);
    const [{ positions, normals }] = puppet.model.parts;
    const top = (x) => 3 * SIDES * (x / 5);
    const slope = (positions[top(105) + 1] - positions[top(95) + 1]) / 10;
    expect(slope).toBeGreaterThan(0.2);
    expectNear([normals[top(100)] / normals[top(100) + 1], vectorAt(normals, top(290))], [-slope, [0, 1, 0]], 0.05);
  });

  test('widens a belly as one, and the arms ride outwards as they are', () => {
    const { puppet } = stagedDoodle('biped');
    const before = bonesOf(puppet.model.skeleton);
    const belly = before.find(({ role, parent }) => role === 'body' && parent === 0);
    puppet.thicken(belly.name, 1.5, { whole: true });
    const after = bonesOf(puppet.model.skeleton);
    const moved = (bone) => range(3).map((axis) => after[bone].position[axis] - before[bone].position[axis]);
    for (const [bone, { role, parent }] of before.entries()) {
      if (role !== 'arm') continue;
      expectNear([moved(bone), after[bone].radius], [moved(parent), before[bone].radius]);
      expect(moved(bone)[0] * Math.sign(before[bone].position[0] - before[0].position[0])).toBeGreaterThan(15);
    }
  });
});

test('moveLimb slides a limb with its start, but leaves a fork, and scaleLimb grows it from its start', () => {
  const { puppet } = staged(fork());
  puppet.bend('rightElbow', 90 * DEGREE);
  const right = ({ model, offsets }) =>
    shapedBones(model.skeleton, offsets)
      .filter(({ name }) => /chest|right/.test(name))
      .flatMap(({ position: [x, y] }) => [x, y]);
  const shape = stateOf(puppet);
  for (const bone of ['rightHand', 'rightElbow'])
    expectNear(right(moveLimb(shape, bone, [10, 5, 0])), [0, -100, 10, -35, 10, 25]);
  const scaled = scaleLimb(shape, 'rightHand', 2);
  expectNear(right(scaled), [0, -100, 0, -40, 0, 80]);
  expectNear(boneOf(scaled, 'rightHand').radius, 2 * boneOf(shape, 'rightHand').radius);
});

const EDITS = {
  moveJoint: (puppet, { name, position: [x, y] }) => puppet.moveJoint(name, [x + 7, y - 9]),
  lengthen: (puppet, { name }, whole) => puppet.lengthen(name, 1.3, { whole }),
  thicken: (puppet, { name }, whole) => puppet.thicken(name, 0.7, { whole }),
};

describe.each(Object.entries(EDITS))('%s', (_, edit) => {
  test.each(Object.keys(doodles))('on each bone of the %s keeps its triangles and its paint', (doodle) => {
    const { stage, puppet } = stagedDoodle(doodle);
    const { parts } = puppet.model;
    for (const [i, joint] of puppet.joints().slice(1).entries()) {
      edit(puppet, joint, i % 2 === 0);
      expectSound(puppet.model);
      expectNear(
        puppet.mesh().positions,
        puppet.model.parts.flatMap(({ positions }) => [...positions]),
      );
      for (const [p, part] of puppet.model.parts.entries())
        for (const key of ['uvs', 'paint', 'indices', 'rim']) expect(part[key]).toBe(parts[p][key]);
      stage.undo();
    }
  });

  test('gives a mesh that was bound in another place, to rigid joints, the same shape', () => {
    const plain = hose();
    const binding = mat4.fromRotationTranslationScale([], aboutAxis([0.6, 0, 0.8], 1), [40, -70, 10], [2, 2, 2]);
    const away = mat4.invert([], binding);
    const imported = {
      skeleton: plain.skeleton.map((joint) => ({ ...joint, rigid: true })),
      inverseBinds: Float32Array.from(
        plain.skeleton.flatMap((_, joint) =>
          mat4.multiply([], plain.inverseBinds.subarray(16 * joint, 16 * joint + 16), binding),
        ),
      ),
      parts: plain.parts.map((part) => ({
        ...part,
        positions: Float32Array.from(
          verticesOf(part).flatMap(([x, y, z]) =>
            range(3).map((k) => away[k] * x + away[4 + k] * y + away[8 + k] * z + away[12 + k]),
          ),
        ),
      })),
    };
    const [expected, actual] = [plain, imported].map((model) => {
      const puppet = createStage().add(model);
      edit(puppet, puppet.joints()[2], false);
      puppet.bend('t3', 1);
      return puppet.mesh().positions;
    });
    expectNear(actual, expected, 0.1);
  });
});
