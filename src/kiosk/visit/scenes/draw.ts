import { computed, signal } from '@preact/signals';
import type { Vec2 } from '../../../../components/values/space.ts';
import { CRAYONS } from '../../../sketch/crayons.ts';
import { gap } from '../../../sketch/plane/polyline.ts';
import type { Act, Flow, Offer } from '../act.ts';
import { creatureOfScribble } from '../creature/from-scribble.ts';
import { HAND } from '../hand.ts';
import { inBox, within } from '../layout.ts';
import { createPatience } from '../patience.ts';
import { createSheet } from '../sheet.ts';

/** Coral, apricot, butter, pea, sky and lilac: a rainbow. */
const BOX_OF_CRAYONS = [1, 0, 2, 3, 5, 6].map((i) => CRAYONS[i]);
/** With no new mark for this long, an empty sheet is put away, and a drawing comes alive. */
const WAIT_SECONDS = { empty: 16, drawn: 9 };
/** For a child who never holds still, the first line starts by itself once their hand has been up for this long. */
const SELF_START_SECONDS = 4;
/** Longer than it takes to turn a corner. */
const LIFT_SECONDS = 0.8;
/** A stroke may start this far beside the paper. */
const BESIDE = 20;

/** `first` counts through the crayons, so that those who never choose don't all draw in one colour. */
export function draw(flow: Flow, first: number): Act {
  const { go, people, layout, keeper } = flow;
  flow.clearStage();
  const sheet = createSheet(() => layout.value.sheet);
  const crayon = signal(BOX_OF_CRAYONS[first % BOX_OF_CRAYONS.length]);
  const isEmpty = computed(() => sheet.strokes.value.length === 0);
  let handUp = 0;
  /** Whoever draws on the screen has an arm up all the time, and does not mean to draw with that too. */
  let byFinger = false;

  function finish(): void {
    if (isEmpty.value) {
      go.perform(flow.cast(), 'declined');
      return;
    }
    const troupe = flow.cast(creatureOfScribble(sheet.strokes.value));
    keeper.count('drawing');
    go.perform(troupe, 'made');
  }
  const patience = createPatience(() => WAIT_SECONDS[isEmpty.value ? 'empty' : 'drawn'], finish);
  const renewing = (offer: Offer): Offer => ({
    ...offer,
    press() {
      patience.renew();
      offer.press();
    },
  });
  const crayons = () =>
    BOX_OF_CRAYONS.map((colour, i) =>
      renewing({
        name: `crayon-${i}`,
        crayon: colour,
        chosen: colour === crayon.value,
        press() {
          crayon.value = colour;
        },
      }),
    );
  // The paper button would throw a drawing away, so it gives way to undo.
  const second = (): Offer[] => {
    if (!isEmpty.value) return [renewing({ name: 'undo', press: sheet.undo })];
    return people.video.value ? [{ name: 'paper', press: go.paper }] : [];
  };
  const inTheAir: Act['hand'] = {
    area: () => layout.value.sheet,
    liftSeconds: () => LIFT_SECONDS,
    wantsDown: () => isEmpty.value && handUp > SELF_START_SECONDS,
    lost: sheet.dropTail,
  };
  const middle = (): Vec2 => inBox(layout.value.sheet, 0.5, 0.5);

  return {
    scene: 'draw',
    offers: () => [{ name: 'yes', press: finish }, ...second(), ...crayons()],
    props: () => ({
      words: 'draw',
      strokes: sheet.strokes.value,
      crayon: crayon.value,
      hint: isEmpty.value ? { kind: 'draw', from: middle(), to: middle() } : undefined,
    }),
    touch: {
      down(id, at) {
        const onPaper = gap(at, within(layout.value.sheet, at)) <= BESIDE;
        if (!onPaper || !sheet.start(id, at, crayon.value)) return;
        byFinger ||= id !== HAND;
        patience.renew();
      },
      move(id, at) {
        if (sheet.extend(id, at)) patience.renew();
      },
      up: sheet.end,
    },
    get hand() {
      return byFinger ? undefined : inTheAir;
    },
    progress: patience.progress,
    step(seconds) {
      handUp = isEmpty.value ? handUp + (flow.pointing() ? seconds : 0) : 0;
      if (!isEmpty.value || flow.attended()) patience.step(seconds);
    },
  };
}
