// Scraps of paper in the air. There is a fixed number, and the oldest is used again. Each one's flight is a function of
// its age, so time passes for them at no cost.
import { Container, Sprite } from 'pixi.js';
import { BRIGHTS, COLOURS } from '../../../../assets/parade/paper.ts';
import type { PropName } from '../../../../assets/parade/props.ts';
import { mix, range, smoothstep } from '../../../../systems/kinematics/scalar.ts';
import type { Burst } from '../effects.ts';
import type { Atlas } from './atlas.ts';

interface Recipe {
  readonly count: number;
  readonly props: readonly PropName[];
  readonly colours: readonly string[];
  readonly size: number;
  readonly seconds: number;
  /** How far they are thrown before the air stops them, and how fast they then fall. */
  readonly reach: number;
  readonly fall: number;
  readonly tumbles?: boolean;
}

const SCRAPS = { props: ['scrap', 'scrap', 'star', 'dot'], colours: BRIGHTS, tumbles: true } as const;
const GOLD = [COLOURS.yellow, COLOURS.orange, COLOURS.cream];
const RECIPES: Readonly<Record<Burst, Recipe>> = {
  confetti: { ...SCRAPS, count: 46, size: 0.45, seconds: 1.9, reach: 360, fall: 170 },
  shower: { ...SCRAPS, count: 130, size: 0.55, seconds: 4, reach: 900, fall: 260 },
  stars: { count: 8, props: ['star'], colours: GOLD, size: 0.6, seconds: 0.8, reach: 170, fall: 60 },
  trail: { count: 1, props: ['star'], colours: GOLD, size: 0.85, seconds: 1, reach: 70, fall: 50 },
  hearts: {
    count: 3,
    props: ['heart'],
    colours: [COLOURS.red, COLOURS.pink],
    size: 0.7,
    seconds: 1.8,
    reach: 70,
    fall: -70,
  },
  puff: { count: 12, props: ['dot'], colours: [COLOURS.cream], size: 1.7, seconds: 0.6, reach: 120, fall: -40 },
  snore: { count: 1, props: ['snore'], colours: [COLOURS.cream], size: 0.6, seconds: 3.5, reach: 10, fall: -30 },
};
const POOL = 280;
/** The air takes all but a third of a scrap's speed in so many seconds. */
const DRAG_SECONDS = 0.22;
/** With reduced motion there are this share as many, and they don't tumble. */
const CALM_SHARE = 0.25;

export function createConfetti({ textures }: Atlas) {
  const container = new Container();
  const scraps = range(POOL).map(() => ({
    sprite: container.addChild(new Sprite({ texture: textures.dot, visible: false })),
    recipe: RECIPES.puff,
    born: -Infinity,
    x: 0,
    y: 0,
    across: 0,
    down: 0,
    luck: 0,
  }));
  let next = 0;
  return {
    container,
    burst(kind: Burst, x: number, y: number, now: number, calm: boolean): void {
      const recipe = RECIPES[kind];
      for (let i = 0; i < recipe.count * (calm ? CALM_SHARE : 1); i++) {
        const scrap = scraps[next];
        next = (next + 1) % POOL;
        const [angle, reach] = [2 * Math.PI * Math.random(), recipe.reach * Math.sqrt(Math.random())];
        const [across, down] = [reach * Math.cos(angle), 0.8 * reach * Math.sin(angle)];
        Object.assign(scrap, { recipe, born: now, x, y, across, down, luck: Math.random() });
        scrap.sprite.texture = textures[recipe.props[next % recipe.props.length]];
        scrap.sprite.tint = recipe.colours[next % recipe.colours.length];
      }
    },
    update(now: number, calm: boolean): void {
      for (const { sprite, recipe, born, x, y, across, down, luck } of scraps) {
        const age = now - born;
        const share = age / (recipe.seconds * mix(0.75, 1, luck));
        sprite.visible = share < 1;
        if (!sprite.visible) continue;
        const thrown = 1 - Math.exp(-age / DRAG_SECONDS);
        const sway = 14 * thrown * Math.sin(4 * age + 40 * luck);
        const fallen = recipe.fall * mix(1.3, 0.7, luck) * (age - DRAG_SECONDS * thrown);
        sprite.position.set(x + across * thrown + sway, y + down * thrown + fallen);
        const size =
          recipe.size * mix(0.6, 1.15, (7 * luck) % 1) * Math.min(1, 0.3 + 8 * age) * smoothstep(0, 0.3, 1 - share);
        const tumbles = recipe.tumbles && !calm;
        sprite.scale.set(size, tumbles ? size * Math.cos(mix(5, 11, luck) * age) : size);
        sprite.rotation = tumbles ? 40 * luck + 3 * age : 0.02 * sway;
      }
    },
  };
}
