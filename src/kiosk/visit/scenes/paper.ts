import { signal } from '@preact/signals';
import type { Act, Flow, Paper } from '../act.ts';
import { withEyes } from '../creature/googly-eyes.ts';
import { createPatience } from '../patience.ts';

/** Time to get the paper up and steady, and then between one look and the next. */
const LOOK_SECONDS = { first: 3.5, next: 1 };
/** With nothing found, or no answer, it is back to the crayons. A cut-out is never taken unasked. */
const WAIT_SECONDS = 25;

function forget(paper: Paper | undefined): void {
  if (paper && 'close' in paper.preview) paper.preview.close();
}

export function paper(flow: Flow): Act {
  const { go, people, keeper, show } = flow;
  const found = signal<Paper | undefined>(undefined);
  const patience = createPatience(() => WAIT_SECONDS, go.draw);
  let untilLook = LOOK_SECONDS.first;
  let [looking, left] = [false, false];

  async function look(video: HTMLVideoElement): Promise<void> {
    looking = true;
    try {
      const seen = await flow.findPaper(video);
      if (left) {
        forget(seen);
        return;
      }
      found.value = seen;
      if (seen) patience.renew();
      if (seen) show.chime('snip');
    } catch (error) {
      keeper.log(error);
    }
    [looking, untilLook] = [false, LOOK_SECONDS.next];
  }

  function confirm({ model }: Paper): void {
    const troupe = flow.cast(withEyes(model));
    keeper.count('paper');
    go.perform(troupe, 'made');
  }

  return {
    scene: 'paper',
    offers() {
      const cutOut = found.value;
      if (!cutOut) return [{ name: 'draw', press: go.draw }];
      return [
        { name: 'yes', press: () => confirm(cutOut) },
        { name: 'again', press: go.paper },
      ];
    },
    props: () => (found.value ? { cutOut: found.value.preview } : { words: 'holdPaper' }),
    step(seconds) {
      const video = people.video.value;
      if (!video && !found.value) {
        go.draw();
        return;
      }
      untilLook -= seconds;
      if (video && !found.value && !looking && untilLook <= 0) void look(video);
      patience.step(seconds);
    },
    leave() {
      left = true;
      forget(found.value);
    },
  };
}
