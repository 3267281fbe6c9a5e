import { expect, test } from 'vitest';
import { AniMeshError } from '../../../src/index.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { errorOf } from '../../support/measure.js';
import { line, swing } from '../../support/skeletons.js';
import { madeUpSource } from '../../support/sources.js';

const nan = Number.NaN;
const joints = line('s', 2);
const clip = swing(joints, { s2: 50 });
const source = madeUpSource(joints);
const broken = joints.with(1, { ...joints[1], position: [0, nan, 0] });
const stroke = [
  [0, 0],
  [90, 90],
];
const withRotation = (rotation) => ({ ...clip, channels: clip.channels.with(1, { rotation }) });
const pair = (to) => ({ from: ['s0', 's2'], to });

// biome-ignore format: a row for each call
const CALLS = [
  ['model', ({ stage }) => stage.add()],
  ['model', ({ stage }) => stage.add({ skeleton: [], parts: [] })],
  ['model', ({ stage, puppet }) => stage.add({ ...puppet.model, inverseBinds: undefined })],
  ['seconds', ({ stage }) => stage.advance(nan)],
  ['seconds', ({ stage }) => stage.advance(1e308)],
  ['seconds', ({ stage }) => stage.seek('1')],
  ['seconds', ({ stage }) => stage.seek(-1e308)],
  ['listener', ({ stage }) => stage.onChange()],
  ['liveliness', ({ puppet }) => Object.assign(puppet, { liveliness: nan })],
  ['pose', ({ puppet }) => puppet.match()],
  ['pose[1].position[1]', ({ puppet }) => puppet.match(broken)],
  ['clip', ({ puppet }) => puppet.play(null)],
  ['clip', ({ puppet }) => puppet.play({ ...clip, channels: [] })],
  ['clip.fps', ({ puppet }) => puppet.play({ ...clip, fps: nan })],
  ['clip.frameCount', ({ puppet }) => puppet.play({ ...clip, frameCount: 0 })],
  ['clip.channels[1].rotation', ({ puppet }) => puppet.play(withRotation(new Float32Array(4)))],
  ['clip.channels[1].rotation', ({ puppet }) => puppet.play(withRotation(new Float32Array(4 * clip.frameCount).fill(nan)))],
  ['options', ({ puppet }) => puppet.play(clip, null)],
  ...['start', 'speed', 'weight', 'curl', 'layer', 'loop', 'travel', 'mapping'].map((name) => [name, ({ puppet }) => puppet.play(clip, { [name]: nan })]),
  ['start', ({ puppet }) => puppet.play(clip, { start: 1e308 })],
  ['curl', ({ puppet }) => puppet.play(clip, { curl: 2 })],
  ['mapping[0].from', ({ puppet }) => puppet.play(clip, { mapping: [null] })],
  ['mapping[0].to[1]', ({ puppet, root }) => puppet.play(clip, { mapping: [pair([root, 'wing'])] })],
  ['mapping[0].to', ({ puppet, root }) => puppet.play(clip, { mapping: [pair([root, root])] })],
  ['mapping[0].to', ({ puppet, root, tip }) => puppet.play(clip, { mapping: [pair([root, tip, root])] })],
  ['mapping[1].to', ({ puppet, root, tip }) => puppet.play(clip, { mapping: [pair([root, tip]), pair([tip, root])] })],
  ['source', ({ puppet }) => puppet.perform({ joints })],
  ['source.joints', ({ puppet }) => puppet.perform({ ...source, joints: joints.toReversed() })],
  ['source.joints[1].position[1]', ({ puppet }) => puppet.perform({ ...source, joints: broken })],
  ['source.repertoire', ({ puppet }) => puppet.perform({ ...source, repertoire: 3 })],
  ['source.repertoire[0][1][1]', ({ puppet }) => puppet.perform({ ...source, repertoire: [broken.map(({ position }) => position)] })],
  ['options', ({ puppet }) => puppet.perform(source, null)],
  ['curl', ({ puppet }) => puppet.perform(source, { curl: nan })],
  ['options', ({ performance }) => performance.keep(null)],
  ['seconds', ({ performance }) => performance.keep({ seconds: nan })],
  ['name', ({ performance }) => performance.keep({ name: nan })],
  ['bone', ({ puppet }) => puppet.insertJoint('wing', 0.5)],
  ['bone', ({ puppet, root }) => puppet.insertJoint(root, 0.5)],
  ...[nan, 0, 1].map((fraction) => ['fraction', ({ puppet, tip }) => puppet.insertJoint(tip, fraction)]),
  ['joint', ({ puppet }) => puppet.removeJoint(nan)],
  ['bone', ({ puppet }) => puppet.bend(undefined, 1)],
  ['radians', ({ puppet, tip }) => puppet.bend(tip, Infinity)],
  ['strokes', ({ puppet }) => puppet.draw('a hat')],
  ['strokes[0][1][0]', ({ puppet }) => puppet.draw([[[0, 0], [nan, 0]]])],
  ['options', ({ puppet }) => puppet.draw([stroke], null)],
  ['options.radii', ({ puppet }) => puppet.draw([stroke], { radii: 2 })],
  ['options.radii[0][1]', ({ puppet }) => puppet.draw([stroke], { radii: [[1, nan]] })],
  ['travel', ({ track }) => track.setTravel(nan)],
];

test.each(CALLS)('%s: %s', (argument, call) => {
  const { stage, puppet } = stagedDoodle('snake');
  const names = puppet.joints().map(({ name }) => name);
  const mapping = [pair([names[0], names.at(-1)])];
  const track = puppet.play(clip, { mapping });
  puppet.bend(names[1], 1);
  stage.undo();
  const performance = puppet.perform(source, { mapping });
  performance.record();
  stage.advance(0.3);
  const state = () => [
    [stage.time, stage.canRedo, stage.puppets.length, stage.world.liveTracks.length],
    [puppet.joints(), puppet.tracks.length, puppet.liveliness, performance.recordedSeconds],
  ];
  const before = state();

  const error = errorOf(() => call({ stage, puppet, track, performance, root: names[0], tip: names.at(-1) }));
  expect(error).toBeInstanceOf(AniMeshError);
  expect(error.argument).toBe(argument);
  expect(error.message).toContain(argument === 'bone' && error.code === 'impossible' ? 'root' : argument);
  expect(state()).toEqual(before);
});
