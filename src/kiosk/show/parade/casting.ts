// Who is in which place. Visitors' creatures come first, and house creatures fill what is left.
import { leastBy } from '../../../../systems/kinematics/scalar.ts';
import { coreOf } from '../../../stage/stage.ts';
import type { Keeper } from '../../keep/keeper-api.ts';
import type { Effects } from '../effects.ts';
import type { Layout } from '../layout.ts';
import { type Act, createAct } from './act.ts';
import { actsOf, type Company, cut, dismiss, isOn, stand } from './company.ts';
import { createHouse } from './house.ts';
import { createPlaces, type Place } from './places.ts';
import { heightOf } from './reactions.ts';
import type { Routine } from './rehearse.ts';
import { createWings } from './wings.ts';

export const isHouse = (act: Act | undefined): boolean => typeof act?.routine.key === 'number';

export function createCasting(company: Company, keeper: Keeper, effects: Effects, start: number) {
  const core = coreOf(company.stage);
  const house = createHouse(core.retargeted);
  const wings = createWings(keeper, core.retargeted, (id) => isOn(company, id), start);
  const matrix = new Float32Array(24);
  const isPromised = (place: Place) => company.entrances.some((entrance) => entrance.place === place);
  const isEmpty = (place: Place) => !place.act && !isPromised(place);
  const houseFor = ({ lane }: Place) => house.next((key) => !isOn(company, key), lane.way === 'river');
  const fillIn = (place: Place) => put(place, houseFor(place));
  /** There are too few house creatures for a large parade, and no lane should be left bare. */
  const crowdAround = ({ lane }: Place) => company.places.filter((other) => other.lane === lane && other.act).length;
  let gallery = keeper.gallery.peek();
  let laidOut: { layout: Layout; size: number } | undefined;

  function put(place: Place, routine: Routine | undefined, unseen = false): void {
    if (!routine) return;
    const act = createAct(core, routine, place.lane);
    if (place.act) dismiss(company, place.act);
    place.act = act;
    if (unseen) act.since = -Infinity;
    stand(company, place, matrix);
    cut(core.world, act);
  }

  /** It goes at once, in a puff. */
  function remove(act: Act): void {
    // Confetti lies in front of everything, also of the theatre that may hide the act.
    if (company.aside === 0) effects.burst('puff', act.stance.x, act.stance.y - heightOf(act) / 2);
    for (const place of company.places) if (place.act === act) place.act = undefined;
    company.entrances = company.entrances.filter((entrance) => entrance.act !== act);
    dismiss(company, act);
  }

  function followGallery(): void {
    if (gallery === keeper.gallery.peek()) return;
    gallery = keeper.gallery.peek();
    for (const act of actsOf(company)) {
      const kept = gallery.findLast(({ id }) => id === act.routine.key);
      const bows = company.entrances.some((entrance) => entrance.act === act && !entrance.place);
      if (!isHouse(act) && !(kept && (kept.approved || bows))) remove(act);
    }
  }

  /** Each act keeps its lane, while that has room. A walker's pace was set for its old size, which is near enough. */
  function followLayout(): void {
    const { layout, places: old } = company;
    const size = Math.max(1, keeper.settings.peek().paradeSize);
    if (laidOut?.layout === layout && laidOut.size === size) return;
    laidOut = { layout, size };
    company.places = createPlaces(layout, size);
    const heirIn = ({ lane }: Place) => company.places.find((place) => place.lane.way === lane.way && isEmpty(place));
    for (const entrance of company.entrances) entrance.place &&= heirIn(entrance.place);
    for (const place of old.toSorted((a, b) => Number(isHouse(a.act)) - Number(isHouse(b.act)))) {
      const heir = heirIn(place);
      if (heir) heir.act = place.act;
      else if (place.act) dismiss(company, place.act);
    }
  }

  /** A visitor's creature gives way only once no house creature can. */
  function change(place: Place): void {
    place.due = false;
    if (!place.act) return;
    place.act.isNew = false;
    const isHouses = isHouse(place.act);
    if (!isHouses && company.places.some((other) => isEmpty(other) || isHouse(other.act))) return;
    put(place, wings.take() ?? (isHouses ? houseFor(place) : undefined), true);
  }

  return {
    remove,
    /** It brings on one act at most, since each costs a part of a frame. */
    step(seconds: number): void {
      followGallery();
      followLayout();
      wings.step(seconds);
      const { places, entrances } = company;
      const empty = places.findLast(isEmpty);
      const due = places.find((place) => place.due);
      if (empty && wings.ready) put(empty, wings.take());
      else if (due) change(due);
      else if (empty && !wings.busy) fillIn(leastBy(places.filter(isEmpty).reverse(), crowdAround) ?? empty);
      if (empty && entrances.length === 0 && !places.some(({ act }) => act)) fillIn(empty);
    },
  };
}
