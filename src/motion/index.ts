// The `animesh/motion` entry point: operations on clips. Each leaves its arguments as they are, and takes options last.

export type { ClipMoment, ClipStretch, GraphTransition, MotionGraph } from '../../components/values/motion-graph.ts';
export { type AlignOptions, alignInTime } from './align.ts';
export { type BlendOptions, blend } from './blend.ts';
export {
  type BlendExample,
  type BlendPoint,
  type BlendSpace,
  type BlendSpaceOptions,
  blendSpace,
} from './blend-space.ts';
export { type CleanUpOptions, cleanUp } from './clean-up.ts';
export { type ConstrainOptions, type Constraint, type ConstraintMiss, constrain } from './constrain.ts';
export { type Contact, type FindContactsOptions, findContacts } from './contacts/find-contacts.ts';
export { type ExaggerateOptions, exaggerate } from './exaggerate.ts';
export { buildMotionGraph, type MotionGraphOptions } from './graph/build-motion-graph.ts';
export { addTransition, removeTransition } from './graph/edit-graph.ts';
export { type PathWalk, type PathWalkOptions, pathWalk } from './graph/path-walk.ts';
export { type PrunedGraph, pruneGraph } from './graph/prune-graph.ts';
export { endlessWalk, type RandomWalkOptions, randomWalk } from './graph/random-walk.ts';
export { type JoinOptions, join } from './join.ts';
export { type Cycle, type CycleOptions, findCycle, type LoopOptions, loop } from './loop.ts';
export { blendMotif, motifClips } from './motifs/blend-motif.ts';
export { findMotifs, type Motif, type MotifEdge, type MotifGraph, type MotifOptions } from './motifs/find-motifs.ts';
export { type MotionWarpOptions, motionWarp, type WarpedJoint, type WarpPose } from './motion-warp.ts';
export { type PlantFeetOptions, plantFeet } from './plant-feet.ts';
export { resample } from './resample.ts';
export type { RetargetBody } from './retarget.ts';
export { type RetargetMiss, type RetargetOptions, retarget } from './retarget.ts';
export { type SmoothOptions, smooth } from './smooth.ts';
export type { JointSpan } from './spacetime/arguments.ts';
export { STARTER_NAMES, type StarterName, starterMotion } from './starters/starter-motion.ts';
export { addStyle, blendStyles, type MotionStyle } from './style.ts';
export { type TimeKey, timeWarp } from './time-warp.ts';
export { type TrimStillOptions, trimStill } from './trim-still.ts';
