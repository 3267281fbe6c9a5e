// Each follower is a damped spring, solved exactly for a tick as a filter with two poles. It only listens to the pose
// that the tracks ask for, and never to its own effect, so no setting can make it unstable.
import { FOLLOWER, type Followers, LINK } from '../../components/values/dynamics.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { AFFINE } from '../skinning/affine.ts';

/** All springs die away at this rate, each second, so that one length of run-up serves every setting. */
const DECAY = 5.5;
export const KEPT = Math.exp(-DECAY * TICK_SECONDS);
/** After a seek the springs are run for this long, which leaves 0.4% of whatever came before. */
export const RUN_UP_TICKS = 60;

const { now: NOW, before: BEFORE, offset: OFFSET, offsetBefore: OFFSET_BEFORE } = FOLLOWER;

/** One tick, once the puppet's joints are placed. `atRest` starts the springs afresh. */
export function stepFollowers(world: World, { links, memory }: Followers, atRest: boolean): void {
  const { world: matrices } = world.components.Pose;
  for (let link = 0, first = 0; link < links.length; link += LINK.length, first += FOLLOWER.length) {
    const place = AFFINE * links[link + LINK.joint] + 3;
    const cosine = memory[first + FOLLOWER.cosine];
    for (let k = 0, at = first; k < 2; k++, at++) {
      const now = matrices[place + 4 * k];
      const push = now - 2 * memory[at + NOW] + memory[at + BEFORE];
      const offset = KEPT * (2 * cosine * memory[at + OFFSET] - KEPT * memory[at + OFFSET_BEFORE] - push);
      memory[at + BEFORE] = atRest ? now : memory[at + NOW];
      memory[at + NOW] = now;
      memory[at + OFFSET_BEFORE] = atRest ? 0 : memory[at + OFFSET];
      memory[at + OFFSET] = atRest ? 0 : offset;
    }
  }
}
