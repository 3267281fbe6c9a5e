import type { Vec2, Vec3 } from '../../../components/values/space.ts';
import type { Bone } from '../../../systems/kinematics/bones.ts';
import { clockwise, rotate } from '../../../systems/kinematics/quaternion.ts';
import { shapedBones } from '../../../systems/kinematics/shaped-pose.ts';
import { add, lerp, subtract } from '../../../systems/kinematics/vector.ts';
import type { Shape } from '../../modeling/shape.ts';
import { createPointerSource, type PointerSource } from '../../sources/pointer.ts';
import type { LivePerformance } from '../../stage/performance.ts';
import { type Puppet, screenTurnOf, stateOf } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { pickBone, untilted } from '../picking.ts';
import type { Takes } from '../takes.ts';
import type { Tool } from './tool.ts';

/** Right by its hinge a bone has no leverage, so it is taken at least this far along. */
const LEAST_SHARE = 0.5;

/** The pointer's hold on one puppet. It outlasts a drag, while the limb swings back or a take is recorded. */
interface Hold {
  readonly puppet: Puppet;
  readonly shape: Shape;
  readonly bones: readonly Bone[];
  readonly source: PointerSource;
  readonly performance: LivePerformance;
}

export interface PerformTool extends Tool {
  step(seconds: number): void;
}

/** Dragging a limb performs it, and dragging the body carries the creature about. Both spring back. */
export function createPerformTool(context: Context, takes: Takes): PerformTool {
  let holds: Hold[] = [];
  /** `slip` is from the pointer to the grabbed point, so that taking hold moves nothing. */
  let drag: { hold: Hold; base: number; at: Vec2; slip: Vec3; root: Vec3 } | undefined;

  function holdOn(puppet: Puppet): Hold {
    const shape = stateOf(puppet);
    const known = holds.find((hold) => hold.puppet === puppet && hold.performance.active);
    if (known?.shape.model === shape.model && known.shape.offsets === shape.offsets) return known;
    known?.performance.end();
    const bones = shapedBones(shape.model.skeleton, shape.offsets);
    const source = createPointerSource(bones);
    const hold = {
      puppet,
      shape,
      bones,
      source,
      performance: puppet.perform(source, { mapping: source.mapping, travel: true }),
    };
    holds.push(hold);
    return hold;
  }

  /** The limb's base goes on moving with the other tracks, so the pointer is taken into its axes anew in each frame. */
  function inRestAxes({ puppet, bones }: Hold, base: number, point: Vec3): Vec3 {
    if (base < 0) return point;
    const fromBase = subtract(point, puppet.joints()[base].position);
    return add(bones[base].position, rotate(clockwise(-screenTurnOf(puppet, base)), fromBase));
  }

  const release = () => {
    drag?.hold.source.release();
    drag = undefined;
  };

  return {
    down({ at }) {
      const hit = pickBone(context, at);
      if (!hit) return context.say('Grab an arm, a leg or the belly, and wiggle it.');
      context.select(hit.puppet);
      const hold = holdOn(hit.puppet);
      const { bone, puppet } = hit;
      const { parent } = hold.bones[bone];
      const share = Math.max(LEAST_SHARE, hit.share);
      const home = lerp(hold.bones[parent].position, hold.bones[bone].position, share);
      const base = hold.source.grab(bone, home);
      const joints = puppet.joints();
      const root = joints[0].position;
      const grabbed = base < 0 ? home : lerp(joints[parent].position, joints[bone].position, share);
      drag = { hold, base, at, root, slip: subtract(grabbed, untilted(at, root, context.viewport.tilt.value)) };
      takes.beginIfArmed(hold.performance, () => !hold.source.settled);
    },
    move({ at }) {
      if (drag) drag.at = at;
    },
    up: release,
    cancel: release,
    marks: (hover) => ({ cursor: drag ? 'grabbing' : hover && pickBone(context, hover.at) ? 'grab' : 'default' }),
    step(seconds) {
      if (drag && !drag.hold.performance.active) release();
      if (drag) {
        const point = add(untilted(drag.at, drag.root, context.viewport.tilt.value), drag.slip);
        drag.hold.source.drag(inRestAxes(drag.hold, drag.base, point));
      }
      for (const { source, performance } of holds) {
        source.step(seconds);
        if (source.settled && performance.recordedSeconds === undefined) performance.end();
      }
      holds = holds.filter(({ performance }) => performance.active);
    },
  };
}
