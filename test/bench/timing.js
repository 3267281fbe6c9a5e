import { quantile, range } from '../../systems/kinematics/scalar.ts';

export function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Times `work` on each input, after a few runs that let the compiler settle. */
export function timeEach(inputs, work) {
  for (const input of inputs.slice(0, 5)) work(input);
  return inputs.map((input) => millisecondsOf(() => work(input)));
}

/**
 * The works take turns, so that whatever else the machine does slows all alike. Returns each one's times by its name, a
 * time for each round. The first call of a turn refills the caches, and doesn't count.
 */
export function inTurns(works, { rounds = 60, calls = 4 } = {}) {
  const turn = (work) => {
    work();
    return millisecondsOf(() => range(calls).forEach(work)) / calls;
  };
  const times = range(2 * rounds).map(() => Object.values(works).map(turn));
  return Object.fromEntries(Object.keys(works).map((name, i) => [name, times.slice(rounds).map((round) => round[i])]));
}

/** One time over another, within each round. The worst of a gain is its least. */
export function ratio(name, times, others, { isGain = false } = {}) {
  const ratios = times.map((time, round) => time / others[round]);
  return { ...figure(name, ratios, '×'), ...(isGain && { worst: Math.min(...ratios) }) };
}

/** One line of the table. */
export const figure = (name, samples, unit = 'ms') => ({
  name,
  unit,
  runs: samples.length,
  median: quantile(samples, 0.5),
  worst: Math.max(...samples),
});
