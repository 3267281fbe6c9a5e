import { bend } from '../modeling/bend.ts';
import { insertJoint } from '../modeling/insert-joint.ts';
import { removeJoint } from '../modeling/remove-joint.ts';
import type { Editing } from './editing.ts';

export interface SkeletonEdits {
  /** Splits a bone at a fraction of the way from its start, and returns the new joint's name. */
  insertJoint(bone: string, fraction: number): string;
  removeJoint(joint: string): void;
  /** A modeling offset: turns the bone and all below it, clockwise on screen. */
  bend(bone: string, radians: number): void;
}

export const skeletonEdits = ({ state, reshape }: Editing): SkeletonEdits => ({
  insertJoint(bone, fraction) {
    const edited = insertJoint(state(), bone, fraction);
    reshape(edited);
    return edited.name;
  },
  removeJoint: (joint) => reshape(removeJoint(state(), joint)),
  bend: (bone, radians) => reshape(bend(state(), bone, radians)),
});
