import { roundOfAll, spansOfOneOffs } from '../../stage/round.ts';
import { soundSpansOf } from '../../stage/sound/sound-spans.ts';
import type { TimeSpan } from '../../stage/track-time.ts';
import type { Cast } from './cast.ts';
import { roundOf } from './timing.ts';

/** Sounds are placed on a ruler that starts at 0, so the wait for the first is meant, unless it is longer than this. */
const LONGEST_WAIT_SECONDS = 10;
/** Unlike a GIF, a video stops at its end, and one stride would be over before it was seen. */
const LEAST_WATCHED_SECONDS = 3;

/** One round of the motion, and every cue and sound track to its end. */
export function videoSpanOf(cast: Cast): TimeSpan {
  const [round, sounds] = [roundOf(cast), soundSpansOf(cast.scene)];
  const around = (spans: TimeSpan[]) => roundOfAll([...cast.values()], cast.scene, spans) ?? round;
  const span = around(sounds);
  const waits = span.from > 0 && span.from <= LONGEST_WAIT_SECONDS && sounds.some(({ from }) => from === span.from);
  const from = waits ? 0 : span.from;
  // One short pop must not cut an idle's video down to a blink.
  return {
    from,
    to: Math.max((waits ? around([...sounds, { from, to: from }]) : span).to, from + round.to - round.from),
  };
}

/** The same, but where everything loops, as many whole rounds as it takes to watch it. */
export function watchedSpanOf(cast: Cast): TimeSpan {
  const { from, to } = videoSpanOf(cast);
  const loops = spansOfOneOffs([...cast.values()], cast.scene).length + soundSpansOf(cast.scene).length === 0;
  return { from, to: loops ? from + (to - from) * Math.ceil(LEAST_WATCHED_SECONDS / (to - from)) : to };
}
