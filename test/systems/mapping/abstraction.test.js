import { expect, test } from 'vitest';
import { bonesAlong } from '../../../systems/kinematics/bones.ts';
import { abstractionOf } from '../../../systems/mapping/abstraction.ts';
import { check, trees } from '../../support/arbitraries.js';
import { jointsOf, treeOf } from '../../support/skeletons.js';

const levelsOf = (table) => {
  const joints = jointsOf(table);
  const named = (path) => path.map((joint) => joints[joint].name).join('');
  return abstractionOf(treeOf(joints)).map(({ links }) => links.map(({ chain }) => named(chain.corners)).sort());
};

test('a twig goes first, and the joint that it hung from is straightened', () => {
  const levels = levelsOf({
    a: [null, 0, 0],
    b: ['a', 100, 1],
    c: ['b', 200, 0],
    d: ['c', 200, 100],
    t: ['b', 100, -15],
  });
  expect(levels).toEqual([['ab', 'bcd', 'bt'], ['acd']]);
});

test('a short stretch between two junctions collapses before any limb is pruned', () => {
  const levels = levelsOf({
    a: [null, 0, 0],
    b: ['a', 0, 10],
    c: ['a', -99, -60],
    d: ['a', 99, -60],
    e: ['b', -99, 70],
    f: ['b', 99, 70],
  });
  expect(levels.slice(0, 2)).toEqual([
    ['ab', 'ac', 'ad', 'be', 'bf'],
    ['ac', 'ad', 'be', 'bf'],
  ]);
});

test('each level is a smaller tree that holds no bone twice, from all bones down to one chain', () => {
  check(100, trees('j', 16), (joints) => {
    const levels = abstractionOf(treeOf(joints));
    const bonesIn = ({ links }) => links.flatMap(({ chain }) => bonesAlong(chain.path));
    expect(bonesIn(levels[0])).toHaveLength(joints.length - 1);
    expect(levels.at(-1).links).toHaveLength(1);
    for (const [i, level] of levels.entries()) {
      expect(new Set(bonesIn(level)).size).toBe(bonesIn(level).length);
      expect(new Set(level.links.flatMap(({ ends }) => ends)).size).toBe(level.links.length + 1);
      expect(level.links.length).toBeLessThanOrEqual(levels[i - 1]?.links.length ?? Infinity);
    }
  });
});
