// Random stacks of effects on random doodles, under random edits.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { doodles } from '../../../../assets/doodles.ts';
import { openStage, saveStage } from '../../../../src/formats/index.ts';
import { EFFECT_KINDS } from '../../../../src/stage/effects/kinds.ts';
import { pick } from '../../../support/arbitraries.js';
import { stagedDoodle } from '../../../support/doodles.js';
import { atTimes, errorOf, expectNear, positionOf, positionsOf } from '../../../support/measure.js';
import { jumpingJacks, personClip, standing, walk } from '../../../support/person.js';
import { knifeAcross } from '../../../support/sound.js';

const CLIPS = [walk, jumpingJacks, standing].map((move) => personClip(move));
const EDITS = [
  (puppet, bone) => puppet.cut(...knifeAcross(puppet, bone, 0.5, 60)),
  (puppet, bone) => puppet.lengthen(bone, 1.6),
  (puppet, bone) => puppet.bend(bone, 0.7),
  (puppet, bone) => puppet.insertJoint(bone, 0.5),
  (puppet, bone) => puppet.removeJoint(bone),
  (puppet, bone) => puppet.merge(puppet.copy({ mirror: true }), { joint: bone, onto: bone, layer: 'front' }),
  (puppet) => puppet.mirror(),
];
const film = (stage) => atTimes(stage, [0.13, 0.77, 3.9], () => stage.puppets.map(positionsOf));

test('effects survive every edit, undo and saving', async () => {
  const [some, names] = [fc.nat(999), fc.constantFrom(...Object.keys(doodles))];
  const stacks = fc.array(fc.constantFrom(...EFFECT_KINDS), { minLength: 2, maxLength: 4 });
  const runs = fc.array(fc.tuple(some, some), { minLength: 2, maxLength: 4 });
  const holds = fc.asyncProperty(names, some, stacks, runs, async (name, n, kinds, edits) => {
    const { stage, puppet } = stagedDoodle(name);
    const boneOf = (index) => pick(puppet.joints().slice(1), index).name;
    const joint = boneOf(n);
    const settings = {
      poses: [{ joint, time: 0.3, angle: 1 }],
      targets: [{ joint, from: 0.2, to: 0.4, position: positionOf(puppet, joint) }],
      keys: [{ from: 0.3, to: 0.6 }],
    };
    const track = puppet.play(pick(CLIPS, n));
    track.setEffects(kinds.map((kind) => ({ kind, ...settings })));
    const before = film(stage);

    const gesture = stage.beginGesture();
    for (const [edit, bone] of edits) {
      const refusal = errorOf(() => pick(EDITS, edit)(puppet, boneOf(bone)));
      expect(refusal?.name ?? 'AniMeshError').toBe('AniMeshError');
      expect(film(stage).flat(3).every(Number.isFinite)).toBe(true);
    }
    expectNear(film(await openStage(await saveStage(stage))), film(stage), 0.01);
    gesture.cancel();
    expect(film(stage)).toEqual(before);
    expect(track.recorded()).toBe(pick(CLIPS, n));
  });
  await fc.assert(holds, { seed: 7, numRuns: 25, endOnFailure: true });
});
