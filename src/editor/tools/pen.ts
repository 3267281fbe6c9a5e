import { inkOfModel } from '../../modeling/add-strokes.ts';
import { CRAYONS } from '../../sketch/crayons.ts';
import { modelFromStrokes } from '../../sketch/model-from-strokes.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { isSketch, playIdle, withIdleLimbs } from '../idles.ts';
import { createNearness } from '../nearness.ts';
import { createStillness } from '../stillness.ts';
import { type Nib, startNib } from './nib.ts';
import type { PointerInput, Tool } from './tool.ts';

/** A finger does not hover, so the creature waits this long for its next stroke. */
const TOUCH_WAIT_SECONDS = 0.9;

/** The tools that draw a stroke over a creature, which holds still for them. A new one takes one of the crayons. */
export function createPens(context: Context, crayons: readonly number[] = CRAYONS) {
  const { stage, viewport } = context;
  const nearness = createNearness(context);
  const stillness = createStillness(stage);
  let nib: Nib | undefined;
  let host: Puppet | undefined;
  let waiting = 0;
  const hostAt = ({ at }: PointerInput) => nearness.puppetsBy([at]).at(-1);

  function startCreature({ points, radii }: Nib): void {
    const used = stage.puppets.map(({ model }) => model.parts[0].paint.fill);
    // Every third, so that neighbours differ, unless that would pass some over.
    const stride = crayons.length % 3 === 0 ? 1 : 3;
    const inTurn = crayons.map((_, i) => crayons[(stride * (points.length + i)) % crayons.length]);
    const fill = inTurn.find((crayon) => !used.includes(crayon)) ?? inTurn[0];
    const born = stage.add(modelFromStrokes([points], { radii: [radii], fill }));
    playIdle(stage, born);
    stillness.welcome(born);
    context.select(born);
  }

  /** People draw two eyes and then the head, so all the sketches that a stroke reaches become one. */
  function draw(stroke: Nib, near: readonly Puppet[]): void {
    const puppet = near.at(-1);
    if (!puppet) {
      startCreature(stroke);
      return;
    }
    context.select(puppet);
    if (!isSketch(puppet)) {
      withIdleLimbs(stage, puppet, () => puppet.draw([stroke.points], { radii: [stroke.radii] }));
      return;
    }
    const others = near.filter((other) => other !== puppet && isSketch(other));
    const ink = [...others.flatMap(({ model }) => inkOfModel(model)), stroke];
    const idles = puppet.tracks;
    for (const gone of [...others, ...idles]) gone.remove();
    puppet.draw(
      ink.map(({ points }) => points),
      { radii: ink.map(({ radii }) => radii) },
    );
    if (idles.length > 0) playIdle(stage, puppet);
  }

  const onHost = (edit: (puppet: Puppet, stroke: Nib) => void) => (stroke: Nib, near: readonly Puppet[]) => {
    const puppet = near.find((other) => other === host) ?? near.at(-1);
    if (puppet) {
      context.select(puppet);
      edit(puppet, stroke);
    } else context.say(context.texts.strokeMissed);
  };

  const penFor = (finish: (stroke: Nib, near: readonly Puppet[]) => void): Tool => ({
    down(pointer) {
      // Ink lies in the picture's plane, so it is drawn from the front.
      viewport.tilt.value = 0;
      nib = startNib(pointer, viewport.zoom.value);
      host = hostAt(pointer);
    },
    move(pointer) {
      nib?.moveTo(pointer);
      host ??= hostAt(pointer);
    },
    up(pointer) {
      const stroke = nib;
      nib = undefined;
      if (!stroke) return;
      stroke.lift(pointer);
      context.edit(() => finish(stroke, nearness.puppetsBy(stroke.points)));
      waiting = pointer.touch && host ? TOUCH_WAIT_SECONDS : 0;
    },
    cancel() {
      nib = undefined;
    },
    marks: () => ({ cursor: 'crosshair', ink: nib }),
  });
  /** A tap is a stroke too, and gets the edit's own hint. */
  const lineOf = ({ points }: Nib) => (points.length > 1 ? points : [points[0], points[0]]);

  return {
    tools: {
      draw: penFor(draw),
      grow: penFor(onHost((puppet, stroke) => withIdleLimbs(stage, puppet, () => puppet.grow(lineOf(stroke))))),
      redraw: penFor(onHost((puppet, stroke) => puppet.redraw(lineOf(stroke)))),
    },
    /** Returns whether a creature is being kept still. `hover` is undefined unless one of these tools is over the paper. */
    watch(seconds: number, hover: PointerInput | undefined): boolean {
      waiting -= seconds;
      if (!nib && waiting <= 0) host = hover && viewport.tilt.value === 0 ? hostAt(hover) : undefined;
      stillness.step(seconds, host, nib !== undefined);
      return host !== undefined;
    },
    /** Lets every creature move freely again, at once. */
    letGo: stillness.letGo,
  };
}

export type Pens = ReturnType<typeof createPens>;
