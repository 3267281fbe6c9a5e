// What the pictured hand shows. Each gives a function for the hint as of now, so that it stays on a creature that dances.
import type { Vec2 } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { leastBy, range } from '../../../systems/kinematics/scalar.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { between, gap } from '../../sketch/plane/polyline.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Props } from './visit-api.ts';

type Hint = () => Props['hint'];

const LIFT: Vec2 = [20, -190];
/** The swipe reaches this far beyond the flesh on each side. */
const BEYOND = 70;

const placeOf = (puppet: Puppet, joint: number): Vec2 => flat(puppet.joints()[joint].position);

/** Whatever sticks out furthest to the right. */
function tipOf({ model }: Puppet): number {
  const bones = bonesOf(model.skeleton);
  const tips = range(bones.length).filter((joint) => bones[joint].children.length === 0);
  return leastBy(tips, (joint) => -bones[joint].position[0]) ?? 0;
}

export function dragHint(puppet: Puppet): Hint {
  const tip = tipOf(puppet);
  return () => {
    const from = placeOf(puppet, tip);
    return { kind: 'drag', from, to: [from[0] + LIFT[0], from[1] + LIFT[1]] };
  };
}

/** Across a limb, as the dotted line on a cut-out sheet. */
export function snipHint(puppet: Puppet): Hint {
  const bones = bonesOf(puppet.model.skeleton);
  const tip = tipOf(puppet);
  const { parent } = bones[tip];
  if (parent < 0) return () => undefined;
  const reach = bones[parent].radius + BEYOND;
  return () => {
    const [start, end] = [placeOf(puppet, parent), placeOf(puppet, tip)];
    const [x, y] = between(start, end, 0.15);
    const length = gap(start, end) || 1;
    const [across, down] = [(reach * (start[1] - end[1])) / length, (reach * (end[0] - start[0])) / length];
    return { kind: 'swipe', from: [x - across, y - down], to: [x + across, y + down] };
  };
}

/** To where it just touches the top of the body, since deeper in it would be hidden. */
export function stickHint(piece: Puppet, body: Puppet): Hint {
  const bones = bonesOf(body.model.skeleton);
  const top = leastBy(bones.keys(), (joint) => bones[joint].position[1] - 2 * bones[joint].radius) ?? 0;
  return () => {
    const [x, y] = placeOf(body, top);
    return {
      kind: 'drag',
      from: placeOf(piece, 0),
      to: [x, y - bones[top].radius - bonesOf(piece.model.skeleton)[0].radius],
    };
  };
}
