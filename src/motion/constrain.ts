// Spacetime constraints (Gleicher 1997): the smallest B-spline displacement of the joints' rotations and the root's
// place, weighted by the mass that each moves, that meets all constraints, solved over all frames at once.
// We depart from the paper in three ways. What the spline is too smooth to meet goes to ever finer ones (Lee and Shin
// 1999), so a span holds in every frame. A constraint pulls with a limited force, so one that is out of reach gives
// way to the others. And there are no inequalities: the trunk and the root level off at a limit, a joint that moves as
// a hinge is stiff across it, and a joint's own `limits` are not looked at.
import type { Clip } from '../../components/values/clip.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { checkClip } from '../check-values.ts';
import { checkList, checkPoint } from '../checks.ts';
import { positionIn, type WorldFrames, worldFrames } from './kit/world.ts';
import { type JointSpan, spanOf } from './spacetime/arguments.ts';
import { ALL_AXES, type Goal } from './spacetime/goal.ts';
import { meetGoals } from './spacetime/meet-goals.ts';
import { type ConstrainOptions, settingsOf } from './spacetime/settings.ts';

export type { ConstrainOptions };

/** A joint at a place, at one time or over a span. */
export interface Constraint extends JointSpan {
  /** In stage space. Default: where the joint is at `from`. With 'kept', it stays on the path that it has. */
  readonly position?: Vec3 | 'kept';
}

/** A constraint that is missed by more than 0.2% of the body's size, at full strength. */
export interface ConstraintMiss {
  /** Its index in the list that was given. */
  readonly constraint: number;
  readonly joint: string;
  /** When the joint is furthest from its place, and how far, in the clip's units. */
  readonly time: number;
  readonly distance: number;
}

/** A flat clip with flat targets stays flat, and a cyclic clip stays closed. */
export function constrain(
  clip: Clip,
  constraints: readonly Constraint[],
  options: ConstrainOptions = {},
): { clip: Clip; misses: ConstraintMiss[] } {
  checkClip(clip);
  checkList('constraints', constraints);
  const settings = settingsOf(options);
  let world: WorldFrames | undefined;
  const goals = Array.from(constraints, (constraint, i): Goal => {
    const span = spanOf(clip, `constraints[${i}]`, constraint);
    const { position } = constraint;
    if (position !== undefined && position !== 'kept') {
      checkPoint(`constraints[${i}].position`, position, 3);
      return { ...span, placeAt: () => position, axes: ALL_AXES };
    }
    world ??= worldFrames(clip);
    const before = world;
    return {
      ...span,
      placeAt: (frame) => positionIn(before, position ? frame : span.first, span.joint),
      axes: ALL_AXES,
    };
  });
  const met = meetGoals(clip, goals, settings);
  const misses = met.shortfalls.map(({ goal, frame, distance }) => ({
    constraint: goal,
    joint: constraints[goal].joint,
    time: frame / clip.fps,
    distance,
  }));
  return { clip: met.clip, misses };
}
