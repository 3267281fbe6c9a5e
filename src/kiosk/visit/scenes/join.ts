import { signal } from '@preact/signals';
import { saveStage } from '../../../formats/project/write-project.ts';
import type { Kept } from '../../keep/keeper-api.ts';
import type { Act, Flow } from '../act.ts';
import type { Troupe } from '../troupe.ts';
import { poke } from './attract.ts';

/** To watch it take its place, and the longest that a slow disk may hold the show up. */
const SECONDS = { watch: 6, most: 20 };

export function join(flow: Flow, troupe: Troupe): Act {
  const { show, keeper, people, go } = flow;
  const joined = signal<Kept | undefined>(undefined);
  let remaining = SECONDS.most;
  let left = false;

  /** Whoever has danced gets their place, also if the visit is over before it is stored. */
  async function send(): Promise<void> {
    const kept = await keeper.keep(await saveStage(troupe.stage));
    if (left) return;
    await show.welcome(kept);
    if (left) return;
    flow.clearStage();
    show.mood = 'attract';
    joined.value = kept;
    remaining = SECONDS.watch;
  }
  send().catch((error) => {
    keeper.log(error);
    remaining = 0;
  });

  return {
    scene: 'join',
    props: () => ({ words: joined.value && (joined.value.approved ? 'joined' : 'waiting') }),
    touch: { down: (_, at) => void poke(flow, at), move() {}, up() {} },
    step(seconds) {
      remaining -= seconds;
      if (remaining > 0) return;
      if (people.present.length > 0) go.perform(flow.cast(), 'encore');
      else go.attract();
    },
    leave() {
      left = true;
    },
  };
}
