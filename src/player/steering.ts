// From a host's ground and targets, in its own space, to the goals that the constraints meet.
import { mat2d } from 'gl-matrix';
import type { Footwork, Goal, Support } from '../../components/values/goal.ts';
import type { World } from '../../components/world.ts';
import { bonesThatReach, createReacher } from '../../systems/constraints/reach-joint.ts';
import { checkNumber } from '../checks.ts';
import { type Anatomy, findBone, knowsJoint } from './anatomy.ts';
import { newAffine, xThrough, yThrough } from './placement.ts';
import type { Point } from './player-api.ts';

/** The share of a slope by which an upright body tilts. */
const UPRIGHT_LEAN = 0.1;
/** A body with no legs feels the ground this share of its width to either side. */
const BELLY = 0.35;

interface Wish {
  readonly kind: Goal['kind'];
  readonly joint: string;
  target: Point;
  goal: Goal;
}

export type Ground = (x: number) => number | undefined;

export function createSteering(world: World, puppet: number, first: Anatomy) {
  let anatomy = first;
  let wishes: Wish[] = [];
  let ground: Ground | undefined;
  const [toParent, toStage] = [newAffine(), newAffine()];
  const { Steering } = world.components;

  function goalFor(kind: Goal['kind'], joint: string): Goal {
    const { bones, limbs, facing } = anatomy;
    // With no limb to reach out, it only looks.
    const looks = kind === 'look' || anatomy.spots.has(joint);
    const end = findBone(anatomy, looks ? 'head' : joint);
    const limb = limbs.find(({ path }) => path.indexOf(end) > 0)?.path;
    const path = limb ? limb.slice(1, limb.indexOf(end) + 1) : bonesThatReach(bones, end);
    return {
      kind: looks ? 'look' : kind,
      reacher: createReacher(world, puppet, bones, path),
      facing,
      x: 0,
      y: 0,
      wanted: true,
      hold: 0,
    };
  }

  function footworkOf({ bones, feet, floor, skin, long, stature }: Anatomy): Footwork {
    const support = (fields: Partial<Support>) => ({
      leg: undefined,
      offset: 0,
      x: 0,
      y: 0,
      drop: 0,
      ...fields,
    });
    const legs = feet.map(({ path }) =>
      support({
        leg: createReacher(world, puppet, bones, path.slice(1)),
      }),
    );
    const belly = [-BELLY, BELLY].map((share) => support({ offset: share * skin.width }));
    const lies = long || feet.length === 0;
    return {
      supports: feet.length > 0 ? legs : belly,
      ...floor,
      lean: lies ? 1 : UPRIGHT_LEAN,
      range: Math.max(0.6 * stature, (lies ? 0.45 : 0.25) * skin.width),
      flipped: false,
      groundAt: ground && groundAt,
    };
  }

  function groundAt(x: number): number | undefined {
    const across = xThrough(toParent, x, anatomy.floor.y);
    const height = ground?.(across);
    return height === undefined ? undefined : yThrough(toStage, across, height);
  }

  function keep(kept: Wish[]): void {
    wishes = kept;
    Steering.goals[puppet] = kept.map(({ goal }) => goal);
  }

  return {
    get ground() {
      return ground;
    },
    /** With none, the tick makes no call, which would put each foot's x on the heap. */
    set ground(next) {
      ground = next;
      const footwork = Steering.footwork[puppet];
      if (footwork) footwork.groundAt = next && groundAt;
    },
    /** Before the joints go: the goals point at them. */
    letGo() {
      Steering.goals[puppet] = Steering.footwork[puppet] = undefined;
    },
    /** A goal on a joint that the new body lacks is dropped. */
    refit(next: Anatomy) {
      anatomy = next;
      Steering.footwork[puppet] = footworkOf(next);
      keep(
        wishes
          .filter(({ joint }) => knowsJoint(next, joint))
          .map((wish) => ({ ...wish, goal: { ...wish.goal, ...shapeOf(goalFor(wish.kind, wish.joint)) } })),
      );
    },
    wish(kind: Goal['kind'], joint: string, target: Point | undefined) {
      findBone(anatomy, joint);
      if (target !== undefined) for (const axis of ['x', 'y'] as const) checkNumber(`target.${axis}`, target?.[axis]);
      // One limb can't both reach and aim.
      const rivals = wishes.filter((wish) => wish.joint === joint && (wish.kind === 'look') === (kind === 'look'));
      const known = rivals.find((wish) => wish.kind === kind);
      if (known) known.goal.wanted = false;
      if (!target) return;
      for (const rival of rivals) rival.goal.wanted = rival === known;
      if (known) known.target = target;
      else keep([...wishes, { kind, joint, target, goal: goalFor(kind, joint) }]);
    },
    /** Once a tick, before the constraints. */
    update(stageToParent: mat2d) {
      const footwork = Steering.footwork[puppet];
      if (footwork) footwork.flipped = stageToParent[0] * toParent[0] < 0;
      mat2d.copy(toParent, stageToParent);
      mat2d.invert(toStage, toParent);
      for (let i = 0; i < wishes.length; i++) {
        const { goal, target } = wishes[i];
        if (!goal.wanted || !Number.isFinite(target.x + target.y)) continue;
        goal.x = xThrough(toStage, target.x, target.y);
        goal.y = yThrough(toStage, target.x, target.y);
      }
    },
  };
}

const shapeOf = ({ kind, reacher, facing }: Goal) => ({ kind, reacher, facing });
