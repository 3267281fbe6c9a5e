import { mix, sum } from '../kinematics/scalar.ts';

/**
 * Where each target bone samples a source chain, given both chains' bone lengths. 0 is the source's base, 1 its
 * first bone, and so on; the last target bone always takes the last source bone, which keeps the total turn.
 *
 * At curl 0 turns sit at bone midpoints, first on first and last on last, so a rigid swing stays rigid.
 * At curl 1 they sit at bone ends, with none at the base, so one swinging bone curls a tentacle.
 */
export function samplesFor(source: readonly number[], target: readonly number[], curl: number): number[] {
  const [sourceMiddles, targetMiddles] = [source, target].map((lengths) => normalised(stations(lengths, 0.5)));
  const [sourceEnds, targetEnds] = [source, target].map((lengths) => normalised([0, ...stations(lengths, 1)]));
  return target.map((_, bone) =>
    bone === target.length - 1
      ? source.length
      : mix(1 + indexAt(sourceMiddles, targetMiddles[bone]), indexAt(sourceEnds, targetEnds[bone + 1]), curl),
  );
}

/** The same within a severed chain's share, whose bones stand in for the source's. */
export const samplesWithin = (
  share: { samples: readonly number[]; lengths: readonly number[] },
  target: readonly number[],
): number[] =>
  samplesFor(share.lengths, target, 0).map((at) =>
    mix(share.samples[Math.floor(at) - 1], share.samples[Math.ceil(at) - 1], at % 1),
  );

/** The arc length at this share of each bone. A bone of no length gets a little, so that no two stations coincide. */
function stations(lengths: readonly number[], share: number): number[] {
  const least = 1e-6 * sum(lengths) || 1;
  let before = 0;
  return lengths.map((length) => {
    const station = before + share * Math.max(length, least);
    before += Math.max(length, least);
    return station;
  });
}

function normalised(values: readonly number[]): number[] {
  const span = values[values.length - 1] - values[0] || 1;
  return values.map((value) => (value - values[0]) / span);
}

/** The fractional index at which rising `values` reach `value`. */
function indexAt(values: readonly number[], value: number): number {
  const after = values.findIndex((station) => station > value);
  if (after < 0) return values.length - 1;
  return after - 1 + (value - values[after - 1]) / (values[after] - values[after - 1]);
}
