// The hero: any body, with one controller, a hat, and its feet on the hills.
import { type Model, type Puppet, platformerController } from 'animesh';
import { createPlayer, type Player, type PlayerBody } from 'animesh/pixi';
import { type Container, Graphics, type Renderer, Sprite } from 'pixi.js';
import { hat } from '../art/pictures.ts';
import { floorBelow, groundAt, type Spot, STARS, slopeAt } from '../rules/level.ts';
import { type Race, touchesCapsule } from '../rules/race.ts';
import { NO_TALENTS, talentsOf } from '../rules/talents.ts';

/** Every body is fitted into this, however large it was drawn. */
const SIZE = { height: 124, maxWidth: 180 };
/** It looks at a star this far ahead. */
const SIGHT = 380;

/** A body is looked at at rest, so the pose that the hero happens to be in doesn't count. */
function atRest<T>(body: PlayerBody, look: (still: Player<Container>) => T): T {
  const still = createPlayer(body, SIZE);
  still.facing = 'right';
  const seen = look(still);
  still.destroy();
  return seen;
}

export const measure = (body: PlayerBody) => atRest(body, (still) => talentsOf(still.capsules(), SIZE.height));

export const portraitOf = (body: PlayerBody, { extract }: Renderer) =>
  atRest(body, ({ view }) => extract.canvas({ target: view, resolution: 1, antialias: true }) as HTMLCanvasElement);

export function createHero(layer: Container, body: Model | Puppet) {
  const player = createPlayer(body, { ...SIZE, controller: platformerController() });
  const shadow = new Graphics().ellipse(0, 6, 40, 6).fill({ color: 0x2b2533, alpha: 0.14 });
  layer.addChild(shadow, player.view);
  player.facing = 'right';
  player.ground = (x) => floorBelow(x, player.view.y - 20);

  const cap = new Sprite({ texture: hat(), scale: 0.8, rotation: -0.15 });
  player.attach(cap, 'crown');

  const hero = {
    player,
    shadow,
    body,
    talents: NO_TALENTS,

    placeAt({ x, y }: Spot) {
      player.moveTo(x, y);
      player.facing = 'right';
      player.controls.goTo('greet');
    },

    setBody(next: Model | Puppet) {
      hero.body = next;
      player.setBody(next);
      hero.talents = measure(next);
    },

    touches(x: number, y: number, radius: number): boolean {
      const isNear = Math.abs(x - player.view.x) < SIZE.maxWidth && Math.abs(y - player.view.y) < 2 * SIZE.height;
      return isNear && player.capsules().some((capsule) => touchesCapsule(capsule, x, y, radius));
    },

    /** Once a tick. The game moves it and says how, and the controller finds the motion for this body. */
    act({ runner, taken, phase }: Race) {
      const { controls, height } = player;
      player.moveTo(runner.x, runner.y);
      if (runner.dazed === 0 && Math.abs(runner.vx) > 20) player.facing = runner.vx > 0 ? 'right' : 'left';
      controls.set('speed', Math.abs(runner.vx) / height);
      controls.set('rise', -runner.vy / height);
      controls.set('grounded', runner.grounded);
      controls.set('flapping', runner.flapping > 0);
      if (phase === 'finished') controls.trigger('cheer');
      player.lookAt(STARS.find((star) => star.x > runner.x + 60 && star.x < runner.x + SIGHT && !taken.has(star)));
    },

    /** Once a frame. */
    draw({ seconds, safeUntil }: Race) {
      const { x, y } = player.view;
      const floor = floorBelow(x, y - 20);
      shadow.visible = player.view.visible;
      shadow.position.set(x, floor);
      shadow.rotation = floor === groundAt(x) ? Math.atan(slopeAt(x)) : 0;
      shadow.scale.set(Math.max(0.4, 1 - (floor - y) / 400));
      player.view.tint = seconds < safeUntil - 1 ? 0xffb0a8 : 0xffffff;
    },
  };

  hero.setBody(body);
  return hero;
}
