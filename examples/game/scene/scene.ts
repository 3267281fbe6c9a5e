// All that is on the canvas. It shows a race, and decides nothing about it.
import type { Model, Puppet } from 'animesh';
import { type Application, type Container, Rectangle } from 'pixi.js';
import { PAPER } from '../art/crayon.ts';
import { mushroom, star } from '../art/pictures.ts';
import { groundAt, isInPuddle, MUSHROOMS, type Spot, STARS } from '../rules/level.ts';
import type { Race, Tell } from '../rules/race.ts';
import { createCamera } from './camera.ts';
import { createCritters } from './critters.ts';
import { createHero } from './hero.ts';
import { createScenery, put } from './scenery.ts';
import { createSparks } from './sparks.ts';

const WOBBLE_SECONDS = 0.7;

export type Scene = ReturnType<typeof createScene>;

export function createScene({ stage, screen, renderer }: Application, body: Model | Puppet) {
  const scenery = createScenery();
  const { actors } = scenery;
  stage.addChild(scenery.view);
  const camera = createCamera(screen);
  const [starPicture, mushroomPicture] = [star(), mushroom()];
  const stars = new Map(STARS.map((spot) => [spot, put(actors, starPicture, spot.x, spot.y)]));
  const mushrooms = MUSHROOMS.map((spot) => [spot, put(actors, mushroomPicture, spot.x, groundAt(spot.x))] as const);
  const hero = createHero(actors, body);
  const critters = createCritters(actors, hero.player.view.position);
  const sparks = createSparks(actors);
  const views = new Map<unknown, Container>([...mushrooms, ...critters.views]);
  /** Whatever has been bounced on, and for how long it still wobbles. */
  const wobbles = new Map<Container, number>();
  let clock = 0;

  const kickUp = (at: Spot) => sparks.burst(isInPuddle(hero.player.view) ? 'splash' : 'dust', at);
  hero.player.onEvent(({ kind, position }) => kind === 'step' && kickUp(position));
  const isInSight = (x: number) => Math.abs(x - camera.x) < camera.halfWidth + 100;

  const show: Tell = (happening, thing) => {
    const { view, controls } = hero.player;
    const bumped = views.get(thing);
    if (bumped) wobbles.set(bumped, WOBBLE_SECONDS);
    if (happening === 'hit') controls.trigger('hit');
    if (happening === 'jump' || happening === 'land' || happening === 'flap') kickUp(view);
    if (happening === 'star') sparks.burst('glitter', thing as Spot);
    if (happening === 'finish') sparks.burst('confetti', { x: view.x + 40, y: -260 });
  };

  function draw(race: Race, seconds: number): void {
    clock += seconds;
    scenery.view.position.set(screen.width / 2, screen.height / 2);
    scenery.view.scale.set(camera.zoom);
    scenery.lookAt(camera.x, camera.y);
    hero.draw(race);
    critters.advance(seconds, race.clock, isInSight);
    sparks.advance(seconds);
    for (const [spot, sprite] of stars) {
      sprite.scale.set(race.taken.has(spot) ? 0 : 1);
      sprite.rotation = 0.25 * Math.sin(3 * clock + spot.x / 90);
    }
    for (const [view, before] of wobbles) {
      const left = Math.max(0, before - seconds);
      const squash = 0.6 * left * Math.cos(22 * (WOBBLE_SECONDS - left));
      view.scale.set(1 + squash, 1 - squash);
      wobbles.set(view, left);
    }
  }

  /** The pixels of a part of the level, without the hero. */
  function photograph(frame: Rectangle) {
    const middle = frame.x + frame.width / 2;
    scenery.lookAt(middle, 0);
    critters.advance(0, 0, () => true);
    hero.player.view.visible = hero.shadow.visible = false;
    const around = new Rectangle(frame.x - middle, frame.y, frame.width, frame.height);
    const photo = renderer.extract.pixels({ target: scenery.view, frame: around, resolution: 1, clearColor: PAPER });
    hero.player.view.visible = true;
    return photo;
  }

  return { hero, actors, camera, show, draw, photograph };
}
