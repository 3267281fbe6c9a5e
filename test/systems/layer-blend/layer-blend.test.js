import { test } from 'vitest';
import { expectNear, headingOf, positionOf } from '../../support/measure.js';
import { clipOf, endToEnd, fork, line, staged, swing } from '../../support/skeletons.js';

const ARMS = { left: ['chest', 'leftHand'], right: ['chest', 'rightHand'] };

/** The turns of the two hands under tracks that each swing one arm. */
function hands(tracks, liveliness = 1) {
  const { stage, puppet } = staged(fork());
  for (const [arm, degrees, options] of tracks)
    puppet.play(swing(line('s', 1), { s1: degrees }), {
      mapping: [{ from: ['s0', 's1'], to: ARMS[arm] }],
      loop: false,
      ...options,
    });
  puppet.liveliness = liveliness;
  stage.seek(1);
  return [((headingOf(puppet, 'leftHand') + 360) % 360) - 180, headingOf(puppet, 'rightHand')];
}

// biome-ignore format: a row for each case
test.each([
  ['a weight scales the turn', [['right', 80, { weight: 0.25 }]], [0, 20]],
  ['a weight above one exaggerates', [['right', 40, { weight: 2 }]], [0, 80]],
  ['a negative weight reverses', [['right', 40, { weight: -1 }]], [0, -40]],
  ['the later track wins', [['right', 80], ['right', -30]], [0, -30]],
  ['a track can go under another', [['right', 80], ['right', -30, { layer: 0 }]], [0, 80]],
  ['the later track blends by its weight', [['right', 80], ['right', -40, { weight: 0.25 }]], [0, 50]],
  ['a track of no weight does nothing', [['right', 80], ['right', -40, { weight: 0 }]], [0, 80]],
  ['a track leaves the bones that it does not map', [['left', 30], ['right', -40]], [30, -40]],
])('%s', (_, tracks, expected) => expectNear(hands(tracks), expected));

test('liveliness scales every track', () => {
  expectNear(
    hands(
      [
        ['left', 30],
        ['right', -40],
      ],
      0.5,
    ),
    [15, -20],
  );
});

test("an offset reshapes the rest pose first, and the turn applies after, in the puppet's axes", () => {
  const source = line('s', 1);
  const { stage, puppet } = staged(line('t', 1));
  const clip = clipOf(source, 1, (t) => [
    [0, 0, 0],
    [Math.cos(t), 0, Math.sin(t)],
  ]);
  puppet.play(clip, { mapping: endToEnd(source, line('t', 1)), loop: false });
  puppet.bend('t1', Math.PI / 2);
  stage.seek(1);
  // Bent to hang down, the bone lies on the axis of the turn.
  expectNear(positionOf(puppet, 't1'), [0, 120, 0]);
});
