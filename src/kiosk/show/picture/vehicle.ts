// What a place of the parade looks like: a float, a boat, or only a walker's shadow.
import { Container, Sprite } from 'pixi.js';
import { type PropName, VEHICLE_HEIGHT, WHEEL } from '../../../../assets/parade/props.ts';
import { mix } from '../../../../systems/kinematics/scalar.ts';
import { bobOf, DECK, type Place, vehicleOf } from '../parade/places.ts';
import { heightOf } from '../parade/reactions.ts';
import type { Atlas } from './atlas.ts';

export interface VehicleView {
  /** Behind its act, and in front. */
  readonly back: Container;
  readonly front: Container;
  /** `between` is how far the frame lies from the last tick to this one. */
  update(seconds: number, between: number, promised: boolean): void;
}

/** `index` picks its colours. */
export function createVehicleView({ textures }: Atlas, place: Place, index: number): VehicleView {
  const { lane } = place;
  const [back, front] = [new Container(), new Container()];
  const add = (parent: Container, name: string) => parent.addChild(new Sprite(textures[name as PropName]));
  const afloat = lane.way === 'river';
  const shadow = add(back, 'shadow');
  const badge = add(back, 'badge');
  const body = afloat ? add(front, `boat${index % 3}`) : add(back, `float${index % 4}`);
  const wheels = afloat ? [] : [-1, 1].map(() => add(back, 'wheel'));
  for (const [i, wheel] of wheels.entries()) wheel.position.set((2 * i - 1) * WHEEL.apart, -WHEEL.radius);
  shadow.visible = !afloat;
  return {
    back,
    front,
    update(seconds, between, promised) {
      const { act } = place;
      back.visible = front.visible = act !== undefined || promised;
      if (!back.visible) return;
      const scale = (place.size * lane.height) / VEHICLE_HEIGHT;
      const x = mix(place.lastX, place.x, between);
      back.position.set(x, lane.ground);
      front.position.set(x, lane.ground);
      back.scale.set(scale);
      front.scale.set(scale);
      body.visible = vehicleOf(place) !== undefined;
      body.y = bobOf(place, seconds) / Math.max(scale, 0.1) - (afloat ? 0 : DECK.float * VEHICLE_HEIGHT);
      if (afloat) body.rotation = 0.025 * Math.cos(1.7 * seconds + 6 * Math.PI * place.laps);
      for (const wheel of wheels) {
        wheel.visible = body.visible;
        wheel.rotation = ((place.rolled + x - place.x) * VEHICLE_HEIGHT) / (WHEEL.radius * lane.height);
      }
      const lift = body.visible ? 0 : (act?.antics.lift ?? 0);
      shadow.scale.set(4.1 / (1 + lift), 0.32 / (1 + lift));
      badge.visible = act?.isNew === true;
      if (!act?.isNew) return;
      badge.y = (act.stance.y - lane.ground - heightOf(act) - act.antics.lift * lane.height) / scale - 55;
      badge.rotation = 0.3 * Math.sin(3 * seconds);
      badge.scale.set(1.35 + 0.12 * Math.sin(6 * seconds));
    },
  };
}
