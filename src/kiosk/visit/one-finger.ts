import type { Vec2 } from '../../../components/values/space.ts';
import type { Touch } from './visit-api.ts';

export interface Drag {
  down(at: Vec2): void;
  move(at: Vec2): void;
  up(): void;
}

/** The newest finger takes over, so that a palm which rests on the screen blocks nothing. */
export function oneFinger(drag: Drag): Touch {
  let finger: number | undefined;
  return {
    down(id, at) {
      if (finger !== undefined) drag.up();
      finger = id;
      drag.down(at);
    },
    move(id, at) {
      if (id === finger) drag.move(at);
    },
    up(id) {
      if (id !== finger) return;
      finger = undefined;
      drag.up();
    },
  };
}
