// All that never moves, in layers that slide past each other.
import { Container, Sprite, type Texture } from 'pixi.js';
import { band, meadow, tornPaper } from '../art/bands.ts';
import { chance } from '../art/crayon.ts';
import * as pictures from '../art/pictures.ts';
import { CLOUDS, EASEL, FINISH, groundAt, isInPuddle, PUDDLES } from '../rules/level.ts';

const [FROM, TO] = [-2400, FINISH + 2800];
const TREES = [-520, 960, 2020, 3640, 3830, 6760, 7480, 9720, 10560, 13440, 15160];
const SIGNS: [number, ...string[]][] = [
  [520, 'Stars make', 'you faster!'],
  [1170, 'Jump over', 'prickles!'],
  [2440, 'Puddles', 'are slow'],
  [7960, 'Hop on', 'the jellies!'],
  [11130, 'A tail', 'jumps higher'],
  [11830, 'Arms? Jump', 'again to flap!'],
];

export function put(layer: Container, texture: Texture, x: number, y: number, scale = 1): Sprite {
  return layer.addChild(new Sprite({ texture, x, y, scale }));
}

/** Calls `place` about every `gap`, with a number from 0 to 1 to vary things by. */
function scatter(from: number, to: number, gap: number, place: (x: number, luck: number) => void): void {
  for (let x = from; x < to; x += gap) place(x + 0.7 * gap * chance(x), chance(x + 0.5));
}

export function createScenery() {
  const view = new Container();
  /** A layer at depth 0 stands still, and one at 1 moves with the level. */
  const depths = new Map<Container, number>();
  function layer(depth: number): Container {
    const added = view.addChild(new Container());
    depths.set(added, depth);
    return added;
  }

  put(layer(0), pictures.sun(), 250, -150, 0.85);
  const [sky, skyCloud] = [layer(0.08), pictures.skyCloud()];
  scatter(-1500, 3000, 470, (x, luck) => put(sky, skyCloud, x, -100 - 170 * luck, 0.7 + 0.4 * chance(x)));
  scatter(-1500, 3000, 380, (x, luck) => put(sky, skyCloud, x, -400 - 130 * luck, 0.8 + 0.3 * chance(x)));

  const peaks = (x: number) => 10 - 60 * Math.asin(0.97 * Math.sin(x / 130)) - 34 * Math.sin(x / 310 + 1);
  layer(0.18).addChild(band(tornPaper('#dcd2ee'), FROM, 5000, peaks));

  const [downs, fir] = [layer(0.42), pictures.fir()];
  const rolling = (x: number) => 50 + 36 * Math.sin(x / 190) + 22 * Math.sin(x / 83 + 2);
  scatter(FROM, 9000, 170, (x, luck) => luck > 0.3 && put(downs, fir, x, rolling(x), 0.35 + 0.5 * luck));
  downs.addChild(band(tornPaper('#c6e4cd'), FROM, 9000, rolling));

  const land = layer(1);
  const trees = ['#8fcb9b', '#f6b3cb', '#f7c277'].map((leaves) => pictures.tree(leaves, '#6f6577'));
  for (const [i, x] of TREES.entries()) put(land, trees[i % 3], x, groundAt(x), 0.8 + 0.3 * chance(x));
  const flowers = ['#fffdf7', '#f6b3cb', '#cdb4ea'].map(pictures.flower);
  scatter(FROM, TO, 190, (x, luck) => {
    const y = groundAt(x);
    if (!isInPuddle({ x, y })) put(land, flowers[Math.floor(3 * luck)], x, y, 0.55 + 0.35 * chance(x));
  });
  for (const [x, ...lines] of SIGNS) put(land, pictures.sign(...lines), x, groundAt(x), 0.85);
  put(land, pictures.easel(), EASEL, groundAt(EASEL));
  put(land, pictures.finishArch(), FINISH, groundAt(FINISH));
  land.addChild(band(meadow(), FROM, TO, groundAt));
  for (const { from, to, y } of CLOUDS) put(land, pictures.cloud(to - from), from, y);

  const actors = layer(1);
  const water = layer(1);
  for (const { from, to } of PUDDLES) put(water, pictures.puddle(to - from), from, groundAt(from));

  return {
    view,
    /** For whatever moves in the level. */
    actors,
    /** Puts this point of the level at the view's origin. */
    lookAt(x: number, y: number) {
      for (const [each, depth] of depths) each.position.set(-x * depth, -y * depth);
    },
  };
}
