import type { Context } from '../context.ts';
import { createBendTool } from './bend.ts';
import { createJointsTool } from './joints.ts';

/** The tools that edit a skeleton. */
export const createBoneTools = (context: Context) => ({
  bend: createBendTool(context),
  joints: createJointsTool(context),
});
