import { signal } from '@preact/signals';
import type { Context } from '../context.ts';
import { createBendTool } from './bend.ts';
import { createJointsTool } from './joints.ts';
import { createLimitsTool } from './limits.ts';
import { createMoveJointTool } from './move-joint.ts';
import { createResizeTool } from './resize.ts';
import { createRoleTool } from './role.ts';

/** The tools that edit a skeleton. */
export function createBoneTools(context: Context) {
  const whole = signal(true);
  return {
    bend: createBendTool(context),
    joints: createJointsTool(context),
    moveJoint: createMoveJointTool(context),
    lengthen: createResizeTool(context, 'lengthen', whole),
    thicken: createResizeTool(context, 'thicken', whole),
    role: createRoleTool(context),
    limits: createLimitsTool(context),
  };
}
