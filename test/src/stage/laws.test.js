// The laws of the design, on random skeletons.
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { clockwise, rotate } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { add, subtract } from '../../../systems/kinematics/vector.ts';
import { unbranchedPaths } from '../../../systems/mapping/abstraction.ts';
import { check, motions, pick, trees, wriggle, wriggled, wriggles } from '../../support/arbitraries.js';
import { atTimes, expectNear, headingsOf, positionsOf, turnsOf, wrapDegrees } from '../../support/measure.js';
import { staged, swing, treeOf } from '../../support/skeletons.js';

const TIME = 0.4;
const chainsOf = (joints) => unbranchedPaths(treeOf(joints)).map((path) => path.map((joint) => joints[joint].name));
const endsOf = (chain) => [chain[0], chain.at(-1)];
const jointEdits = fc.array(fc.record({ removes: fc.boolean(), joint: fc.nat(40) }), { minLength: 1, maxLength: 7 });

/** Returns the joint that was removed or whose bone was split. */
function editJoint(puppet, { removes, joint }) {
  const names = puppet.joints().map(({ name }) => name);
  const name = removes && names.length > 2 ? pick(names, joint) : pick(names.slice(1), joint);
  if (removes && names.length > 2) puppet.removeJoint(name);
  else puppet.insertJoint(name, 0.3);
  return name;
}

/** A puppet with each of its chains driven by a chain of some other tree, in either order of the mapping. */
const driven = fc.record({
  target: trees('t'),
  source: motions('s'),
  curl: fc.constantFrom(0, 0.5, 1),
  backwards: fc.boolean(),
});

function drive({ target, source, curl, backwards }) {
  const { stage, puppet } = staged(target);
  const mapping = chainsOf(target).map((chain, i) => ({
    from: endsOf(pick(chainsOf(source.joints), i)),
    to: endsOf(chain),
  }));
  puppet.play(wriggle(source.joints, source.axes), { mapping: backwards ? mapping.toReversed() : mapping, curl });
  stage.seek(TIME);
  return { stage, puppet };
}

/** Edits the puppet, and expects the bone of each tip that it began with to turn as before for as long as it is there. */
function expectTipsKept({ stage, puppet }, edits) {
  const before = turnsOf(stage, puppet);
  const tips = new Set(bonesOf(puppet.model.skeleton).flatMap(({ name, children }) => (children.length ? [] : [name])));
  for (const edit of edits) {
    editJoint(puppet, edit);
    const after = turnsOf(stage, puppet);
    tips.delete(puppet.joints()[0].name);
    for (const tip of tips) if (after.has(tip)) expectNear(after.get(tip), before.get(tip), 1e-3);
  }
}

describe('law 2', () => {
  test('the same chain moves the same', () => {
    check(60, motions('j'), ({ joints, axes }) => {
      const { stage, puppet } = staged(joints);
      puppet.play(wriggle(joints, axes), {
        mapping: chainsOf(joints)
          .map(endsOf)
          .map((ends) => ({ from: ends, to: ends })),
      });
      stage.seek(TIME);
      expectNear(positionsOf(puppet), wriggled(joints, axes, TIME));
    });
  });

  test('a mapped chain keeps its total turn, whatever joints are added or removed', () => {
    check(300, driven, jointEdits, (scene, edits) => expectTipsKept(drive(scene), edits));
  });

  test('so does a clip on its own skeleton', () => {
    check(150, trees('j'), wriggles, jointEdits, (joints, axes, edits) => {
      const { stage, puppet } = staged(joints);
      puppet.play(wriggle(joints, axes));
      stage.seek(TIME);
      expectTipsKept({ stage, puppet }, edits);
    });
  });
});

describe('law 3', () => {
  const bends = fc.record({ bone: fc.nat(40), degrees: fc.integer({ min: -170, max: 170 }) });

  test('a bend turns a bone and all below it clockwise about its start, and nothing else', () => {
    check(60, trees('j'), fc.array(bends, { minLength: 1, maxLength: 4 }), (joints, edits) => {
      const { puppet } = staged(joints);
      const tree = treeOf(joints);
      for (const { bone: number, degrees } of edits) {
        const bone = number % joints.length;
        const before = positionsOf(puppet);
        const hinge = before[Math.max(0, tree[bone].parent)];
        const isBelow = (joint) => joint === bone || (joint > 0 && isBelow(tree[joint].parent));
        puppet.bend(joints[bone].name, degrees * DEGREE);
        const moved = (point) => add(hinge, rotate(clockwise(degrees * DEGREE), subtract(point, hinge)));
        expectNear(
          positionsOf(puppet),
          before.map((point, joint) => (isBelow(joint) ? moved(point) : point)),
        );
      }
    });
  });

  test('a bend and a performance add up, and the passing pose is not baked in', () => {
    const flat = trees('j').map((joints) =>
      joints.map((joint, i) => ({ ...joint, position: [joint.position[0] + i / 7, joint.position[1], 0] })),
    );
    check(60, flat, bends, (joints, { bone, degrees }) => {
      const clip = swing(joints, Object.fromEntries(joints.slice(1).map(({ name }, i) => [name, 70 - 25 * i])));
      const headings = (plays, bent) => {
        const { stage, puppet } = staged(joints);
        if (plays) puppet.play(clip, { loop: false });
        stage.seek(TIME);
        if (bent) puppet.bend(pick(joints, bone).name, degrees * DEGREE);
        return atTimes(stage, [0, 0.8], () => headingsOf(puppet)).flat();
      };
      const [rest, played, bent, both] = [headings(0, 0), headings(1, 0), headings(0, 1), headings(1, 1)];
      expectNear(
        both.map((heading, i) => wrapDegrees(heading - played[i] - bent[i] + rest[i])),
        rest.map(() => 0),
        0.5,
      );
    });
  });
});

test('law 4: an edit to one chain leaves the turns of all other chains as they were', () => {
  check(200, driven, jointEdits, (scene, [edit]) => {
    const { stage, puppet } = drive(scene);
    const before = turnsOf(stage, puppet);
    const edited = editJoint(puppet, edit);
    const after = turnsOf(stage, puppet);
    const others = chainsOf(scene.target).filter((chain) => !chain.includes(edited));
    for (const bone of others.flatMap((chain) => chain.slice(1))) expectNear(after.get(bone), before.get(bone), 1e-3);
  });
});
