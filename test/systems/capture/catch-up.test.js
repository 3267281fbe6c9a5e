import { expect, test } from 'vitest';
import { starterMotion } from '../../../src/motion/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { doodleModel } from '../../support/doodles.js';
import { drawnSteps, gapBetween, onDisplay } from '../../support/latency.js';

const DISPLAYS = [
  { hertz: 60 },
  { hertz: 60, phase: 0.4 },
  { hertz: 59.94 },
  { hertz: 144 },
  { hertz: 30 },
  { hertz: 60, pace: 0.5 },
  { hertz: 144, pace: 0.1 },
];

test.each(DISPLAYS)("a clean source's result is drawn whole in the next frame: %o", (display) => {
  for (const { first } of drawnSteps(display)) expect(first).toBeCloseTo(1, 2);
});

test.each(DISPLAYS)("a noisy source's result begins to show in the next frame: %o", (display) => {
  for (const { first, half } of drawnSteps({ ...display, noisy: true })) {
    expect(first).toBeGreaterThan(0.05);
    expect(half / display.hertz).toBeLessThan(0.04);
  }
});

test('of several results in one frame, only the newest is ever drawn', () => {
  const [busy, calm] = [onDisplay({ hertz: 144 }), onDisplay({ hertz: 144 })];
  for (const i of range(100)) {
    for (const stale of [170, 5]) if (i > 0) busy.show(stale);
    for (const each of [busy, calm]) each.show(40 + i / 2);
    expect(busy.frame()).toEqual(calm.frame());
  }
});

test('a take has the same frames on any display', () => {
  const [slow, fast] = [60, 240].map((hertz) => {
    const { performance, show, frame } = onDisplay({ hertz, noisy: true });
    performance.record();
    for (const i of range(60)) {
      show(60 + 40 * Math.sin(i / 8));
      for (const _ of range(hertz / 30)) frame();
    }
    return performance.keep().clip;
  });
  expect([slow.frameCount, fast.frameCount]).toEqual([120, 120]);
  const turnsOf = ({ channels }) => channels.flatMap(({ rotation = [] }) => [...rotation]);
  const others = turnsOf(fast);
  expect(Math.max(...turnsOf(slow).map((part, i) => Math.abs(part - others[i])))).toBeLessThan(0.02);
});

test('the tracks and springs under a performer who is not there are drawn as they are without one', () => {
  const [performed, alone] = [onDisplay({ hertz: 144 }), onDisplay({ hertz: 144 })];
  alone.performance.end();
  for (const { puppet } of [performed, alone]) {
    puppet.play(starterMotion('jump', puppet));
    puppet.setDynamics({ spring: 1, squash: 1 });
  }
  for (const _ of range(200)) expect(gapBetween(performed.frame(), alone.frame())).toBeLessThan(0.01);
});

test('what rides on a performed limb keeps up with it', () => {
  const { stage, puppet, show, frame } = onDisplay({ hertz: 144 });
  show(40);
  for (const _ of range(144)) frame();
  const rider = stage.add(doodleModel('snake'));
  const hand = puppet
    .joints()
    .filter(({ name }) => name.startsWith('arm'))
    .reduce((a, b) => (a.position[0] < b.position[0] ? a : b));
  rider.attach(puppet, hand.name);
  const apart = () =>
    gapBetween(rider.joints()[0].position, puppet.joints().find(({ name }) => name === hand.name).position);
  const held = apart();
  for (const i of range(12)) {
    show(60 + 8 * i);
    frame();
    expect(apart()).toBeCloseTo(held, 1);
  }
});
