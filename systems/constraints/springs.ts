// Follow-through: each springy bone turns toward the weight that trails its end.
import { FOLLOWER, type Followers, LINK } from '../../components/values/dynamics.ts';
import type { World } from '../../components/world.ts';
import { multiplyInto, scaleFloats } from '../kinematics/packed.ts';
import { AFFINE } from '../skinning/affine.ts';
import { viewAxisOf } from './place-joint.ts';

/** However hard it is thrown, as by a stepped key, a bone turns no further than 1.2 radians. This is the sine of half that. */
export const MOST_SINE = Math.sin(0.6);

/** All turns are worked out on the pose as the tracks left it, which must be placed. It writes only `Pose.turn`. */
export function applySprings(world: World, { links, memory }: Followers): void {
  const { scratch } = world;
  const { turn, world: matrices } = world.components.Pose;
  // The first follower is the root's, and turns nothing.
  for (let link = LINK.length, at = FOLLOWER.length; link < links.length; link += LINK.length, at += FOLLOWER.length) {
    const end = AFFINE * links[link + LINK.joint];
    const start = AFFINE * links[link + LINK.start];
    const x = matrices[end + 3] - matrices[start + 3];
    const y = matrices[end + 7] - matrices[start + 7];
    const z = matrices[end + 11] - matrices[start + 11];
    const across = x * memory[at + FOLLOWER.offset + 1] - y * memory[at + FOLLOWER.offset];
    const asked = (memory[at + FOLLOWER.gain] * across) / 2;
    // Half the turn is `asked` over the bone's length while that is small, and levels off.
    const sine = asked / (Math.sqrt(x * x + y * y + z * z + (asked * asked) / (MOST_SINE * MOST_SINE)) || 1);
    const cosine = Math.sqrt(1 - sine * sine);
    memory[at + FOLLOWER.turn] = sine;
    memory[at + FOLLOWER.turn + 1] = cosine;

    const above = FOLLOWER.length * links[link + LINK.above] + FOLLOWER.turn;
    const driver = links[link + LINK.driver];
    viewAxisOf(world, driver);
    scaleFloats(scratch, 0, 3, sine * memory[above + 1] - cosine * memory[above]);
    scratch[3] = cosine * memory[above + 1] + sine * memory[above];
    multiplyInto(turn, 4 * driver, scratch, 0, turn, 4 * driver);
  }
}
