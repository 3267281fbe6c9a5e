// Motion makes sound: the visitor's in full, and the parade's softly, by how near it is.
import { spawnGait } from '../../../stage/sound/spawn-gait.ts';
import { coreOf, type Stage } from '../../../stage/stage.ts';
import { type Act, MOTION_EVENTS } from '../parade/act.ts';
import type { Company } from '../parade/company.ts';
import type { Band } from './band.ts';

const VISITOR_VOLUME = 0.8;
const LANE_VOLUME = { hill: 0, river: 0.08, road: 0.2 };

export function listenToParade(company: Company, band: Band): void {
  // An ear remembers each puppet that it has heard, so it must go when they do.
  const ears = new WeakMap<Act, ReturnType<Band['ear']>>();
  company.stage.onEvent((event) => {
    const place = company.places.find(({ act }) => act?.members.some(({ id }) => id === event.puppet));
    const volume = place ? LANE_VOLUME[place.lane.way] * (1 - company.aside) : 0;
    if (!place?.act || volume === 0) return;
    const ear = ears.get(place.act) ?? band.ear();
    ears.set(place.act, ear);
    ear(event, volume, place.x);
  });
}

/** It makes no edit, which the visitor could undo. Returns a function that stops it. */
export function listenToVisitor(stage: Stage, band: Band): () => void {
  const { world, present } = coreOf(stage);
  const ear = band.ear();
  const watch = () => {
    for (const { entity, state } of present.values())
      if (!world.components.Gait.watch[entity]) spawnGait(world, entity, { ...state, motionEvents: MOTION_EVENTS });
  };
  watch();
  const stops = [stage.onChange(watch), stage.onEvent((event) => ear(event, VISITOR_VOLUME))];
  return () => {
    for (const stop of stops) stop();
  };
}
