import { createSolvingCache } from './effects/solving-cache.ts';
import { type Stage, stageHandle } from './stage-handle.ts';

export { coreOf, type Gesture, isStage, type Stage } from './stage-handle.ts';

export const createStage = (): Stage => stageHandle(createSolvingCache());
