import type { Vec2 } from '../../../components/values/space.ts';
import { subtree } from '../../../systems/kinematics/bones.ts';
import type { Context } from '../context.ts';
import { type Hit, pickBone, untilted } from '../picking.ts';
import { createBoneDrag, type Grip } from './bone-drag.ts';
import type { Tool } from './tool.ts';

/** Nearer than this many pixels to the joint, the smallest move would spin the bone. */
const DEAD_PIXELS = 8;

/** Dragging a bone turns it about its first joint, as a modeling offset. The puppet goes on playing. */
export function createBendTool(context: Context): Tool {
  const { viewport } = context;
  const drag = createBoneDrag<Hit & Grip>(context);

  /** About the hinge as it was when it was taken. Following the moving one would bend the limb under a resting hand. */
  function grip(hit: Hit, taken: Vec2): Hit & Grip {
    const { puppet, bones, bone } = hit;
    const joints = puppet.joints();
    const hinge = joints[bones[bone].parent].position;
    const angleAt = (at: Vec2) => {
      const [x, y] = untilted(at, joints[0].position, viewport.tilt.value);
      const far = Math.hypot(x - hinge[0], y - hinge[1]) * viewport.zoom.value > DEAD_PIXELS;
      return far ? Math.atan2(y - hinge[1], x - hinge[0]) : undefined;
    };
    let first = angleAt(taken);
    let last = first;
    return {
      ...hit,
      follow(at) {
        last = angleAt(at) ?? last;
        first ??= last;
        if (first !== undefined && last !== undefined && last !== first) puppet.bend(bones[bone].name, last - first);
      },
    };
  }

  return {
    ...drag,
    down(pointer) {
      const hit = pickBone(context, pointer.at);
      if (hit) drag.start(grip(hit, pointer.at), pointer);
      else context.say(context.texts.bendMissed);
    },
    marks(hover) {
      const held = drag.held();
      const hit = held ?? (hover && pickBone(context, hover.at));
      const focus = hit && { puppet: hit.puppet, bones: subtree(hit.bones, hit.bone) };
      return { cursor: held ? 'grabbing' : hit ? 'grab' : 'default', bones: true, focus };
    },
  };
}
