import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { pickBone } from '../../editor/picking.ts';
import { createTakes } from '../../editor/takes.ts';
import { createPerformTool } from '../../editor/tools/perform.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import type { Stage } from '../../stage/stage.ts';
import { oneFinger } from './one-finger.ts';
import type { Troupe } from './troupe.ts';

/** A finger that lands this near a joint meant that joint. */
const NEAR_MISS = 170;
/** Longer than a limb takes to swing back and be let go of. */
const SETTLED_SECONDS = 2;

const jointsOn = ({ puppets }: Stage): Vec2[] =>
  puppets.flatMap((puppet) => puppet.joints().map(({ position }) => flat(position)));

/** A finger drags limbs, as with the studio's Perform tool. `missed` hears of a touch that is beside the creatures. */
export function createPuppeteer({ context, stage }: Troupe, missed: (at: Vec2) => void) {
  const takes = createTakes(context, () => {});
  const tool = createPerformTool(context, takes);
  /** `slip` leads from the finger to what it holds. */
  let held: { at: Vec2; slip: Vec2 } | undefined;
  const pointer = ({ at, slip }: { at: Vec2; slip: Vec2 }) => {
    const point: Vec2 = [at[0] + slip[0], at[1] + slip[1]];
    return { at: point, screen: point, seconds: stage.time, touch: true };
  };

  function down(at: Vec2): void {
    const aim = pickBone(context, at) ? at : leastBy(jointsOn(stage), (joint) => gap(joint, at));
    if (!aim || gap(aim, at) > NEAR_MISS) {
      missed(at);
      return;
    }
    held = { at, slip: [aim[0] - at[0], aim[1] - at[1]] };
    tool.down(pointer(held));
  }

  function up(): void {
    held = undefined;
    tool.cancel();
  }

  return {
    touch: oneFinger({
      down,
      move(at) {
        if (!held) return;
        held.at = at;
        tool.move(pointer(held));
      },
      up,
    }),
    holds: () => held !== undefined,
    /** The take begins with the first grab, or now if a limb is in hand. */
    record() {
      takes.arm();
      if (held) down(held.at);
    },
    keep: takes.stop,
    step(seconds: number) {
      tool.step(seconds);
      takes.step(seconds);
    },
    leave() {
      up();
      takes.cancel();
      tool.step(SETTLED_SECONDS);
      tool.step(SETTLED_SECONDS);
    },
  };
}
