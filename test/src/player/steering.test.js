import { describe, expect, it } from 'vitest';
import { platformerController } from '../../../src/index.ts';
import { doodleModel } from '../../support/doodles.js';
import { barePlayer, playFor } from '../../support/players.js';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('feet on uneven ground', () => {
  for (const name of ['biped', 'quadruped', 'stickFigure'])
    it.each([
      [0.35, 'right'],
      [-0.35, 'right'],
      [0.35, 'left'],
    ])(`a walking ${name} is as high above a slope of %s as above a floor, facing %s`, (slope, facing) => {
      const [level, sloped] = [0, 1].map(() =>
        Object.assign(barePlayer(name, { height: 100, motion: 'walk' }), { facing }),
      );
      const ground = (x) => 300 + slope * (x - 1000);
      sloped.moveTo(1000, 300);
      sloped.ground = ground;
      for (const player of [level, sloped]) playFor(player, 0.5);
      let [worst, needed] = [0, 0];
      playFor(sloped, 2, 60, () => {
        level.advance(1 / 60);
        for (const foot of ['foot', 'otherFoot']) {
          const { x, y } = sloped.joint(foot);
          worst = Math.max(worst, Math.abs(y - ground(x) - level.joint(foot).y));
          needed = Math.max(needed, Math.abs(ground(x) - 300));
        }
      });
      expect(needed).toBeGreaterThan(5);
      expect(worst).toBeLessThan(0.5);
    });

  it('lays a snake along the slope', () => {
    const [level, sloped] = [0, 1].map(() => barePlayer('snake', { height: 40 }));
    sloped.ground = (x) => 0.3 * x;
    const headingOf = (player) => {
      playFor(player, 1);
      const [head, tail] = [player.joint('head'), player.joint('tail')];
      return Math.atan((head.y - tail.y) / (head.x - tail.x));
    };
    expect(headingOf(sloped) - headingOf(level)).toBeCloseTo(Math.atan(0.3), 1);
  });

  it.each(['snake', 'quadruped'])('has a %s on the slope again in the tick after a flip', (name) => {
    const [flipped, settled] = [0, 1].map(() =>
      Object.assign(barePlayer(name, { height: 60 }), { ground: (x) => 0.3 * x }),
    );
    const other = flipped.facing === 'left' ? 'right' : 'left';
    settled.facing = other;
    for (const player of [flipped, settled]) playFor(player, 1);
    flipped.facing = other;
    for (const player of [flipped, settled]) playFor(player, 2 / 60);
    expect(apart(flipped.joint('head'), settled.joint('head'))).toBeLessThan(0.01);
  });

  it('reaches neither into a pit nor for the ground under a jump', () => {
    for (const [ground, grounded] of [
      [() => 500, true],
      [() => undefined, true],
      [() => Number.NaN, true],
      [() => 10, false],
    ]) {
      const [plain, steered] = [0, 1].map(() =>
        barePlayer('biped', { height: 100, controller: platformerController() }),
      );
      steered.ground = ground;
      for (const player of [plain, steered]) {
        player.controls.set('grounded', grounded);
        playFor(player, 1);
      }
      expect(apart(plain.joint('foot'), steered.joint('foot'))).toBeLessThan(0.01);
    }
  });
});

describe('goals', () => {
  it.each(['right', 'left'])('a hand follows a moving point, and eases there and back, facing %s', (facing) => {
    const [free, player] = [0, 1].map(() => Object.assign(barePlayer('stickFigure', { height: 200 }), { facing }));
    const shoulder = player.capsules().find(({ role, to }) => role === 'arm' && to.x * player.joint('hand').x > 0).from;
    const target = { x: shoulder.x + 0.5 * (player.joint('hand').x - shoulder.x), y: shoulder.y - 25 };
    let [last, longest] = [player.joint('hand'), 0];
    const watch = () => {
      free.advance(1 / 60);
      longest = Math.max(longest, apart(last, player.joint('hand')));
      last = player.joint('hand');
    };
    const way = apart(last, target);
    player.reach('hand', target);
    playFor(player, 0.5, 60, watch);
    target.y += 5;
    playFor(player, 0.1, 60, watch);
    expect(apart(player.joint('hand'), target)).toBeLessThan(1);
    player.reach('hand', undefined);
    playFor(player, 0.5, 60, watch);
    expect(apart(player.joint('hand'), free.joint('hand'))).toBeLessThan(1e-3);
    expect(longest).toBeLessThan(way / 4);
  });

  it('an arm points at a far target, also on the next body', () => {
    const player = barePlayer('stickFigure', { height: 100, motion: 'walk' });
    player.aim('hand', { x: 10_000, y: -10_000 });
    for (const next of ['biped', 'stickFigure']) {
      playFor(player, 0.5);
      expect(player.joint('hand').rotation).toBeCloseTo(-Math.PI / 4, 1);
      player.setBody(doodleModel(next));
    }
  });

  it.each(['right', 'left'])('a dog that faces %s lifts its head and its eyes to a bird', (facing) => {
    const [plain, looking] = [0, 1].map(() => Object.assign(barePlayer('quadruped', { height: 100 }), { facing }));
    const ahead = facing === 'right' ? 1 : -1;
    looking.lookAt({ x: 300 * ahead, y: -600 });
    for (const player of [plain, looking]) playFor(player, 0.5);
    expect(ahead * Math.sin(looking.joint('head').rotation - plain.joint('head').rotation)).toBeLessThan(-0.25);
    const [puppet] = looking.world.puppets;
    expect(looking.world.components.Steering.gaze[3 * puppet + 1]).toBeLessThan(-0.7);
  });
});
