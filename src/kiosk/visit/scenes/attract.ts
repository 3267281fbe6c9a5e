import type { Vec2 } from '../../../../components/values/space.ts';
import type { Act, Flow } from '../act.ts';

/** Returns whether it hit a creature of the parade. */
export function poke({ show, keeper }: Flow, at: Vec2): boolean {
  const hit = show.poke(at);
  if (hit) keeper.count('poke');
  return hit;
}

export function attract(flow: Flow): Act {
  const { people, go } = flow;
  function hello(): void {
    flow.begin();
    go.perform(flow.cast(), 'hello');
  }
  function make(): void {
    flow.begin();
    go.draw();
  }
  return {
    scene: 'attract',
    offers: () => [{ name: 'make', press: make }],
    props: () => ({ words: people.video.value ? 'invite' : 'inviteTouch' }),
    touch: {
      down(_, at) {
        if (!poke(flow, at)) hello();
      },
      move() {},
      up() {},
    },
    step() {
      if (people.present.length > 0) hello();
    },
  };
}
