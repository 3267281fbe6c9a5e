// Creatures that are all spine.
import { pathBetween } from '../../../../systems/kinematics/bones.ts';
import { arcLength, pointsOf, segmentLengths } from '../../../../systems/kinematics/polyline.ts';
import { leastBy, quantile, sum, wrapAngle } from '../../../../systems/kinematics/scalar.ts';
import { type Body, headingOf } from './body.ts';
import { keyed, sine } from './curves.ts';
import type { Routine } from './pose.ts';
import { solve } from './solve.ts';

/** A serpent is at least this many times as long as it is thick. */
const SLENDER = 5.5;
/** The steepest that its body gets, in radians, and how far a length of such a wave reaches along the ground. */
const WAVE = { slope: 0.85, reach: 0.83 };
/** A wave needs this many bones to look like one. */
const BONES_A_WAVE = 7.5;
/** Of its size: how far it may dip into the floor on its way down. */
const MOST_DIP = 0.07;

/** The longest way through the skeleton, from the back to the front. */
function spineOf({ bones, facing }: Body): number[] {
  const furthestFrom = (joint: number) =>
    leastBy(bones.keys(), (other) => -arcLength(pointsOf(bones, pathBetween(bones, joint, other)))) ?? 0;
  const end = furthestFrom(0);
  const path = pathBetween(bones, end, furthestFrom(end));
  const [first, last] = [bones[end], bones[path[path.length - 1]]];
  const heads = Number(last.role === 'head') - Number(first.role === 'head');
  return (heads || facing * (last.position[0] - first.position[0])) < 0 ? path.reverse() : path;
}

export function isSerpent(body: Body): boolean {
  const { bones, feet, limbs } = body;
  if (feet.length > 0 || limbs.length > 3) return false;
  const spine = spineOf(body);
  const thickness =
    2 *
    quantile(
      spine.map((joint) => bones[joint].radius),
      0.8,
    );
  return spine.length > 3 && arcLength(pointsOf(bones, spine)) > SLENDER * thickness;
}

/** However it is drawn, it lies down in a wave that stands still on the ground while the body pours through it. */
export function serpentine(body: Body, seconds: number): Routine {
  const { bones, facing } = body;
  const spine = spineOf(body);
  const points = pointsOf(bones, spine);
  const lengths = segmentLengths(points);
  const wavelength = sum(lengths) / Math.min(2, Math.max(1, lengths.length / BONES_A_WAVE));
  const distance = facing * WAVE.reach * wavelength;
  // Unwrapped along the body, so that a coil unwinds and does not kink.
  const slopes: number[] = [];
  for (const [i, point] of points.slice(1).entries()) {
    const slope = headingOf(points[i], point) - (facing > 0 ? 0 : Math.PI);
    slopes.push((slopes[i - 1] ?? 0) + wrapAngle(slope - (slopes[i - 1] ?? 0)));
  }
  const linkOf = new Map(spine.slice(1).map((joint, i) => [Math.max(joint, spine[i]), i]));
  return {
    seconds,
    fps: 30,
    distance,
    rounds: 3,
    floppiness: 0.2,
    pose: (time) => ({
      travel: distance * time,
      lies: true,
      turns: new Map(
        [...linkOf].map(([bone, i]) => {
          const along = sum(lengths.slice(0, i)) + lengths[i] / 2;
          // The head stays nearly level, to see where it is going.
          const steady = keyed(along / sum(lengths), [0.75, 0], [1, 0.75]);
          const slope = WAVE.slope * (1 - steady) * sine(along / wavelength + time) - 0.25 * steady;
          return [bone, facing * slope - slopes[i]];
        }),
      ),
    }),
  };
}

/** A controller blends a walk with an idle and a run. Halfway to a slither, an upright line swings through the floor. */
export function liesDownEasily(body: Body): boolean {
  const { pose } = serpentine(body, 1);
  return [0, 0.25, 0.5, 0.75].every((time) => {
    const turns = [...(pose(time).turns ?? [])];
    const [drawn, halfway, down] = [0, 0.5, 1].map(
      (share) =>
        solve(body, { lies: true, turns: new Map(turns.map(([bone, turn]) => [bone, share * wrapAngle(turn)])) })
          .ends[0][1],
    );
    return (drawn + down) / 2 - halfway < MOST_DIP * body.size;
  });
}
