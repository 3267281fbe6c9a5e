import { signal } from '@preact/signals';
import type { Act, Flow, Offer } from '../act.ts';
import { snipHint, stickHint } from '../hints.ts';
import { oneFinger } from '../one-finger.ts';
import { createPatience } from '../patience.ts';
import { playOnly } from '../placing.ts';
import { createScissors } from '../scissors.ts';
import type { Troupe } from '../troupe.ts';
import type { Props } from '../visit-api.ts';

const WAIT_SECONDS = 18;
/** A swipe in the air cuts as soon as it stops. A piece waits, while its place is looked for. */
const LIFT_SECONDS = { swipe: 0.3, piece: 0.7 };

export function snip(flow: Flow, troupe: Troupe): Act {
  const { stage } = troupe;
  for (const puppet of stage.puppets) playOnly(puppet, 'dance');
  troupe.keepHistory(0);
  const scissors = createScissors(troupe, flow.show, () => {
    const { sheet, floor } = flow.layout.value;
    return { ...sheet, top: Math.min(sheet.top, floor.top), bottom: floor.bottom };
  });
  const canUndo = signal(false);
  const idea = signal<Props>({});

  /** The next thing to try is shown until it has been done once. */
  let stuck = false;
  let hintNow: (() => Props['hint']) | undefined;
  function suggest(): void {
    const [body, piece] = [stage.puppets[0], troupe.pieces().at(-1)];
    stuck ||= idea.value.words === 'stick' && !piece;
    canUndo.value = stage.canUndo;
    hintNow = stuck ? undefined : piece ? stickHint(piece, body) : snipHint(body);
    idea.value = { words: piece ? 'stick' : 'snip', hint: hintNow?.() };
  }
  suggest();

  function finish(): void {
    scissors.cancel();
    troupe.standPieces();
    flow.go.perform(troupe, troupe.own ? 'made' : 'declined');
  }
  const patience = createPatience(() => WAIT_SECONDS, finish);
  const undo: Offer = {
    name: 'undo',
    press() {
      scissors.cancel();
      stage.undo();
      troupe.follow();
      patience.renew();
      suggest();
    },
  };

  return {
    scene: 'snip',
    offers: () => [{ name: 'yes', press: finish }, ...(canUndo.value ? [undo] : [])],
    props: () => ({ ...idea.value, ...scissors.marks.value }),
    touch: oneFinger({
      down(at) {
        patience.renew();
        hintNow = undefined;
        idea.value = { words: idea.value.words };
        scissors.down(at);
      },
      move: scissors.move,
      up() {
        patience.renew();
        scissors.up();
        suggest();
      },
    }),
    hand: {
      area: () => flow.layout.value.sheet,
      liftSeconds: () => LIFT_SECONDS[scissors.carries() ? 'piece' : 'swipe'],
    },
    progress: patience.progress,
    step(seconds) {
      troupe.seat();
      scissors.step();
      if (hintNow) idea.value = { ...idea.value, hint: hintNow() };
      patience.step(seconds);
    },
    leave: scissors.cancel,
  };
}
