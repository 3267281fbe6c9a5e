// Squash and stretch: a body is drawn out along its speed, and flattened where it is stopped or pushed off. It is a
// scale of the root, so it goes out in GLB. It keeps the body's volume, and leaves its lowest point where it is.
import { SQUASHED } from '../../components/morphing.ts';
import { FOLLOWER, type Followers } from '../../components/values/dynamics.ts';
import { TICKS_PER_SECOND, type World } from '../../components/world.ts';
import { AFFINE } from '../skinning/affine.ts';
import { placeJoint } from './place-joint.ts';

/** The logarithm of the height's scale, for a speed of one body size a second and for a sag of one body size. */
const FOR_SPEED = 0.1;
const FOR_SAG = 3;
/** So the height stays between 0.64 and 1.57 times its own. */
const MOST = 0.45;

const { now: NOW, before: BEFORE, offset: OFFSET, offsetBefore: OFFSET_BEFORE } = FOLLOWER;

/** The first follower is the root's. */
export function applySquash(world: World, puppet: number, { links, memory }: Followers): void {
  const { Dynamics, Pose, Morphing } = world.components;
  if (Dynamics.squash[puppet] === 0) return;
  const root = links[0];
  // The weight's speed, and not the root's, which jumps at a linear key.
  const across = memory[NOW] + memory[OFFSET] - memory[BEFORE] - memory[OFFSET_BEFORE];
  const down = memory[NOW + 1] + memory[OFFSET + 1] - memory[BEFORE + 1] - memory[OFFSET_BEFORE + 1];
  const upright =
    (TICKS_PER_SECOND * (down * down - across * across)) / (Math.sqrt(down * down + across * across) || 1);
  const asked =
    (Dynamics.squash[puppet] * (FOR_SPEED * upright - FOR_SAG * memory[OFFSET + 1])) / Dynamics.size[puppet];
  const stretch = MOST * Math.tanh(asked / MOST);

  placeJoint(world, root);
  for (let axis = 0, at = AFFINE * root; axis < 3; axis++, at++) {
    const x = Pose.world[at] ** 2;
    const y = Pose.world[at + 4] ** 2;
    Pose.localScale[3 * root + axis] *= Math.exp((stretch * (y - x)) / (x + y + Pose.world[at + 8] ** 2 || 1));
  }
  const sink = (1 - Math.exp(stretch)) * Dynamics.standing[puppet];
  Pose.shift[3 * root + 1] += sink;
  Pose.localTranslation[3 * root + 1] += sink;
  Morphing.touched[puppet] ||= SQUASHED;
}
