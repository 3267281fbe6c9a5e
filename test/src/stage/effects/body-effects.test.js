import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../../src/stage/puppet.ts';
import { mean, range } from '../../../../systems/kinematics/scalar.ts';
import { add, distance, lerp } from '../../../../systems/kinematics/vector.ts';
import { limbsWithRole, stagedDoodle } from '../../../support/doodles.js';
import {
  atTimes,
  expectNear,
  headingOf,
  positionOf,
  positionsOf,
  timesUpTo,
  wrapDegrees,
} from '../../../support/measure.js';
import { personClip, walk, wave } from '../../../support/person.js';
import { knifeAcross } from '../../../support/sound.js';

const tipsOf = (puppet, role) => limbsWithRole(puppet, role).map(({ path }) => puppet.joints()[path.at(-1)].name);

/** How fast each foot moves in the stillest fifth of these seconds, as a share of the body's speed. */
function slideOf(stage, puppet, from, seconds) {
  const times = timesUpTo(seconds, Math.round(60 * seconds)).map((time) => from + time);
  const stepsOf = (name) => {
    const way = atTimes(stage, times, () => positionOf(puppet, name));
    return way.slice(1).map((point, i) => distance(point, way[i]));
  };
  const stillest = (name) =>
    mean(
      stepsOf(name)
        .toSorted((a, b) => a - b)
        .slice(0, times.length / 5),
    );
  return Math.max(...tipsOf(puppet, 'leg').map(stillest)) / mean(stepsOf(puppet.joints()[0].name));
}

describe.each(['plantFeet', 'keepContacts'])('%s', (kind) => {
  it.each(['biped', 'quadruped'])('stops the slide of a %s, also once a leg is longer', (name) => {
    const { stage, puppet } = stagedDoodle(name);
    const track = puppet.play(personClip(walk));
    track.addEffect({ kind: 'loop', travel: true });
    const slide = () => slideOf(stage, puppet, 5 * track.seconds, 2 * track.seconds);
    const before = slide();
    track.addEffect({ kind });
    const planted = slide();
    puppet.lengthen(tipsOf(puppet, 'leg')[0], 1.35, { whole: true });
    expect(before).toBeGreaterThan(0.15);
    // What is left is the arc that a foot makes between two frames.
    expect(planted).toBeLessThan(0.05);
    expect(slide()).toBeLessThan(0.05);
  });

  it.each(['biped', 'quadruped', 'stickFigure'])('stands a %s with one long leg on the ground of that leg', (name) => {
    const { stage, puppet } = stagedDoodle(name);
    const feet = tipsOf(puppet, 'leg');
    puppet.lengthen(feet[0], 1.5, { whole: true });
    const ground = positionOf(puppet, feet[0])[1];
    const track = puppet.play(personClip(walk));
    track.setEffects([{ kind: 'loop' }, { kind }]);
    for (const foot of feet) {
      const depths = atTimes(stage, timesUpTo(track.seconds, 30), () => positionOf(puppet, foot)[1]);
      expectNear(Math.max(...depths), ground, 3);
    }
  });

  it('says so when there are no feet', () => {
    const { puppet } = stagedDoodle('snake');
    const track = puppet.play(personClip(walk));
    track.addEffect({ kind });
    expect(track.effectResults()[0].problem).toMatch(/foot/);
  });
});

function waving() {
  const { stage, puppet } = stagedDoodle('biped');
  const track = puppet.play(personClip(wave(1)));
  const hand = tipsOf(puppet, 'arm').at(-1);
  const handAt = (seconds) => atTimes(stage, [seconds], () => positionOf(puppet, hand))[0];
  const position = lerp(handAt(0.25), positionsOf(puppet)[0], 0.3);
  return { stage, puppet, track, hand, handAt, position };
}

