import type { Clip } from '../../../components/values/clip.ts';
import { idleFor } from '../../motion/idle.ts';
import { CRAYONS } from '../../sketch/crayons.ts';
import { modelFromStrokes } from '../../sketch/model-from-strokes.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { createNearness } from '../nearness.ts';
import { createStillness } from '../stillness.ts';
import { type Nib, startNib } from './nib.ts';
import type { PointerInput, Tool } from './tool.ts';

/** A finger does not hover, so the creature waits this long for its next stroke. */
const TOUCH_WAIT_SECONDS = 0.9;

export interface Pen extends Tool {
  /** Whether the pen is keeping a creature still. */
  readonly holding: boolean;
  /** `hover` is undefined while the pointer is away, or another tool is in hand. */
  watch(seconds: number, hover: PointerInput | undefined): void;
}

/** A stroke on or near a creature joins it, and any other stroke is a new creature. */
export function createPen(context: Context): Pen {
  const { stage, viewport } = context;
  const nearness = createNearness(context);
  const stillness = createStillness(stage);
  const idles = new WeakSet<Clip>();
  let nib: Nib | undefined;
  let host: Puppet | undefined;
  let waiting = 0;

  /** The idle is made to measure, so each new stroke needs a new one. It lies under all other tracks. */
  function playIdle(puppet: Puppet): void {
    const clip = idleFor(puppet.model);
    idles.add(clip);
    puppet.play(clip, { start: stage.time, layer: 0 });
  }

  function finish({ points, radii }: Nib): void {
    const puppet = nearness.puppetBy(points);
    if (puppet) {
      const idle = puppet.tracks.find(({ clip }) => idles.has(clip));
      idle?.remove();
      puppet.draw([points], { radii: [radii] });
      if (idle) playIdle(puppet);
      context.select(puppet);
      return;
    }
    const used = stage.puppets.map(({ model }) => model.parts[0].paint.fill);
    const fill = CRAYONS.map((_, i) => CRAYONS[(3 * (points.length + i)) % CRAYONS.length]).find(
      (crayon) => !used.includes(crayon),
    );
    const born = stage.add(modelFromStrokes([points], { radii: [radii], fill }));
    playIdle(born);
    stillness.welcome(born);
    context.select(born);
  }

  return {
    get holding() {
      return host !== undefined;
    },
    down(pointer) {
      // Ink lies in the picture's plane, so it is drawn from the front.
      viewport.tilt.value = 0;
      nib = startNib(pointer, viewport.zoom.value);
      host = nearness.puppetBy([pointer.at]);
    },
    move(pointer) {
      nib?.moveTo(pointer);
      host ??= nearness.puppetBy([pointer.at]);
    },
    up(pointer) {
      const stroke = nib;
      nib = undefined;
      if (!stroke) return;
      stroke.lift(pointer);
      context.edit(() => finish(stroke));
      waiting = pointer.touch && host ? TOUCH_WAIT_SECONDS : 0;
    },
    cancel() {
      nib = undefined;
    },
    marks: () => ({ cursor: 'crosshair', ink: nib }),
    watch(seconds, hover) {
      waiting -= seconds;
      if (!nib && waiting <= 0) host = hover && viewport.tilt.value === 0 ? nearness.puppetBy([hover.at]) : undefined;
      stillness.step(seconds, host, nib !== undefined);
    },
  };
}
