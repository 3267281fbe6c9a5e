import type { JointLimits, Role } from '../../components/values/skeleton.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { checkFlag, checkOptions } from '../check-values.ts';
import { checkPoint } from '../checks.ts';
import { bend } from '../modeling/bend.ts';
import { insertJoint } from '../modeling/insert-joint.ts';
import { lengthen } from '../modeling/lengthen.ts';
import { moveJoint } from '../modeling/move-joint.ts';
import { removeJoint } from '../modeling/remove-joint.ts';
import { setLimits } from '../modeling/set-limits.ts';
import { setRole } from '../modeling/set-role.ts';
import { requireJoint } from '../modeling/shape.ts';
import { thicken } from '../modeling/thicken.ts';
import type { Editing } from './editing.ts';
import { posedJoints, wholeTurns } from './read-pose.ts';

export interface ResizeOptions {
  /** Every bone of the limb that the bone is in, or for a bone of the body, of the body. Default false. */
  whole?: boolean;
}

export interface SkeletonEdits {
  /** Splits a bone at a fraction of the way from its start, and returns the new joint's name. */
  insertJoint(bone: string, fraction: number): string;
  removeJoint(joint: string): void;
  /** Moves a joint within the flesh, to a point of the puppet as it is posed now. The weights near it follow. */
  moveJoint(joint: string, to: Vec2): void;
  /** A modeling offset: turns the bone and all below it, clockwise on screen. */
  bend(bone: string, radians: number): void;
  /** By a factor from 0.01 to 100. The flesh stretches, and what hangs below rides along. */
  lengthen(bone: string, factor: number, options?: ResizeOptions): void;
  /** By a factor from 0.01 to 100. A limb's joints stay; what hangs from a belly rides outwards. */
  thicken(bone: string, factor: number, options?: ResizeOptions): void;
  /** Of the whole limb that the bone is in. Tracks stay as they are; later ones and a live automatic mapping use it. */
  setRole(bone: string, role: Role): void;
  /** How far tracks may turn the bone from its shaped rest: from -π to 0, and from 0 to π. Null frees it. */
  setLimits(bone: string, limits: JointLimits | null): void;
}

function wholeOf(options: ResizeOptions = {}): boolean {
  checkOptions(options);
  const { whole = false } = options;
  checkFlag('whole', whole);
  return whole;
}

export const skeletonEdits = ({ core, state, entity, reshape }: Editing): SkeletonEdits => ({
  insertJoint(bone, fraction) {
    const edited = insertJoint(state(), bone, fraction);
    reshape(edited);
    return edited.name;
  },
  removeJoint: (joint) => reshape(removeJoint(state(), joint)),
  moveJoint(joint, to) {
    const moved = requireJoint(bonesOf(state().model.skeleton), 'joint', joint);
    checkPoint('to', to, 2);
    const [x, y] = posedJoints(core.world, entity())[moved].position;
    reshape(moveJoint(state(), joint, [to[0] - x, to[1] - y], wholeTurns(core.world, entity())[moved]));
  },
  bend: (bone, radians) => reshape(bend(state(), bone, radians)),
  lengthen: (bone, factor, options) => reshape(lengthen(state(), bone, factor, wholeOf(options))),
  thicken: (bone, factor, options) => reshape(thicken(state(), bone, factor, wholeOf(options))),
  setRole: (bone, role) => reshape(setRole(state(), bone, role)),
  setLimits: (bone, limits) => reshape(setLimits(state(), bone, limits)),
});
