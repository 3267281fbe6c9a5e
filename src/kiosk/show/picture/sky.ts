// What moves overhead: the sun or the moon, stars, clouds, a balloon and the bunting; and fireflies.
import { Container, Sprite } from 'pixi.js';
import { BRIGHTS, chance } from '../../../../assets/parade/paper.ts';
import type { PropName } from '../../../../assets/parade/props.ts';
import { mix, range } from '../../../../systems/kinematics/scalar.ts';
import type { Layout } from '../layout.ts';
import type { Atlas } from './atlas.ts';

export interface Sky {
  /** What shines by itself, and what is lit as the land is. */
  readonly lights: Container;
  readonly paper: Container;
  /** `night` and `aside` are from 0 to 1, and the sun goes in for both. A venue's backdrop has a sky of its own. */
  update(seconds: number, night: number, aside: number, isVenues: boolean): void;
}

const FLAG_PITCH = 66;
const FIREFLIES = 14;

export function createSky({ textures }: Atlas, { screen, horizon, zoom }: Layout): Sky {
  const [lights, paper, weather] = [new Container(), new Container(), new Container()];
  const add = (parent: Container, name: PropName, x: number, y: number, scale: number) =>
    parent.addChild(new Sprite({ texture: textures[name], x, y, scale }));
  const { right } = screen;
  const clear = horizon - 200 * zoom;
  const stars = range(Math.round((right * clear) / 11_000)).map((i) =>
    Object.assign(
      add(
        lights,
        'star',
        right * ((0.7549 * i + 0.04 * chance(i)) % 1),
        (clear + 30) * ((0.5698 * i + 0.1 * chance(i + 0.6)) % 1),
        1,
      ),
      { tint: 0xfff2bd },
    ),
  );
  // Beside the title, or under it where the screen is too narrow for that.
  const [x, y] = right > screen.bottom ? [right - 170, 228] : [right - 130, Math.max(228, clear - 20)];
  const fireflies = range(FIREFLIES).map(() => add(lights, 'glow', 0, 0, 0));
  const moon = add(lights, 'moon', x, y, 1);
  paper.addChild(weather);
  const [rays, sun] = [add(weather, 'rays', x, y, 1), add(weather, 'sun', x, y, 1)];
  const count = Math.round((right * horizon) / 170_000);
  const clouds = range(count).map((i) =>
    add(
      weather,
      i % 2 ? 'cloud1' : 'cloud0',
      0,
      mix(175, clear + 40, (0.618 * i) % 1),
      zoom * mix(0.55, 1, chance(i + 2)),
    ),
  );
  const balloon = add(weather, 'balloon', 0, 0, 0.62 * zoom);

  const swags = Math.max(2, Math.round(right / 640));
  const sagAt = (across: number) => 2 + 58 * Math.sin(Math.PI * (((swags * across) / right) % 1));
  const perSwag = Math.round(right / swags / FLAG_PITCH);
  const pitch = right / swags / perSwag;
  const flags = range(swags * perSwag).map((i) => {
    const [from, to] = [sagAt(i * pitch + 0.01), sagAt((i + 1) * pitch - 0.01)];
    const [middle, slope] = [(i + 0.5) * pitch, Math.atan2(to - from, pitch)];
    const cord = add(paper, 'cord', middle, (from + to) / 2, 1);
    cord.rotation = slope;
    cord.scale.x = Math.hypot(pitch, to - from) / 60;
    const flag = add(paper, 'flag', middle, cord.y, 0.88);
    flag.tint = BRIGHTS[i % BRIGHTS.length];
    flag.rotation = slope;
    return flag;
  });

  const drift = (share: number, seconds: number, speed: number) =>
    ((share * (right + 440) + speed * seconds) % (right + 440)) - 220;

  return {
    lights,
    paper,
    update(seconds, night, aside, isVenues) {
      weather.visible = !isVenues;
      lights.visible = night > 0;
      lights.alpha = night;
      moon.rotation = 0.08 * Math.sin(0.4 * seconds);
      rays.rotation = 0.06 * seconds;
      sun.rotation = 0.09 * Math.sin(0.7 * seconds);
      for (const shown of [rays, sun]) shown.scale.set(0.85 * (1 - night) * (1 - aside));
      for (let i = 0; i < stars.length && night > 0; i++)
        stars[i].scale.set(
          mix(0.14, 0.4, chance(i) ** 2) * (1 + 0.25 * Math.sin(seconds * (0.6 + chance(i + 0.9)) + i)),
        );
      for (let i = 0; i < FIREFLIES && night > 0; i++) {
        const [home, height] = [(right * (i + 0.5)) / FIREFLIES, mix(horizon, screen.bottom, (0.618 * i) % 1)];
        fireflies[i].position.set(
          home + 70 * Math.sin(0.23 * seconds + 2 * i),
          height + 40 * Math.sin(0.37 * seconds + i),
        );
        fireflies[i].scale.set(0.5 + 0.25 * Math.sin(1.1 * seconds + 5 * i));
      }
      for (let i = 0; i < count; i++) clouds[i].x = drift((i + 0.4) / count, seconds, 9 * clouds[i].scale.x);
      balloon.position.set(drift(0.2, seconds, 13), mix(120, clear, 0.8) + 16 * Math.sin(0.5 * seconds));
      balloon.alpha = 1 - night;
      for (let i = 0; i < flags.length; i++)
        flags[i].skew.x = mix(0.14, 0.04, night) * Math.sin(1.9 * seconds - 0.7 * i);
    },
  };
}
