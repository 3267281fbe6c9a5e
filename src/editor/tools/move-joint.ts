import type { Vec2 } from '../../../components/values/space.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { knob } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { untilted } from '../picking.ts';
import { createBoneDrag, type Grip } from './bone-drag.ts';
import { jointsOnScreen, MARK } from './bone-marks.ts';
import type { PointerInput, Tool } from './tool.ts';

/** Joints are all that this tool takes, and they move, so it reaches this many pixels for the nearest. */
const REACH = { mouse: 28, touch: 40 };

/** Dragging a joint moves it within the flesh. */
export function createMoveJointTool(context: Context): Tool {
  const { stage, viewport } = context;
  const drag = createBoneDrag<Grip & { joint: number }>(context);

  function jointAt({ screen, touch }: PointerInput) {
    const joints = stage.puppets.toReversed().flatMap((puppet) =>
      jointsOnScreen(context, puppet).map(([x, y], joint) => ({
        puppet,
        joint,
        gap: Math.hypot(x - screen[0], y - screen[1]),
      })),
    );
    const nearest = leastBy(joints, ({ gap }) => gap);
    return nearest && nearest.gap <= REACH[touch ? 'touch' : 'mouse'] ? nearest : undefined;
  }

  return {
    ...drag,
    down(pointer) {
      const hit = jointAt(pointer);
      if (!hit) return context.say(context.texts.moveJointMissed);
      const joints = hit.puppet.joints();
      const { name, position } = joints[hit.joint];
      const onPlane = (at: Vec2) => flat(untilted(at, joints[0].position, viewport.tilt.value));
      // The joint keeps its distance from the pointer, so it doesn't jump, and a finger doesn't hide it.
      const taken = onPlane(pointer.at);
      const follow = (at: Vec2) => {
        const [x, y] = onPlane(at);
        hit.puppet.moveJoint(name, [position[0] + x - taken[0], position[1] + y - taken[1]]);
      };
      drag.start({ ...hit, follow }, pointer);
    },
    marks(hover) {
      const held = drag.held();
      const hit = held ?? (hover && jointAt(hover));
      return {
        cursor: held ? 'grabbing' : hit ? 'grab' : 'default',
        bones: true,
        draw: hit && ((pen) => knob(pen, jointsOnScreen(context, hit.puppet)[hit.joint], 10, MARK.lit)),
      };
    },
  };
}
