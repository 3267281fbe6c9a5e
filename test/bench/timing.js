import { quantile } from '../../systems/kinematics/scalar.ts';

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

/** One line of the table. */
export const figure = (name, samples, unit = 'ms') => ({
  name,
  unit,
  runs: samples.length,
  median: quantile(samples, 0.5),
  worst: Math.max(...samples),
});
