import type { Quat, Vec3 } from './space.ts';

/** What a bone is for. The `body` bones hang together with the root, and each run of bones with one other role is a limb. */
export type Role = 'body' | 'leg' | 'arm' | 'head' | 'tail';

/** The least and the most that tracks may turn a bone against its parent: radians, clockwise, from its shaped rest. */
export type JointLimits = readonly [number, number];

/** One transform of a skeleton at rest, relative to its parent. Its rotation turns the bones that start at it. */
export interface RestJoint {
  readonly name: string;
  /** An earlier index of the skeleton, or -1 for the root. */
  readonly parent: number;
  readonly translation: Vec3;
  readonly rotation: Quat;
  readonly scale: Vec3;
  /** A hidden joint on top of its parent, which lets one branch of a fork turn apart from its siblings. */
  readonly pivot: boolean;
  /** @internal The bones that start here turn as one, as in imported files, and get no pivots. */
  readonly rigid: boolean;
  /** @internal Half the thickness of the body around this joint. Zero where there is no body. */
  readonly radius: number;
  /** The role of the bone that ends here. */
  readonly role: Role;
  /** The limits of the bone that ends here. Without them it turns freely. */
  readonly limits?: JointLimits;
}

/** One tree, parents first, with unique names. */
export type Skeleton = readonly RestJoint[];

/** A joint as users see it, in stage space. */
export interface JointPose {
  name: string;
  parent: string | null;
  position: Vec3;
}
