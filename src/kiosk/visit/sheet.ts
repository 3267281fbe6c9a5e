import { signal } from '@preact/signals';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import { within } from './layout.ts';
import type { CrayonStroke } from './visit-api.ts';

/** Enough to colour a whole sheet in, and little enough to be rigged without a stall. */
export const MOST_INK = { strokes: 60, points: 2400 };
/** A fat crayon shows no finer detail than this. */
const LEAST_STEP = 9;
/** Half a crayon's width, which stays on the paper too. */
export const CRAYON_RADIUS = 17;

/** The paper that a visitor draws on, with any number of fingers at once. */
export function createSheet(box: () => Box) {
  const strokes = signal<readonly CrayonStroke[]>([]);
  const drawing = new Map<number, CrayonStroke>();
  const onPaper = (at: Vec2) => {
    const { left, top, right, bottom } = box();
    const edge = 2 * CRAYON_RADIUS;
    return within({ left: left + edge, top: top + edge, right: right - edge, bottom: bottom - edge }, at);
  };
  const hasInk = () => strokes.value.reduce((total, { points }) => total + points.length, 0) < MOST_INK.points;

  function change(id: number, old: CrayonStroke, points: readonly Vec2[]): void {
    const stroke = { ...old, points };
    drawing.set(id, stroke);
    strokes.value = strokes.value.map((other) => (other === old ? stroke : other));
  }

  return {
    strokes,
    /** This and `extend` return whether they left a mark. */
    start(id: number, at: Vec2, crayon: number): boolean {
      if (strokes.value.length >= MOST_INK.strokes || !hasInk()) return false;
      const stroke = { points: [onPaper(at)], crayon };
      drawing.set(id, stroke);
      strokes.value = [...strokes.value, stroke];
      return true;
    },
    extend(id: number, to: Vec2): boolean {
      const [stroke, at] = [drawing.get(id), onPaper(to)];
      if (!stroke || gap(at, stroke.points[stroke.points.length - 1]) < LEAST_STEP || !hasInk()) return false;
      change(id, stroke, [...stroke.points, at]);
      return true;
    },
    end(id: number) {
      drawing.delete(id);
    },
    /** A hand that sinks out of use drags a line down with it, which nobody meant to draw. */
    dropTail(id: number) {
      const stroke = drawing.get(id);
      if (!stroke) return;
      const { points } = stroke;
      const [, lowest] = onPaper([0, Infinity]);
      const sinks = ([x, y]: Vec2, [lastX, lastY]: Vec2) => y === lowest || y - lastY >= Math.abs(x - lastX);
      const turn = points.findLastIndex((point, i) => i > 0 && !sinks(point, points[i - 1]));
      if (turn > 0) change(id, stroke, points.slice(0, turn + 1));
      else strokes.value = strokes.value.filter((other) => other !== stroke);
    },
    undo() {
      drawing.clear();
      strokes.value = strokes.value.slice(0, -1);
    },
  };
}
