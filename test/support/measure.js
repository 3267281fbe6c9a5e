import { expect } from 'vitest';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { DEGREE, wrapAngle } from '../../systems/kinematics/scalar.ts';
import { subtract } from '../../systems/kinematics/vector.ts';

export const positionsOf = (puppet) => puppet.joints().map(({ position }) => position);

export const positionOf = (puppet, name) => puppet.joints().find((joint) => joint.name === name).position;

/** Degrees clockwise from +x, between -180 and 180. */
export function headingOf(puppet, bone) {
  const { parent, position } = puppet.joints().find(({ name }) => name === bone);
  const [x, y] = subtract(position, positionOf(puppet, parent));
  return Math.atan2(y, x) / DEGREE;
}

export const headingsOf = (puppet) =>
  puppet.joints().flatMap(({ name, parent }) => (parent === null ? [] : [headingOf(puppet, name)]));

export const wrapDegrees = (degrees) => wrapAngle(degrees * DEGREE) / DEGREE;

/** By bone name, the nine numbers of the rotation that its skin gets. */
export function turnsOf({ world }, puppet) {
  const { Rig, Skin } = world.components;
  const joints = Rig.joints[world.puppets.find((entity) => Rig.id[entity] === puppet.id)];
  const rotation = (joint) => [0, 1, 2, 4, 5, 6, 8, 9, 10].map((k) => Skin.palette[12 * joint + k]);
  return new Map(bonesOf(puppet.model.skeleton).map(({ name, driver }) => [name, rotation(joints[driver])]));
}

const flat = (values) => (typeof values === 'number' ? [values] : [...values].flatMap(flat));

/** The largest difference between two nests of numbers of one shape. */
export function gapBetween(a, b) {
  const [ours, theirs] = [flat(a), flat(b)];
  expect(ours).toHaveLength(theirs.length);
  return ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0);
}

export function expectNear(actual, expected, tolerance = 0.02) {
  if (!(gapBetween(actual, expected) <= tolerance)) expect(actual).toEqual(expected);
}

/** What `read` gives after a seek to each of these times. */
export const atTimes = (stage, times, read) =>
  times.map((seconds) => {
    stage.seek(seconds);
    return read();
  });

/** `count` + 1 times at even steps. */
export const timesUpTo = (seconds, count) => Array.from({ length: count + 1 }, (_, i) => (seconds * i) / count);

export const largestStep = (poses) => Math.max(...poses.slice(1).map((pose, i) => gapBetween(pose, poses[i])));

export function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  return undefined;
}
