// The flow: attract → perform → draw or paper → perform ⇄ snip → record → join. Each scene has a file in `scenes`.
import { computed, signal } from '@preact/signals';
import { houseCreatures } from '../../../assets/parade/cast.ts';
import type { Model } from '../../../components/values/model.ts';
import { place } from '../../modeling/place.ts';
import { findPaper } from '../people/paper.ts';
import type { Act, Flow, Parts } from './act.ts';
import { createAttendance } from './attendance.ts';
import { createHand } from './hand.ts';
import { layoutOf, placeButtons, sameBox } from './layout.ts';
import { attract } from './scenes/attract.ts';
import { draw } from './scenes/draw.ts';
import { join } from './scenes/join.ts';
import { paper } from './scenes/paper.ts';
import { perform } from './scenes/perform.ts';
import { record } from './scenes/record.ts';
import { snip } from './scenes/snip.ts';
import { createTroupe, type Troupe } from './troupe.ts';
import type { ButtonName, Visits } from './visit-api.ts';

/** The big button stays in its place, so the second half of a double tap would skip a whole scene. */
const DOUBLE_TAP_SECONDS = 0.3;
/** From one greeting of the parade to the next, while they go on waving. */
const GREET_SECONDS = 3;
/** The ring that shows progress moves in this many steps. */
const PROGRESS_STEPS = 120;
/** The first few of the house have two arms and two legs, so a newcomer sees at once that they are copied. */
const LIKE_PEOPLE = 5;
const CLOSED: Act = { scene: 'closed', props: () => ({ words: 'closed' }) };

export function createVisits(parts: Omit<Parts, 'findPaper'> & Partial<Parts>): Visits {
  const { show, people, keeper } = parts;
  const attendance = createAttendance(people, keeper);
  const act = signal(CLOSED);
  const layout = signal(layoutOf(show.screen, show.spotlight));
  const progress = signal(0);
  const offers = computed(() => act.value.offers?.() ?? []);
  const buttons = computed(() => placeButtons(layout.value, act.value.scene, offers.value));
  const hand = createHand(people, press);
  let spotlight = { ...show.spotlight };
  let troupe: Troupe | undefined;
  let [open, visiting] = [true, false];
  let [visitCount, house, sceneSeconds, ungreeted] = [0, 0, 0, Infinity];

  function enter(next: () => Act): void {
    const last = act.value;
    last.leave?.();
    hand.forget();
    act.value = next();
    if (act.value.scene !== last.scene) sceneSeconds = visiting ? 0 : Infinity;
    progress.value = 0;
    show.mood = visiting ? 'visit' : open ? 'attract' : 'closed';
  }

  function setTroupe(next: Troupe | undefined): void {
    troupe?.letGo();
    troupe = next;
    show.visitor = next?.stage;
  }

  function reset(): void {
    visiting = false;
    attendance.forget();
    try {
      act.value.leave?.();
    } catch (error) {
      keeper.log(error);
    }
    act.value = CLOSED;
    setTroupe(undefined);
    enter(() => (open ? attract(flow) : CLOSED));
  }

  /** A visitor never sees a fault: the visit starts over. */
  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      keeper.log(error);
      reset();
    }
  }

  function press(name: ButtonName): void {
    const offer = offers.value.find((each) => each.name === name);
    if (!offer || (offer === offers.value[0] && sceneSeconds < DOUBLE_TAP_SECONDS)) return;
    show.chime('press');
    offer.press();
  }

  const nextOfHouse = (): Model => houseCreatures[house++ % houseCreatures.length]();
  const flow: Flow = {
    findPaper,
    ...parts,
    layout,
    attended: attendance.attended,
    pointing: () => hand.cursor.value !== undefined && !hand.cursor.value.over,
    begin() {
      visiting = true;
      house = visitCount++ % LIKE_PEOPLE;
      keeper.count('visit');
    },
    cast(own) {
      const second = own ? () => place(own, { from: own.skeleton[0].translation, mirror: true }) : nextOfHouse;
      const cast = createTroupe(flow, { first: own ?? nextOfHouse(), second, own: own !== undefined });
      setTroupe(cast);
      return cast;
    },
    clearStage: () => setTroupe(undefined),
    go: {
      attract: reset,
      perform: (cast, reason) => enter(() => perform(flow, cast, reason)),
      draw: () => enter(() => draw(flow, visitCount)),
      paper: () => enter(() => paper(flow)),
      snip: (cast) => enter(() => snip(flow, cast)),
      record: (cast) => enter(() => record(flow, cast)),
      join: (cast) => enter(() => join(flow, cast)),
    },
  };

  function step(seconds: number): void {
    if (!sameBox(show.screen, layout.value.screen) || !sameBox(show.spotlight, spotlight)) {
      spotlight = { ...show.spotlight };
      layout.value = layoutOf(show.screen, spotlight);
    }
    sceneSeconds += seconds;
    ungreeted += seconds;
    const waver = open && ungreeted > GREET_SECONDS && people.present.find(({ waves }) => waves);
    if (waver) {
      ungreeted = 0;
      show.greet(waver.across * show.screen.right);
    }
    if (visiting) attendance.step(seconds);
    if (visiting && attendance.isOver(act.value.scene)) {
      show.chime('bye');
      reset();
    }
    if (attendance.reaches() || buttons.value.length === 0) hand.lose();
    else hand.step(seconds, act.value, buttons.value, show.screen);
    act.value.step?.(seconds);
    progress.value = Math.round(PROGRESS_STEPS * (act.value.progress?.() ?? 0)) / PROGRESS_STEPS;
  }

  function byFinger(action: () => void): void {
    guarded(action);
    if (visiting) attendance.touched();
  }

  reset();
  return {
    scene: computed(() => act.value.scene),
    props: computed(() => act.value.props?.() ?? {}),
    cursor: hand.cursor,
    layout,
    buttons,
    progress,
    get stage() {
      return troupe?.stage;
    },
    get open() {
      return open;
    },
    set open(wanted) {
      if (wanted === open) return;
      open = wanted;
      reset();
    },
    touch: {
      down: (id, at) => byFinger(() => act.value.touch?.down(id, at)),
      move: (id, at) => byFinger(() => act.value.touch?.move(id, at)),
      up: (id) => byFinger(() => act.value.touch?.up(id)),
    },
    press: (name) => byFinger(() => press(name)),
    step: (seconds) => guarded(() => step(seconds)),
    reset,
    dispose() {
      open = false;
      reset();
    },
  };
}
