import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { LEAST_CROWD } from '../../../components/values/simd.ts';
import { createStage, modelFromSkeleton, platformerController } from '../../../src/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { check, trees, wriggle, wriggles } from '../../support/arbitraries.js';
import { doodleModel } from '../../support/doodles.js';
import { gapBetween, positionsOf } from '../../support/measure.js';
import { clipOf, endToEnd, line, swing, turned } from '../../support/skeletons.js';
import { madeUpSource } from '../../support/sources.js';

/** In pixels, on bodies some hundreds across: the rounding of 32-bit floats. */
const ROUNDING = 0.003;

afterEach(() => vi.restoreAllMocks());

const forbidWebAssembly = () =>
  vi.spyOn(WebAssembly, 'Module').mockImplementation(
    class {
      constructor() {
        throw new WebAssembly.CompileError('The CSP forbids it');
      }
    },
  );

const [source, target] = [line('s', 2), line('t', 6)];
const mapping = endToEnd(source, target);
const filler = modelFromSkeleton(line('f', 1));

/** Runs a script on a crowded stage, and returns what it looked at, and which kernels did the work. */
function played(script) {
  const stage = createStage();
  for (const _ of range(LEAST_CROWD)) stage.add(filler);
  const looks = [];
  const done = {};
  const counted = new WeakSet();
  stage.addSystem(({ simd }) => {
    for (const [name, kernel] of simd && !counted.has(simd) ? Object.entries(simd) : []) {
      counted.add(simd);
      simd[name] = (...given) => {
        const result = kernel(...given);
        if (name === 'blendLeaves' ? result !== undefined : result) done[name] = true;
        return result;
      };
    }
  });
  const look = (puppet, ticks = 1) => {
    for (const _ of range(ticks)) {
      stage.advance(1 / 60);
      looks.push(positionsOf(puppet));
    }
    looks.push(puppet.mesh().positions);
  };
  script(stage, look);
  return { stage, looks, done: Object.keys(done) };
}

function expectAlike(script, kernels = [], tolerance = ROUNDING) {
  const fast = played(script);
  forbidWebAssembly();
  const plain = played(script);
  vi.restoreAllMocks();
  expect(plain.stage.world.simd).toBeUndefined();
  expect(fast.done).toEqual(expect.arrayContaining(['clearPose', 'poseJoints', 'placeJoints', ...kernels]));
  expect(gapBetween(fast.looks, plain.looks)).toBeLessThan(tolerance);
  return fast;
}

test('SIMD equals the plain loops on any tree, with bends, scales, masks and weights', () => {
  const weights = fc.constantFrom(0.1, 0.4, 0.5, 0.9, 1, 1.5, -0.5);
  check(25, trees('j', 14), wriggles, wriggles, weights, fc.boolean(), (joints, axes, otherAxes, weight, masked) => {
    const model = modelFromSkeleton(joints);
    const clips = [axes, otherAxes].map((each) => wriggle(joints, each));
    expectAlike(
      (stage, look) => {
        const puppet = stage.add(model);
        puppet.play(clips[0], { speed: 7 });
        const upper = puppet.play(clips[1], { start: -0.4, weight });
        if (masked) upper.setLayer({ mask: ['j1', 'j2'] });
        look(puppet, 5);
        puppet.bend('j2', 1);
        puppet.setDynamics({ spring: 1, squash: 1 });
        look(puppet, 5);
      },
      ['sampleFrames', 'blendTrack', 'skinVertices'],
      3 * ROUNDING,
    );
  });
});

test('turns that lie up to half a turn apart blend alike', () => {
  const model = modelFromSkeleton(target);
  expectAlike(
    (stage, look) => {
      const puppet = stage.add(model);
      puppet.play(swing(source, { s1: 170, s2: 100 }), { mapping });
      puppet.play(swing(source, { s1: -173, s2: 10 }), { mapping, weight: 0.3 });
      look(puppet, 70);
    },
    ['blendTrack'],
  );
});

