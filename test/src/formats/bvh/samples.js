import { readAsset } from '../../../../src/formats/index.ts';

export const encode = (text) => new TextEncoder().encode(text);
export const read = (text) => readAsset(typeof text === 'string' ? encode(text) : text, 'take.bvh');

export const TURNS = 'Zrotation Xrotation Yrotation';
export const MOVES = 'Xposition Yposition Zposition';

/** A joint's block. `inside` is the blocks of its children, or the offset of its End Site. */
export function joint(name, offset, inside, channels = TURNS) {
  const body = typeof inside[0] === 'number' ? ['End Site', '{', `OFFSET ${inside.join(' ')}`, '}'] : inside;
  const count = channels.split(' ').length;
  return [`JOINT ${name}`, '{', `OFFSET ${offset.join(' ')}`, `CHANNELS ${count} ${channels}`, ...body, '}'].join('\n');
}

export function bvh(root, rows) {
  const motion = ['MOTION', `Frames: ${rows.length}`, 'Frame Time: 0.04', ...rows.map((row) => row.join(' '))];
  return ['HIERARCHY', root.replace('JOINT', 'ROOT'), ...motion, ''].join('\n');
}

/** A y-up figure, 100 tall, with one arm along +x and its toes along +z. `turn` restates a vector in other axes. */
export function figure(turn = (vector) => vector) {
  const leg = (side, x) =>
    joint(`${side}Leg`, turn([x, 0, 0]), [joint(`${side}Foot`, turn([0, -50, 0]), turn([0, 0, 10]))]);
  const chest = joint('Chest', turn([0, 30, 0]), [
    joint('Head', turn([0, 10, 0]), turn([0, 10, 0])),
    joint('Arm', turn([10, 0, 0]), turn([30, 0, 0])),
  ]);
  return joint('Hips', [0, 0, 0], [chest, leg('Left', 10), leg('Right', -10)], `${MOVES} ${TURNS}`);
}

/** A row for `figure`. `arm` is in the order of `TURNS`. */
export const row = (hips, arm = [0, 0, 0]) => [...hips, ...Array(9).fill(0), ...arm, ...Array(12).fill(0)];

/** The figure steps forward and raises its arm. */
export const WAVE = bvh(figure(), [row([0, 50, 0]), row([0, 50, 2.5], [45.5, 0, 0]), row([0, 50, 5], [90, 0, 0])]);
