// A tracker's numbers are mostly noise from their fourth digit on, and noise does not compress. So a take is rounded
// once, as it is made, far below the tremor that the filter leaves. A project file can then hold it exactly, and small.
import type { Clip } from '../../components/values/clip.ts';
import { length } from '../kinematics/vector.ts';

/** A rotation is rounded as its stereographic projection, x, y, z over 1 + w, and so stays unit. A step is under 0.06°. */
const TURN_STEP = 2 ** -12;
/** Toward a whole turn the projection grows without bound, so the same rotation is taken with the other sign. */
const LEAST_W = -0.9;
const STEPS_IN_A_BONE = 1024;
const PRESENCE_STEP = 2 ** -10;

/** Three whole numbers for each quaternion. */
export function turnsToGrid(rotations: Float32Array): Int32Array {
  const steps = new Int32Array((3 * rotations.length) / 4);
  for (let i = 0; i < steps.length; i++) {
    const at = 4 * Math.floor(i / 3);
    const w = rotations[at + 3];
    steps[i] = Math.round(rotations[at + (i % 3)] / (w + 1) / TURN_STEP);
  }
  return steps;
}

/** It only adds, multiplies and divides, so every machine gets the same bits. */
export function turnsFromGrid(steps: Int32Array): Float32Array {
  const rotations = new Float32Array((4 * steps.length) / 3);
  for (let from = 0, to = 0; from < steps.length; from += 3, to += 4) {
    const [x, y, z] = [steps[from] * TURN_STEP, steps[from + 1] * TURN_STEP, steps[from + 2] * TURN_STEP];
    const square = x * x + y * y + z * z;
    rotations[to] = (2 * x) / (1 + square);
    rotations[to + 1] = (2 * y) / (1 + square);
    rotations[to + 2] = (2 * z) / (1 + square);
    rotations[to + 3] = (1 - square) / (1 + square);
  }
  return rotations;
}

const roundedTurns = (rotations: Float32Array) =>
  turnsFromGrid(turnsToGrid(rotations.map((part, i) => (rotations[i | 3] < LEAST_W ? -part : part))));

/** Adding zero takes the sign off a zero. */
const rounded = (values: Float32Array, step: number) => values.map((value) => step * Math.round(value / step) + 0);

/** The clip with each channel on a grid. The root, and a bone of no length, move in steps of the longest bone. */
export function onGrid(clip: Clip): Clip {
  const lengths = clip.skeleton.map(({ translation }, joint) => (joint ? length(translation) : 0));
  const longest = Math.max(...lengths) || 1;
  const stepOf = (joint: number) => 2 ** Math.floor(Math.log2((lengths[joint] || longest) / STEPS_IN_A_BONE));
  const channels = clip.channels.map(({ rotation, translation, presence }, joint) => ({
    rotation: rotation && roundedTurns(rotation),
    translation: translation && rounded(translation, stepOf(joint)),
    presence: presence && rounded(presence, PRESENCE_STEP),
  }));
  return { ...clip, channels };
}
