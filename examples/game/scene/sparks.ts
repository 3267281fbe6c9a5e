// Dust, splashes and confetti, from a ring of sprites that are used again and again.
import { type Container, Sprite } from 'pixi.js';
import { puff } from '../art/pictures.ts';
import type { Spot } from '../rules/level.ts';

const KINDS = {
  dust: { count: 2, speed: 70, gravity: -60, seconds: 0.45, size: 0.9, tints: [0xffffff] },
  splash: { count: 5, speed: 330, gravity: 1500, seconds: 0.5, size: 0.6, tints: [0x7db6e8] },
  glitter: { count: 7, speed: 280, gravity: 500, seconds: 0.5, size: 0.7, tints: [0xffd84d, 0xf7b267] },
  confetti: {
    count: 60,
    speed: 700,
    gravity: 600,
    seconds: 2.4,
    size: 0.9,
    tints: [0xee6f5b, 0xffd84d, 0x7db6e8, 0xb79be0],
  },
};

export function createSparks(layer: Container) {
  const texture = puff();
  const sparks = Array.from({ length: 80 }, () => {
    const sprite = layer.addChild(new Sprite({ texture, scale: 0 }));
    return { sprite, kind: KINDS.dust, vx: 0, vy: 0, life: 0 };
  });
  let next = 0;

  return {
    burst(name: keyof typeof KINDS, { x, y }: Spot) {
      const kind = KINDS[name];
      for (let i = 0; i < kind.count; i++) {
        const spark = sparks[next++ % sparks.length];
        const [angle, speed] = [Math.PI * Math.random(), kind.speed * (0.4 + 0.6 * Math.random())];
        Object.assign(spark, { kind, life: 1, vx: speed * Math.cos(angle), vy: -speed * Math.sin(angle) });
        spark.sprite.position.set(x, y);
        spark.sprite.tint = kind.tints[i % kind.tints.length];
      }
    },
    advance(seconds: number) {
      for (const spark of sparks) {
        if (spark.life === 0) continue;
        const { sprite, kind } = spark;
        spark.life = Math.max(0, spark.life - seconds / kind.seconds);
        spark.vy += kind.gravity * seconds;
        sprite.x += spark.vx * seconds;
        sprite.y += spark.vy * seconds;
        sprite.scale.set(kind.size * Math.sqrt(spark.life));
      }
    },
  };
}
