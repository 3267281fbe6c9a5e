// The lanes from back to front, with their vehicles and the river's near wave. It lasts as long as the places do.
import { Container, Sprite } from 'pixi.js';
import { WAVE_LENGTH } from '../../../../assets/parade/props.ts';
import { TICK_SECONDS } from '../../../../components/world.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import type { Way } from '../layout.ts';
import type { Company } from '../parade/company.ts';
import type { Place } from '../parade/places.ts';
import type { Atlas } from './atlas.ts';
import { BANK } from './landscape.ts';
import { createVehicleView } from './vehicle.ts';

export interface Lanes {
  readonly container: Container;
  /** Where the act of a place is drawn. */
  layerOf(place: Place): Container | undefined;
  /** `breeze` is the time of the scenery. The tints are those of the land and of the parade. */
  update(breeze: number, land: number, parade: number): void;
}

const CURRENT = 26;

export function createLanes(atlas: Atlas, company: Company): Lanes {
  const { layout, places, stage } = company;
  const container = new Container();
  const vehicles = places.map((place, i) => createVehicleView(atlas, place, i));
  const [waves, bank] = [new Container(), new Container()];
  const shore = new Container({ children: [waves, bank] });
  const layers = new Map<Way, Container>();
  for (const lane of layout.lanes) {
    const own = vehicles.filter((_, i) => places[i].lane.way === lane.way);
    for (const { back } of own) container.addChild(back);
    layers.set(lane.way, container.addChild(new Container()));
    for (const { front } of own) container.addChild(front);
    if (lane.way !== 'river') continue;
    for (const [strip, name, below] of [
      [waves, 'wave', 0],
      [bank, 'bank', BANK],
    ] as const) {
      const texture = atlas.textures[name];
      strip.y = lane.ground + below * layout.zoom;
      strip.scale.set(layout.zoom);
      for (const i of range(Math.ceil((layout.screen.right + WAVE_LENGTH) / texture.width)))
        strip.addChild(new Sprite({ texture, x: i * texture.width }));
    }
    container.addChild(shore);
  }
  return {
    container,
    layerOf: ({ lane }) => layers.get(lane.way),
    update(breeze, land, parade) {
      for (const child of container.children) child.tint = child === shore ? land : parade;
      const { between } = stage.world.clock;
      const seconds = stage.time - (1 - between) * TICK_SECONDS;
      waves.x = -layout.zoom * ((CURRENT * breeze) % WAVE_LENGTH);
      for (let i = 0; i < vehicles.length; i++)
        vehicles[i].update(
          seconds,
          between,
          company.entrances.some(({ place }) => place === places[i]),
        );
    },
  };
}
