import type { Vec2 } from '../../../components/values/space.ts';
import type { Viewport } from '../viewport.ts';
import type { Tool } from './tool.ts';

export function createPanTool(viewport: Viewport): Tool {
  let last: Vec2 | undefined;
  const end = () => {
    last = undefined;
  };
  return {
    down({ screen }) {
      last = screen;
    },
    move({ screen }) {
      if (last) viewport.panBy([screen[0] - last[0], screen[1] - last[1]]);
      last = screen;
    },
    up: end,
    cancel: end,
    marks: () => ({ cursor: last ? 'grabbing' : 'move' }),
  };
}
