// The joints that the Pose and Pin tools offer to take hold of.
import type { Vec2 } from '../../../components/values/space.ts';
import { type Bone, bonesOf } from '../../../systems/kinematics/bones.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { jointsOnScreen } from '../tools/bone-marks.ts';
import type { PointerInput } from '../tools/tool.ts';

/** In pixels. It is short, so that the bone beside a handle can still be taken. */
const REACH = { mouse: 14, touch: 24 };

export interface Handle {
  readonly puppet: Puppet;
  readonly bone: number;
  readonly name: string;
  readonly screen: Vec2;
}

/** A tip, or a wrist with fingers. */
const endsLimb = ({ children, role }: Bone): boolean =>
  children.length === 0 || (children.length > 1 && role !== 'body');

/** The root, the ends of the limbs, and whatever is pinned. */
export function handlesOf(context: Context, puppet: Puppet): Handle[] {
  const points = jointsOnScreen(context, puppet);
  const pinned = new Set(puppet.pins().map(({ joint }) => joint));
  return bonesOf(puppet.model.skeleton).flatMap((each, bone) =>
    bone === 0 || endsLimb(each) || pinned.has(each.name)
      ? [{ puppet, bone, name: each.name, screen: points[bone] }]
      : [],
  );
}

export function nearestHandle(handles: readonly Handle[], { screen, touch }: PointerInput): Handle | undefined {
  const gapTo = ({ screen: [x, y] }: Handle) => Math.hypot(x - screen[0], y - screen[1]);
  const nearest = leastBy(handles.toReversed(), gapTo);
  return nearest && gapTo(nearest) <= REACH[touch ? 'touch' : 'mouse'] ? nearest : undefined;
}
