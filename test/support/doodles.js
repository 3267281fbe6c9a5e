import { doodles } from '../../assets/doodles.ts';
import { createStage, modelFromStrokes } from '../../src/index.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { subtract } from '../../systems/kinematics/vector.ts';
import { limbsOf } from '../../systems/mapping/limbs.ts';

const models = new Map();

export function doodleModel(name) {
  if (!models.has(name)) models.set(name, modelFromStrokes(doodles[name]()));
  return models.get(name);
}

export function stagedDoodle(name) {
  const stage = createStage();
  return { stage, puppet: stage.add(doodleModel(name)) };
}

/** From left to right. */
export const limbsWithRole = (puppet, role) =>
  limbsOf(bonesOf(puppet.model.skeleton)).filter((limb) => limb.role === role);

/** From a limb's base to its end, as it is posed now. */
export function chordOf(puppet, { path }) {
  const joints = puppet.joints();
  return subtract(joints[path.at(-1)].position, joints[path[0]].position);
}

/** How far a limb's end is above its base, as a share of its length. */
export const liftOf = (puppet, limb) => -chordOf(puppet, limb)[1] / limb.length;
