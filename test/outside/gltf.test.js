// Real models, remodeled while their own clips play. The yardstick compares their motion with three.js.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { readAsset, turnToProfile, writeGlb } from '../../src/formats/index.ts';
import { createStage } from '../../src/index.ts';
import { expectValid } from '../support/gltf.js';
import { atTimes, expectNear, positionOf } from '../support/measure.js';
import { expectSound, knifeAcross } from '../support/sound.js';
import { dataPath } from './data.js';

const TIMES = [0.1, 0.45];

test.each([
  ['Fox/Fox.gltf', { legs: 4, turned: true }, 'b_Tail02_013', 'b_Tail03_014', 'b_Head_05'],
  ['quaternius_Spider.glb', { legs: 8, turned: false }, 'FrontLeg3.L', 'FrontFoot.L', 'Head'],
  ['quaternius_Snake.glb', { legs: 0, turned: true }, 'Tail2', 'Tail3', 'Chest'],
  ['RobotExpressive.glb', { legs: 2, turned: false }, 'LowerLeg.L', 'Foot.L', 'Neck'],
])('%s is cut and grafted while it plays', async (name, expected, bone, below, other) => {
  const path = dataPath(`gltf/${name}`);
  const asset = await readAsset(await readFile(path), name, { sibling: (uri) => readFile(`${dirname(path)}/${uri}`) });
  const { model, clips } = turnToProfile(asset.model, asset.clips);
  const legs = model.skeleton.filter(({ role, parent }) => role === 'leg' && model.skeleton[parent].role !== 'leg');
  expect({ legs: legs.length, turned: model !== asset.model }).toEqual(expected);

  const stage = createStage();
  const puppet = stage.add(model);
  puppet.play(clips[0]);
  const wayOf = (joint) => atTimes(stage, TIMES, () => positionOf(puppet, joint));
  const [untouched, last] = [wayOf(other), wayOf(below).at(-1)];
  puppet.removeJoint(puppet.insertJoint(below, 0.5));
  expectNear(wayOf(below).at(-1), last);

  const pieces = puppet.cut(...knifeAcross(puppet, bone, 0.5, 4));
  const piece = pieces.find((one) => one !== puppet && one.joints().some((joint) => joint.name === below));
  expectNear(positionOf(piece, below), last, 0.3);
  puppet.merge(piece, { joint: piece.joints()[0].name, onto: other, layer: 'front' });
  expectNear(wayOf(other), untouched);
  for (const one of stage.puppets) expectSound(one);
  await expectValid(await writeGlb(stage));
});
