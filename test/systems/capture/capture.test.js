import { expect, test } from 'vitest';
import { range } from '../../../systems/kinematics/scalar.ts';
import { expectNear, headingOf, headingsOf, largestStep } from '../../support/measure.js';
import { endToEnd, line, staged, turned } from '../../support/skeletons.js';
import { madeUpSource } from '../../support/sources.js';

const joints = line('s', 2);
const at = (degrees) => turned(joints, { s1: degrees });

function performed(traits) {
  const { stage, puppet } = staged(line('t', 2));
  const source = madeUpSource(joints, traits);
  puppet.perform(source, { mapping: endToEnd(joints, line('t', 2)) });
  /** The tip's heading after each of so many ticks. */
  const run = (ticks, poseAt, presence) =>
    range(ticks).map((tick) => {
      source.show(poseAt(tick), presence);
      stage.advance(1 / 60);
      return headingOf(puppet, 't2');
    });
  return { stage, puppet, source, run };
}

test('a clean source shows in the same tick', () => {
  expectNear(
    performed().run(3, (tick) => at(20 * tick + 5)),
    [5, 25, 45],
  );
});

test('a noisy source loses its jitter', () => {
  const headings = performed({ noisy: true }).run(120, (tick) => at(30 + (tick % 2 ? 0.25 : -0.25)));
  expect(largestStep(headings.slice(60))).toBeLessThan(0.2);
  expectNear(headings.at(-1), 30, 0.5);
});

test('a noisy source keeps up with a fast move', () => {
  const { run } = performed({ noisy: true });
  run(30, () => at(0));
  expect(run(20, (tick) => at(6 * (tick + 1))).at(-1)).toBeGreaterThan(100);
});

test('someone who comes and goes fades in and out', () => {
  const { run } = performed({ noisy: true });
  const headings = [...run(5, () => null), ...run(40, () => at(90)), ...run(40, () => null)];
  expectNear([headings[4], headings[44], headings.at(-1)], [0, 90, 0]);
  expect(largestStep(headings)).toBeLessThan(15);
});

test('a joint that is out of view lets go of its bone alone', () => {
  const { puppet, run } = performed({ noisy: true });
  run(60, () => turned(joints, { s1: 30, s2: 100 }), [1, 1, 0]);
  expectNear(headingsOf(puppet), [30, 30]);
});

const withTip = (tip) => [...at(70).slice(0, 2), tip];
test.each([
  ['NaN', withTip([Number.NaN, 0, 0])],
  ['infinity', withTip([0, Infinity, 0])],
  ['a number past single precision', withTip([1e39, -1e39, 0])],
  ['a point without depth', withTip([1, 2])],
  ['too few joints', at(70).slice(0, 2)],
  ['a presence of NaN', at(70), [1, Number.NaN, 1]],
])('a frame with %s is dropped, and does no lasting harm', (_, positions, presence) => {
  for (const noisy of [false, true]) {
    const { run } = performed({ noisy });
    expectNear(
      run(1, () => positions, presence),
      [0],
    );
    run(30, () => at(30));
    expectNear(
      run(2, () => positions, presence),
      [30, 30],
    );
    expectNear(run(120, () => at(-20)).at(-1), -20);
  }
});

test('a frame that breaks in place does no lasting harm either', () => {
  const { stage, source, run } = performed({ noisy: true });
  run(30, () => at(30));
  source.latest().positions[2] = [Number.NaN, 0, 0];
  stage.advance(0.1);
  expectNear(run(120, () => at(-20)).at(-1), -20);
});
