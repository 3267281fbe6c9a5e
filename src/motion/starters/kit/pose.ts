// The words in which starter motions are written. Angles are radians, clockwise on screen, and y runs down.
import type { Vec2 } from '../../../../components/values/space.ts';
import type { Body, Member } from './body.ts';

export interface LimbPose {
  /** The turn of a bone against the body. `along` is 0 for the first bone and 1 for the last. */
  turn(along: number): number;
  /** From 0 to 1: how much of its drawn bend is taken out first. */
  readonly straight?: number;
  /** It may pass in front of the body. */
  readonly crosses?: boolean;
}

export interface FootPose {
  /** From where it is drawn. */
  readonly offset?: Vec2;
  readonly tilt?: number;
  /** The side to which the knee bends, unless the leg is drawn well bent. Default: as it is drawn, or outward. */
  readonly knee?: number;
  /** Its leg keeps its place on the body, even if the foot then falls short. */
  readonly firm?: boolean;
  /** From 0, where it is placed by `offset`, to 1, where it is turned like any other limb. */
  readonly loose?: number;
}

export interface Pose {
  /** How far the root has come along x. It is what `travel: false` leaves out. */
  readonly travel?: number;
  /** Of the trunk. A body that stands on no feet is first laid on the ground. */
  readonly shift?: Vec2;
  readonly lean?: number;
  /** The trunk grows taller by this share, and narrower. A squash is negative. */
  readonly stretch?: number;
  /** A further turn of the trunk, head and tail at a place, from -1 to 1 across the creature and upward from its root. */
  spine?(across: number, up: number): number;
  /** Whole turns by bone, in place of all else. */
  readonly turns?: ReadonlyMap<number, number>;
  limb?(limb: Member): LimbPose | undefined;
  /** Without it, every foot stays planted. */
  foot?(leg: Member, index: number): FootPose;
  /** It is off its feet, and rests on whatever is lowest, be it an arm or a leg. */
  readonly lies?: boolean;
}

/** One round of a loop. */
export interface Routine {
  readonly seconds: number;
  readonly fps: number;
  /** How far one round takes it along x. */
  readonly distance?: number;
  /** How many rounds the clip holds. Default 1. */
  readonly rounds?: number;
  /** Scales the follow-through. Default 1. */
  readonly floppiness?: number;
  /** The root takes all the sway, though playing in place then drops it. */
  readonly rooted?: boolean;
  /** `time` runs from 0 to 1. */
  pose(time: number): Pose;
}

export type Starter = (body: Body) => Routine;

/** The turn that lifts a limb by an angle, on its own side. */
export const raised = (limb: Member, radians: number): number => -limb.side * radians;

/** The turn that brings a limb to an angle above the horizontal, on its own side. */
export const aimed = (limb: Member, elevation: number): number => raised(limb, elevation - limb.elevation);

/** Arms, and legs that it doesn't stand on. */
export const isHand = ({ feet }: Body, limb: Member): boolean =>
  limb.role === 'arm' || (limb.role === 'leg' && !feet.includes(limb));
