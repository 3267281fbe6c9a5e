// A small stage with one of everything that a project can hold.
import { createStage, modelFromSkeleton, modelFromStrokes } from '../../../../src/index.ts';
import { starterMotion } from '../../../../src/motion/index.ts';
import { atTimes } from '../../../support/measure.js';
import { bodyPose } from '../../../support/performers.js';
import { personClip, walk } from '../../../support/person.js';
import { endToEnd, fork, line, swing } from '../../../support/skeletons.js';
import { madeUpBody } from '../../../support/sources.js';

export function fullStage() {
  const stage = createStage();
  const worm = stage.add(
    modelFromStrokes([
      [
        [0, 0],
        [100, 40],
        [200, 0],
        [300, 40],
      ],
    ]),
  );
  const [, bone] = worm.joints();
  const picture = { width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 128) };
  stage.add({ ...worm.model, parts: worm.model.parts.map((part) => ({ ...part, paint: { ...part.paint, picture } })) });
  worm.play(starterMotion('slither', worm), { travel: false, start: -0.3 });
  worm.bend(bone.name, 0.4);
  worm.setLimits(bone.name, [-0.2, 0.3]);

  const figure = stage.add(modelFromSkeleton(fork()));
  figure.play(personClip(walk), { weight: 0.7 });
  const body = madeUpBody();
  const live = figure.perform(body);
  for (const reach of [60, 120]) {
    live.record();
    for (let tick = 0; tick < 40; tick++) {
      body.show(bodyPose({ left: (reach * tick) / 40 }));
      stage.advance(1 / 60);
    }
    live.keep({ name: `<b>"take" ${reach}</b>` });
  }
  live.end();

  // Hung by its tip, a part keeps its tracks in a mix.
  const [source, tail] = [line('s', 2), line('t', 3)];
  const part = stage.add(modelFromSkeleton(tail));
  part.play(swing(source, { s1: 30, s2: 80 }), {
    mapping: [{ ...endToEnd(source, tail)[0], reverse: true, phase: 0.2 }],
  });
  figure.merge(part, { joint: 't3', onto: 'root', layer: 'behind' });
  figure.copy({ mirror: true }).sever('leftElbow');
  stage.seek(1.25);
  return stage;
}

/** Each puppet's joints and a few of its vertices, at a few times. */
export const posesOf = (stage) =>
  atTimes(stage, [0, 0.4, 1.25, 7.7], () =>
    stage.puppets.map((puppet) => [
      ...puppet.joints().flatMap(({ position }) => position),
      ...puppet.mesh().positions.subarray(0, 9),
    ]),
  );
