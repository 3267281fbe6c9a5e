import { signal } from '@preact/signals';
import type { LivePerformance } from '../../../stage/performance.ts';
import type { Act, Flow } from '../act.ts';
import { cleanTakes } from '../clean-take.ts';
import { dragHint } from '../hints.ts';
import { playOnly } from '../placing.ts';
import { createPuppeteer } from '../puppeteer.ts';
import type { Troupe } from '../troupe.ts';

const [COUNT_IN, TAKE_SECONDS] = [3, 6];

export function record(flow: Flow, troupe: Troupe): Act {
  const { show, people, keeper } = flow;
  const { stage } = troupe;
  for (const puppet of stage.puppets) playOnly(puppet, 'idle');
  const puppeteer = createPuppeteer(troupe, () => {});
  const count = signal(COUNT_IN);
  const hintNow = dragHint(stage.puppets[0]);
  const hint = signal(people.present.length === 0 ? hintNow() : undefined);
  let seconds = -COUNT_IN;
  let performances: LivePerformance[] = [];
  show.chime('count');

  function begin(): void {
    performances = troupe.performances();
    for (const performance of performances) performance.record();
    puppeteer.record();
    // A stall must not eat the take.
    seconds = 0;
  }

  /** During the take nobody is let go of, so that what they danced before they were lost is kept. */
  function countIn(): void {
    troupe.seat();
    const now = Math.max(0, Math.ceil(-seconds));
    if (now === count.value) return;
    count.value = now;
    show.chime(now > 0 ? 'count' : 'go');
    if (now === 0) begin();
  }

  function finish(): void {
    for (const performance of performances) if (performance.recordedSeconds !== undefined) performance.keep();
    puppeteer.keep();
    troupe.letGo();
    stage.puppets.forEach(cleanTakes);
    keeper.count('take');
    flow.go.join(troupe);
  }

  return {
    scene: 'record',
    props: () => ({ count: count.value, hint: hint.value, words: count.value === 0 ? 'dance' : undefined }),
    touch: puppeteer.touch,
    progress: () => Math.max(0, seconds / TAKE_SECONDS),
    step(passed) {
      seconds += passed;
      puppeteer.step(passed);
      if (puppeteer.holds()) hint.value = undefined;
      hint.value &&= hintNow();
      if (count.value > 0) countIn();
      else if (seconds >= TAKE_SECONDS) finish();
    },
    leave: puppeteer.leave,
  };
}
