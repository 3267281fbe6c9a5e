// A person made by code, 170 units tall, who faces the viewer unless turned. Left and right are the picture's.
import { aboutAxis, rotate } from '../../systems/kinematics/quaternion.ts';
import { DEGREE } from '../../systems/kinematics/scalar.ts';
import { add, scale } from '../../systems/kinematics/vector.ts';
import { clipOf } from './skeletons.js';

export const LEG = 84;
/** Units a second. */
export const WALKING_SPEED = 100;
const SIDES = [-1, 1];

/** Degrees from straight down: out to its side, and forward. */
function bone(side, [out, forward], length) {
  const [o, f] = [out * DEGREE, forward * DEGREE];
  return scale([side * Math.sin(o) * Math.cos(f), Math.cos(o) * Math.cos(f), -Math.sin(f)], length);
}

// biome-ignore format: a row for each pair of bones
const [HANGING, STANDING] = [
  () => [[6, 0], [6, 8]],
  () => [[2, 3], [2, -3]],
];

/** `arm` and `leg` give the angles of a side's upper and lower bone. */
function jointsIn({ arm = HANGING, leg = STANDING, at = [0, 0, 0] }) {
  const joints = [{ name: 'hips', parent: null, position: add(at, [0, -LEG, 0]) }];
  const grow = (parent, bones) => {
    for (const [name, offset] of Object.entries(bones)) {
      joints.push({ name, parent, position: add(joints.find((joint) => joint.name === parent).position, offset) });
      parent = name;
    }
  };
  grow('hips', { spine: [0, -25, 0], chest: [0, -25, 0], neck: [0, -12, 0], head: [0, -22, 0] });
  for (const side of SIDES) {
    const named = (bones) =>
      Object.fromEntries(Object.entries(bones).map(([name, offset]) => [(side < 0 ? 'left' : 'right') + name, offset]));
    const [[upper, fore], [thigh, shin]] = [arm(side), leg(side)];
    grow('chest', named({ Shoulder: [18 * side, 0, 0], Elbow: bone(side, upper, 28), Hand: bone(side, fore, 28) }));
    const [Knee, Ankle] = [thigh, shin].map((angles) => bone(side, angles, LEG / 2));
    grow('hips', named({ Hip: [9 * side, 0, 0], Knee, Ankle, Toe: [0, 4, -14] }));
  }
  return joints;
}

const both = (out, forward = 0) => [
  [out, forward],
  [out, forward],
];
const cycle = (seconds) => Math.sin(2 * Math.PI * seconds);
/** From 0 at whole seconds to 1 halfway between them. */
const pulse = (seconds) => Math.sin(Math.PI * seconds) ** 2;

export const standing = () => ({});
export const tPose = () => ({ arm: () => both(90) });

export const walk = (seconds) => ({
  at: [0, 0, -WALKING_SPEED * seconds],
  arm: (side) => both(6, -25 * side * cycle(seconds)),
  leg: (side) => [
    [2, 5 + 28 * side * cycle(seconds)],
    [2, -12 + 28 * side * cycle(seconds)],
  ],
});

/** The hand on one side is overhead at each half second. */
export const wave = (waving) => (seconds) => ({
  arm: (side) => (side === waving ? both(6 + 150 * pulse(seconds)) : HANGING()),
});

export const jumpingJacks = (seconds) => ({
  arm: () => both(6 + 160 * pulse(seconds)),
  leg: () => STANDING().map(([out, forward]) => [out + 20 * pulse(seconds), forward]),
});

export const personAt = (move, seconds = 0) => jointsIn(move(seconds));

/** Two seconds. `facing` turns the person about the vertical, and `first` is a move for the first frame alone. */
export function personClip(move, { facing = 0, unit = 1, rename = (name) => name, first = move } = {}) {
  const turn = aboutAxis([0, 1, 0], facing * DEGREE);
  const joints = personAt(standing).map(({ name, parent }) => ({
    name: rename(name),
    parent: parent && rename(parent),
  }));
  return clipOf(joints, 2, (seconds) =>
    personAt(seconds ? move : first, seconds).map(({ position }) => scale(rotate(turn, position), unit)),
  );
}
