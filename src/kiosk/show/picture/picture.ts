// The whole picture, from back to front. It holds no renderer, so it outlives a lost context.
import { Container } from 'pixi.js';
import { mix, smoothstep } from '../../../../systems/kinematics/scalar.ts';
import { channelsOf } from '../../../../systems/render/pixels.ts';
import type { Stage } from '../../../stage/stage.ts';
import type { Keeper } from '../../keep/keeper-api.ts';
import type { Parade } from '../parade/parade.ts';
import { createActsView } from './acts-view.ts';
import type { Atlas } from './atlas.ts';
import { createBackcloth } from './backcloth.ts';
import { createLanes, type Lanes } from './lanes.ts';
import { createSky, type Sky } from './sky.ts';
import { boxOfTheatre } from './theatre.ts';
import { createTroupeView, type TroupeView } from './troupe-view.ts';

export interface Moment {
  /** The scenery's time, which stands still for reduced motion. */
  readonly breeze: number;
  readonly visitor: Stage | undefined;
  /** In pixels for each unit, at full quality. */
  readonly sharpness: number;
  /** The machine is slow, so the parade is drawn in flat colours. */
  readonly plain: boolean;
}

/** The house lights are a tint, so they cost nothing. */
const [DIMMED, NIGHT, MOONLIT] = [0xd6d2e8, 0x4b569e, 0x9096d0].map(channelsOf);

function lightOf(aside: number, night: readonly number[], asleep: number): number {
  let tint = 0;
  for (let i = 0; i < 3; i++) tint = 256 * tint + Math.round(mix(mix(255, DIMMED[i], aside), night[i], asleep));
  return tint;
}

export function createPicture(atlas: Atlas, parade: Parade, keeper: Keeper) {
  const { company } = parade;
  const backcloth = createBackcloth(keeper);
  const acts = createActsView(atlas, parade);
  const [scenery, spot] = [new Container(), new Container()];
  const container = new Container();
  container.addChild(backcloth.land, scenery, backcloth.theatre, backcloth.card, spot, acts.entering);
  let set: { places: unknown; sky: Sky; lanes: Lanes } | undefined;
  let guest: { stage: Stage; view: TroupeView } | undefined;

  function currentSet() {
    if (set?.places === company.places) return set;
    acts.leaveLanes();
    for (const old of scenery.removeChildren()) old.destroy({ children: true });
    set = { places: company.places, sky: createSky(atlas, company.layout), lanes: createLanes(atlas, company) };
    scenery.addChild(set.sky.lights, set.sky.paper, set.lanes.container);
    return set;
  }

  /** It rises from under the screen's edge. */
  function raiseTheatre(aside: number): void {
    const { theatre } = backcloth;
    theatre.visible = aside > 0;
    theatre.y = mix(company.layout.screen.bottom, boxOfTheatre(company.layout).top, 1 - (1 - aside) ** 3);
  }

  function host(stage: Stage | undefined): void {
    if (stage === guest?.stage) return;
    guest?.view.dispose();
    guest = stage && { stage, view: createTroupeView(stage.world) };
    if (guest) spot.addChild(guest.view.container);
  }

  return {
    container,
    update({ breeze, visitor, sharpness, plain }: Moment): void {
      const [aside, asleep] = [smoothstep(0, 1, company.aside), smoothstep(0, 1, company.asleep)];
      backcloth.update(company.layout, sharpness);
      const { sky, lanes } = currentSet();
      const [onLand, onParade] = [lightOf(aside, NIGHT, asleep), lightOf(aside, MOONLIT, asleep)];
      backcloth.land.tint = onLand;
      sky.paper.tint = onParade;
      sky.update(breeze, asleep, aside, backcloth.isVenues);
      acts.update(lanes, plain);
      lanes.update(breeze, onLand, onParade);
      raiseTheatre(company.aside);
      host(visitor);
      guest?.view.draw();
    },
    dispose() {
      host(undefined);
      acts.dispose();
      backcloth.dispose();
      container.destroy({ children: true });
    },
  };
}
