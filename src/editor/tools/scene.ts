import { signal } from '@preact/signals';
import type { Context } from '../context.ts';
import { createBackdropPart } from '../scene/backdrop-part.ts';
import { createCameraPart } from '../scene/camera-part.ts';
import { createKeying } from '../scene/keying.ts';
import { createLightPart } from '../scene/light-part.ts';
import { createPropPart } from '../scene/prop-part.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Tool } from './tool.ts';

/** Sets the scene. One part of it is in hand at a time, and takes the pointer. */
export function createSceneTool(context: Context, timeline: Timeline) {
  const keying = createKeying(context, timeline);
  const parts = {
    backdrop: createBackdropPart(context, keying),
    props: createPropPart(context),
    camera: createCameraPart(context, keying),
    light: createLightPart(context, keying),
  };
  const part = signal<keyof typeof parts>('backdrop');
  const held = (): Tool => parts[part.value];
  const tool: Tool = {
    down(pointer) {
      keying.finish();
      held().down(pointer);
    },
    move: (pointer) => held().move(pointer),
    up: (pointer) => held().up(pointer),
    cancel: () => held().cancel(),
    marks: (hover) => held().marks(hover),
  };
  return { ...tool, ...parts, part, keying };
}
