import type { Vec2 } from '../../../components/values/space.ts';
import type { Context } from '../context.ts';
import { playIdle } from '../idles.ts';
import { sentences } from '../texts.ts';
import type { Tool } from './tool.ts';

/** A straight stroke cuts all that it passes right through, as it is posed when the knife is lifted. */
export function createKnife(context: Context): Tool {
  const { stage, viewport } = context;
  let stroke: [Vec2, Vec2] | undefined;
  return {
    down({ at }) {
      viewport.tilt.value = 0;
      stroke = [at, at];
    },
    move({ at }) {
      if (stroke) stroke[1] = at;
    },
    up({ at }) {
      const from = stroke?.[0];
      stroke = undefined;
      if (!from) return;
      context.edit(() => {
        const pieces = stage.puppets.flatMap((puppet) => puppet.cut(from, at));
        const [first] = pieces;
        for (const piece of pieces)
          if (piece.tracks.length === 0 && pieces.some(({ tracks }) => tracks.length > 0)) playIdle(stage, piece);
        if (first) context.select(first);
        const { cutDone, tryMove, cutMissed } = context.texts;
        context.say(first ? sentences(cutDone, tryMove) : cutMissed);
      });
    },
    cancel() {
      stroke = undefined;
    },
    marks() {
      const line = stroke?.map(viewport.toScreen);
      const draw = (pen: CanvasRenderingContext2D) => {
        pen.save();
        pen.setLineDash([10, 8]);
        pen.lineWidth = 3;
        pen.strokeStyle = '#c93a26';
        pen.beginPath();
        for (const point of line ?? []) pen.lineTo(...point);
        pen.stroke();
        pen.restore();
      };
      return { cursor: 'crosshair', draw: line && draw };
    },
  };
}