describe('a target', () => {
  it('is met as the puppet is shown, in every round, and the rest is left', () => {
    const { track, hand, handAt, position } = waving();
    const later = handAt(1.5);
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 0.2, to: 0.4, position }] });
    expectNear(
      [0.2, 0.3, 0.4, 6.3].map(handAt),
      range(4).map(() => position),
      1,
    );
    expectNear(handAt(1.5), later, 1);
    expect(track.effectResults()[0].misses).toEqual([]);
  });

  it('is still met after the arm is bent, and over another track', () => {
    const { puppet, track, hand, handAt, position } = waving();
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 0.3, position }] });
    puppet.bend(hand, 0.6);
    expectNear(handAt(0.3), position, 1);
    puppet.play(personClip(walk), { layer: 0, travel: false });
    expectNear(handAt(0.3), position, 1);
  });

  it('leaves planted feet where they are', () => {
    const { stage, puppet, track, hand, handAt } = waving();
    const feetAt = () => atTimes(stage, [0.3], () => tipsOf(puppet, 'leg').map((name) => positionOf(puppet, name)));
    const [before, position] = [feetAt(), add(handAt(0.3), [25, 0, 0])];
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 0.3, position }] });
    expectNear([handAt(0.3), feetAt()], [position, before], 1);
  });

  it('is met within the seam of a loop, or says why not', () => {
    const { stage, puppet } = stagedDoodle('biped');
    const [hand] = tipsOf(puppet, 'arm');
    const track = puppet.play(
      personClip((seconds) => walk(0.8 * seconds)),
      { travel: false },
    );
    const handAt = (seconds) => atTimes(stage, [seconds], () => positionOf(puppet, hand))[0];
    const position = lerp(handAt(1.9), positionsOf(puppet)[0], 0.3);
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 1.9, position }] });
    expectNear(handAt(1.9), position, 1);
    expect(track.effectResults()[0].problem).toBeUndefined();
    track.setTravel(true);
    expect(track.effectResults()[0].problem).toMatch(/slides back/);
  });

  it('says when a later effect undoes it', () => {
    const { puppet, track, hand, position } = waving();
    const { parent } = puppet.joints().find(({ name }) => name === hand);
    const reach = { kind: 'constrain', targets: [{ joint: hand, from: 0.3, position }] };
    const pose = { kind: 'motionWarp', poses: [{ joint: parent, time: 0.3, angle: 1 }] };
    const problems = (...effects) => {
      track.setEffects(effects);
      return track.effectResults().flatMap(({ problem }) => problem ?? []);
    };
    expect([problems(reach, pose), problems(pose, reach)]).toEqual([[expect.stringMatching(/later effect/)], []]);
  });

  it('is met by an additive track', () => {
    const { puppet, track, hand, handAt, position } = waving();
    puppet.play(personClip(walk), { layer: 0, travel: false });
    track.setLayer({ additive: true });
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 0.3, position }] });
    expectNear(handAt(0.3), position, 1);
  });

  it('goes along when the puppet is moved, scaled and mirrored', () => {
    const { puppet, track, hand, handAt, position } = waving();
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 0.3, position }] });
    puppet.move([200, 50]);
    expectNear(handAt(0.3), add(position, [200, 50, 0]), 1);
    puppet.scale(2);
    puppet.mirror();
    const [{ targets }] = puppet.tracks[0].effects();
    const root = stateOf(puppet).model.skeleton[0].translation;
    expect(targets[0].position[0]).toBeLessThan(root[0]);
    expectNear(handAt(0.3), targets[0].position, 2);
  });

  it('that is out of reach is reported', () => {
    const { track, hand, handAt } = waving();
    track.addEffect({ kind: 'constrain', targets: [{ joint: hand, from: 0.3, position: [5000, 0, 0] }] });
    const [miss] = track.effectResults()[0].misses;
    expectNear(miss.distance, distance(handAt(0.3), [5000, 0, 0]), 1);
  });

  it('on a joint that is cut off is left out, and the part keeps its other effects', () => {
    const { stage, puppet, track, hand, position } = waving();
    track.setEffects([{ kind: 'smooth' }, { kind: 'constrain', targets: [{ joint: hand, from: 0.3, position }] }]);
    stage.seek(1);
    const [, part] = puppet.cut(...knifeAcross(puppet, hand, 0.3, 45));
    expect(track.effects()[1].targets).toEqual([]);
    expect(part.tracks[0].effects().map(({ kind }) => kind)).toEqual(['smooth']);
  });
});

describe('a posed bone', () => {
  it('has its angle at its time, and the motion goes on as it was', () => {
    const { stage, puppet, track, hand } = waving();
    const { parent } = puppet.joints().find(({ name }) => name === hand);
    const bend = () => wrapDegrees(headingOf(puppet, hand) - headingOf(puppet, parent));
    const [far] = atTimes(stage, [1.5], bend);
    track.setMuted(true);
    const atRest = bend();
    track.setMuted(false);
    track.addEffect({ kind: 'motionWarp', amount: 0.4, poses: [{ joint: hand, time: 0.5, angle: Math.PI / 3 }] });
    expectNear(atTimes(stage, [0.5, 1.5], bend), [atRest + 60, far], 0.1);
  });
});
