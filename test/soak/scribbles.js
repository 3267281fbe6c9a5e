// What visitors draw, from a careful child's animal to a toddler's tangle. Points are shares of the sheet.
import { range } from '../../systems/kinematics/scalar.ts';

/** Numbers between two bounds, the same on every run. */
export function seededChance(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 1 || 1;
  return (low = 0, high = 1) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
}

const TURN = 2 * Math.PI;

function wander(chance, [x, y], heading, steps, wobble) {
  return range(steps).map(() => {
    heading += chance(-wobble, wobble);
    [x, y] = [x + 0.016 * Math.cos(heading), y + 0.022 * Math.sin(heading)];
    return [x, y];
  });
}

/** It may stay a little open, or overshoot. */
function blob(chance, [x, y], radius) {
  const [lobes, depth, round, squash] = [Math.floor(chance(2, 6)), chance(0, 0.25), chance(0.93, 1.08), chance(0.5, 1)];
  return range(40).map((i) => {
    const angle = (TURN * round * i) / 39;
    const reach = radius * (1 + depth * Math.sin(lobes * angle));
    return [x + squash * reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
}

function animal(chance) {
  const body = blob(chance, [0.5, 0.5], chance(0.12, 0.22));
  const limbs = range(Math.floor(chance(2, 7))).map(() => {
    const [x, y] = body[Math.floor(chance(0, body.length))];
    return [[x, y], ...wander(chance, [x, y], Math.atan2(y - 0.5, x - 0.5), Math.floor(chance(6, 13)), 0.25)];
  });
  return [body, ...limbs];
}

const stickFigure = (chance) => [
  blob(chance, [0.5, 0.22], 0.09),
  wander(chance, [0.5, 0.29], TURN / 4, 14, 0.03),
  ...[0, 0.5].map((turns) => wander(chance, [0.5, 0.4], TURN * turns + chance(-0.7, 0.7), 11, 0.15)),
  ...[0.18, 0.32].map((turns) => wander(chance, [0.5, 0.59], TURN * turns, 13, 0.12)),
];
const worm = (chance) => [wander(chance, [0.2, 0.5], 0, Math.floor(chance(15, 40)), 0.35)];
const tangle = (chance) =>
  range(Math.floor(chance(1, 4))).map(() => wander(chance, [chance(0.4, 0.6), 0.5], chance(0, TURN), 60, 1.1));
const potato = (chance) => [blob(chance, [chance(0.3, 0.7), 0.5], chance(0.03, 0.3))];

const KINDS = [animal, stickFigure, tangle, animal, worm, animal, potato];

export const scribble = (index, chance) => KINDS[index % KINDS.length](chance);
