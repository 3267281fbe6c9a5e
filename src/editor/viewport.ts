import { signal } from '@preact/signals';
import type { Box, Vec2 } from '../../components/values/space.ts';
import { clamp, DEGREE, leastBy } from '../../systems/kinematics/scalar.ts';
import { createViewLoans } from './view-loans.ts';

const ZOOM = { least: 0.1, most: 12 };
/** Further round, a flat drawing is too thin to recognise. */
export const MOST_TILT = 65 * DEGREE;
/** How much of the screen "fit" fills. */
const FILL = 0.62;
/** And at most this much of the strip that is left above the timeline. */
const FILL_OF_FREE = 0.88;

/** Of the width beside or below a card, since limbs swing out. */
const FILL_OF_ROOM = 0.72;

/** Where the stage lies on the screen: screen = stage × zoom + pan, in CSS pixels. */
export function createViewport() {
  const pan = signal<Vec2>([0, 0]);
  const zoom = signal(1);
  const tilt = signal(0);
  const size = signal<Vec2>([1280, 720]);
  /** How many pixels at the top and at the bottom lie behind the timeline and the bars around it. */
  const covered = signal<Vec2>([0, 0]);
  /** While a card stands in a corner: the free places beside it and below it. */
  const rooms = signal<readonly Box[]>([]);
  const freeHeight = () => Math.max(size.value[1] / 5, size.value[1] - covered.value[0] - covered.value[1]);
  const toStage = ([x, y]: Vec2): Vec2 => [(x - pan.value[0]) / zoom.value, (y - pan.value[1]) / zoom.value];
  const place = (point: Vec2, onScreen: Vec2, scale: number) => {
    zoom.value = clamp(scale, ZOOM.least, ZOOM.most);
    pan.value = [onScreen[0] - point[0] * zoom.value, onScreen[1] - point[1] * zoom.value];
  };
  const middle = (): Vec2 => [size.value[0] / 2, covered.value[0] + freeHeight() / 2];
  return {
    pan,
    zoom,
    tilt,
    size,
    covered,
    rooms,
    ...createViewLoans(pan, zoom),
    toStage,
    toScreen: ([x, y]: Vec2): Vec2 => [x * zoom.value + pan.value[0], y * zoom.value + pan.value[1]],
    panBy([x, y]: Vec2) {
      pan.value = [pan.value[0] + x, pan.value[1] + y];
    },
    /** Keeps the point under `about` where it is. */
    zoomBy: (factor: number, about = middle()) => place(toStage(about), about, zoom.value * factor),
    fit({ left, top, right, bottom }: Box, mostZoom = Infinity) {
      const [width, height] = size.value;
      const scaleIn = (across: number, down: number) =>
        Math.min(across / (right - left), Math.min(FILL * height, FILL_OF_FREE * down) / (bottom - top));
      const places = rooms.value.map((room) => ({
        at: [(room.left + room.right) / 2, (room.top + room.bottom) / 2] as const,
        scale: scaleIn(Math.min(FILL * width, FILL_OF_ROOM * (room.right - room.left)), room.bottom - room.top),
      }));
      const best = leastBy(places, ({ scale }) => -scale) ?? {
        at: middle(),
        scale: scaleIn(FILL * width, freeHeight()),
      };
      place([(left + right) / 2, (top + bottom) / 2], best.at, Math.min(best.scale, mostZoom));
    },
  };
}

export type Viewport = ReturnType<typeof createViewport>;
