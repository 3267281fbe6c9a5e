import type { Vec2, Vec3 } from '../../../components/values/space.ts';
import { subtree } from '../../../systems/kinematics/bones.ts';
import { wrapAngle } from '../../../systems/kinematics/scalar.ts';
import type { Gesture } from '../../stage/stage.ts';
import type { Context } from '../context.ts';
import { type Hit, pickBone, untilted } from '../picking.ts';
import type { Tool } from './tool.ts';

/** Nearer than this many pixels to the joint, the smallest move would spin the bone. */
const DEAD_PIXELS = 8;

/** Dragging a bone turns it about its first joint, as a modeling offset. The puppet goes on playing. */
export function createBendTool(context: Context): Tool {
  const { stage, viewport } = context;
  let drag: { hit: Hit; gesture: Gesture; root: Vec3; hinge: Vec3; angle: number | undefined } | undefined;

  /** About the hinge as it was when it was taken. Following the moving one would bend the limb under a resting hand. */
  function angleAt(at: Vec2, root: Vec3, hinge: Vec3): number | undefined {
    const [x, y] = untilted(at, root, viewport.tilt.value);
    const far = Math.hypot(x - hinge[0], y - hinge[1]) * viewport.zoom.value > DEAD_PIXELS;
    return far ? Math.atan2(y - hinge[1], x - hinge[0]) : undefined;
  }

  return {
    down({ at }) {
      const hit = pickBone(context, at);
      if (!hit) return context.say('Drag an arm, a leg or a tail to bend it.');
      context.select(hit.puppet);
      const joints = hit.puppet.joints();
      const [root, hinge] = [joints[0].position, joints[hit.bones[hit.bone].parent].position];
      drag = { hit, gesture: stage.beginGesture(), root, hinge, angle: angleAt(at, root, hinge) };
    },
    move({ at }) {
      const angle = drag && angleAt(at, drag.root, drag.hinge);
      if (!drag || angle === undefined) return;
      const { puppet, bones, bone } = drag.hit;
      if (drag.angle !== undefined && angle !== drag.angle)
        puppet.bend(bones[bone].name, wrapAngle(angle - drag.angle));
      drag.angle = angle;
    },
    up() {
      drag?.gesture.commit();
      drag = undefined;
    },
    cancel() {
      drag?.gesture.cancel();
      drag = undefined;
    },
    marks(hover) {
      const hit = drag?.hit ?? (hover && pickBone(context, hover.at));
      const focus = hit && { puppet: hit.puppet, bones: subtree(hit.bones, hit.bone) };
      return { cursor: drag ? 'grabbing' : hit ? 'grab' : 'default', bones: true, focus };
    },
  };
}