test('chains that lag, a loop with a seam, and a mirrored copy play alike', () => {
  const model = modelFromSkeleton(target);
  const halves = [
    { from: ['s0', 's1'], to: ['t0', 't3'], phase: 0.3 },
    { from: ['s1', 's2'], to: ['t3', 't6'] },
  ];
  expectAlike(
    (stage, look) => {
      const puppet = stage.add(model);
      puppet.play(swing(source, { s1: 60, s2: 40 }), { mapping: halves, travel: true });
      puppet.play(swing(source, { s1: -30 }), { weight: 0.5 });
      look(puppet.copy({ mirror: true }), 70);
    },
    ['sampleFrames'],
  );
});

test('a controller blends its gaits and changes its states alike', () => {
  const model = doodleModel('biped');
  expectAlike(
    (stage, look) => {
      const puppet = stage.add(model);
      puppet.setController(platformerController());
      puppet.setDynamics({ spring: 1, squash: 1 });
      puppet.bend(puppet.joints()[1].name, 0.4);
      for (const speed of [0, 0.2, 0.95, 2]) {
        puppet.controls.set('speed', speed);
        look(puppet, 12);
        puppet.controls.trigger(speed < 1 ? 'wave' : 'hit');
        look(puppet, 6);
      }
    },
    ['blendLeaves', 'blendTrack', 'runSprings'],
  );
});

test('a live track, and a morphed skin, are alike', () => {
  const model = doodleModel('biped');
  expectAlike(
    (stage, look) => {
      const performer = stage.add(modelFromSkeleton(target));
      const live = madeUpSource(source);
      performer.perform(live, { mapping });
      live.show(turned(source, { s1: -30 }));
      look(performer, 30);
      const puppet = stage.add(model);
      const [x, y] = puppet.joints()[0].position;
      expect(
        puppet.sculpt('belly', [
          [x, y],
          [x + 20, y],
        ]),
      ).toBe(true);
      puppet.showMorph('belly', 0.7);
      look(puppet);
    },
    ['blendTrack', 'skinVertices'],
  );
});

test('a crowd goes on through the growth of its columns, and through a heap that fills up', () => {
  const model = modelFromSkeleton(target);
  const long = (degrees) => clipOf(source, 100, (seconds) => turned(source, { s1: degrees * Math.sin(seconds) }));
  const clips = range(5).map((i) => long(20 * (i + 1)));
  const heaps = [];
  const { stage } = expectAlike(
    (stage, look) => {
      for (const i of range(40)) {
        const puppet = stage.add(model);
        puppet.play(clips[i % clips.length], { mapping, curl: i / 40, start: -0.5 });
        look(puppet, 2);
        if (i % 3 === 0) stage.undo();
        if (!stage.world.simd) continue;
        if (heaps.at(-1)?.simd !== stage.world.simd)
          heaps.push({ simd: stage.world.simd, at: stage.world.skeletons.capacity });
      }
    },
    ['sampleFrames'],
  );
  const capacities = new Set(heaps.map(({ at }) => at));
  expect(capacities.size).toBeGreaterThan(1);
  expect(heaps.length).toBeGreaterThan(capacities.size);
  // Of 80 steps.
  expect(heaps.length).toBeLessThan(20);
  const last = stage.world.simd;
  for (const _ of range(10)) stage.advance(1 / 60);
  expect(stage.world.simd).toBe(last);
});

test('a crowd whose meshes are read now and then settles in one heap', () => {
  const stage = createStage();
  for (const i of range(3 * LEAST_CROWD)) stage.add(modelFromSkeleton(line(`bone${i}_`, 12)));
  const heaps = range(8).map(() => {
    for (const _ of range(3)) stage.advance(1 / 60);
    for (const puppet of stage.puppets) puppet.mesh();
    return stage.world.simd;
  });
  expect(heaps[1]).not.toBe(heaps[0]);
  expect(new Set(heaps.slice(1)).size).toBe(1);
});

test('a few puppets ask for no WebAssembly, and a page that forbids it is asked once', () => {
  const asked = forbidWebAssembly();
  const stage = createStage();
  for (const count of range(LEAST_CROWD + 3)) {
    expect(asked).toHaveBeenCalledTimes(count < LEAST_CROWD ? 0 : 1);
    stage.add(filler);
    stage.advance(1 / 60);
  }
});
