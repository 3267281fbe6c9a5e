// The two tools that resize a limb. A drag is measured against the limb as it was taken, however it moves on.
import type { Signal } from '@preact/signals';
import type { Vec2 } from '../../../components/values/space.ts';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';
import { cross, dot, lerp, normalize, onPage, subtract } from '../../../systems/kinematics/vector.ts';
import { type Trunk, trunkAround } from '../../modeling/flesh/trunk.ts';
import { wholeAround } from '../../modeling/limb-around.ts';
import type { Context } from '../context.ts';
import { type Hit, pickBone } from '../picking.ts';
import { createBoneDrag, type Grip } from './bone-drag.ts';
import { jointsOnScreen, twoWayArrow } from './bone-marks.ts';
import type { Tool } from './tool.ts';

/** One drag goes no further. Another can. */
const FACTORS = { least: 0.25, most: 4 };
/** Doubling takes a drag of at least this many pixels, or a thin limb would leap. */
const LEAST_LEVER_PIXELS = 36;
/** A press this near to the bone is on neither side of it, and the first move says which way is outwards. */
const ON_BONE_PIXELS = 5;

/** From a grip, the factor for each place of the pointer. `pixel` is a screen pixel's size on the stage. */
type Measure = (hit: Hit, taken: Vec2, pixel: number, whole: boolean) => (at: Vec2) => number;

/** The point that was taken stays under the pointer. */
const lengthening: Measure = ({ bones, seen, bone, share }, taken, pixel, whole) => {
  const chosen = whole ? wholeAround(bones, bone) : [bone];
  const start = seen[bones[bone].parent];
  let base = bones[bone].parent;
  while (chosen.includes(base)) base = bones[base].parent;
  const lever = subtract(lerp(start, seen[bone], Math.max(share, 0.5)), seen[base]);
  const way = normalize(lever);
  return (at) =>
    1 + dot(subtract(onPage(at), onPage(taken)), way) / Math.max(dot(lever, way), LEAST_LEVER_PIXELS * pixel);
};

/** The line that the flesh swells from, as it is seen. */
function girthOf({ bones, seen, bone, share }: Hit, whole: boolean): Omit<Trunk, 'bones'> {
  const { parent, radius } = bones[bone];
  const axis = normalize(subtract(seen[bone], seen[parent]));
  return (
    trunkAround(bones, seen, bone, whole) ?? {
      centre: seen[parent],
      axis,
      radius: mix(bones[parent].radius, radius, share),
    }
  );
}

/** The edge on the pointer's side follows it. */
const thickening: Measure = (hit, taken, pixel, whole) => {
  const { centre, axis, radius } = girthOf(hit, whole);
  const aside = (at: Vec2) => cross(axis, subtract(onPage(at), centre))[2];
  const sideOf = (at: Vec2) => (Math.abs(aside(at)) > ON_BONE_PIXELS * pixel ? Math.sign(aside(at)) : 0);
  const lever = Math.max(radius, LEAST_LEVER_PIXELS * pixel);
  let side = sideOf(taken);
  return (at) => {
    side ||= sideOf(at);
    const outwards = (side * (aside(at) - aside(taken))) / lever;
    return outwards > 0 ? 1 + outwards : Math.exp(outwards);
  };
};

const MEASURES = { lengthen: lengthening, thicken: thickening };

/** `whole` says whether a drag takes the whole limb, or one bone. */
export function createResizeTool(
  context: Context,
  edit: keyof typeof MEASURES,
  whole: Signal<boolean>,
): Tool & { whole: Signal<boolean> } {
  const measure = MEASURES[edit];
  const drag = createBoneDrag<Hit & Grip>(context);
  const chosenBy = ({ bones, bone }: Hit) => (whole.value ? wholeAround(bones, bone) : [bone]);
  return {
    ...drag,
    whole,
    down(pointer) {
      const hit = pickBone(context, pointer.at);
      if (!hit) return context.say(context.texts[`${edit}Missed`]);
      const factorAt = measure(hit, pointer.at, 1 / context.viewport.zoom.value, whole.value);
      const follow = (at: Vec2) =>
        hit.puppet[edit](hit.bones[hit.bone].name, clamp(factorAt(at), FACTORS.least, FACTORS.most), {
          whole: whole.value,
        });
      drag.start({ ...hit, follow }, pointer);
    },
    marks(hover) {
      const held = drag.held();
      const hit = held ?? (hover && pickBone(context, hover.at));
      if (!hit) return { cursor: 'default', bones: true };
      return {
        cursor: held ? 'grabbing' : 'grab',
        bones: true,
        focus: { puppet: hit.puppet, bones: chosenBy(hit) },
        draw(pen) {
          const joints = jointsOnScreen(context, hit.puppet);
          const [[ax, ay], [bx, by]] = [joints[hit.bones[hit.bone].parent], joints[hit.bone]];
          const [x, y] = girthOf(hit, whole.value).axis;
          const heading = edit === 'thicken' ? Math.atan2(x, -y) : Math.atan2(by - ay, bx - ax);
          twoWayArrow(pen, [mix(ax, bx, hit.share), mix(ay, by, hit.share)], heading, 26);
        },
      };
    },
  };
}
