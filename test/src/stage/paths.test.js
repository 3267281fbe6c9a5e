import { describe, expect, test } from 'vitest';
import { openStage, readAsset, saveStage, writeGlb } from '../../../src/formats/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { stateOf } from '../../../src/stage/puppet.ts';
import { doodleModel, limbsWithRole, stagedDoodle } from '../../support/doodles.js';

const near = (values, digits = 2) => values.map((value) => expect.closeTo(value, digits));
const rootOf = (puppet) => puppet.joints()[0].position.slice(0, 2);

/** It goes 300 to the right and 400 down, from second 1 to second 3. */
function walker(options) {
  const { stage, puppet } = stagedDoodle('biped');
  const [x, y] = rootOf(puppet);
  const track = puppet.followPath(
    [
      [x, y],
      [x + 30, y + 40],
      [x + 300, y + 400],
    ],
    { start: 1, seconds: 2, ...options },
  );
  const wayAt = (time, who = puppet) => {
    stage.seek(time);
    return [rootOf(who)[0] - x, rootOf(who)[1] - y];
  };
  return { stage, puppet, track, wayAt, x, y };
}

describe('a puppet on a path', () => {
  test('waits, goes at an even speed, and stays at the end', () => {
    const { wayAt } = walker();
    expect([0, 1.5, 2, 9].flatMap((time) => wayAt(time))).toEqual(near([0, 0, 75, 100, 150, 200, 300, 400]));
  });

  test('turns by the slope only if asked to', () => {
    const { puppet, track, wayAt } = walker();
    const heading = () => {
      const [root, tip] = [rootOf(puppet), puppet.joints().at(-1).position];
      return Math.atan2(tip[1] - root[1], tip[0] - root[0]);
    };
    wayAt(2);
    const upright = heading();
    track.setPath({ turns: true });
    expect([Math.cos(heading() - upright), Math.sin(heading() - upright)]).toEqual(near([0.6, 0.8], 4));
  });

  test('is moved, stretched and reversed with its track, and each is undone', () => {
    const { stage, track, wayAt } = walker();
    track.move(1);
    track.stretch(2);
    expect(wayAt(3)).toEqual(near([75, 100]));
    track.reverse();
    expect(wayAt(3)).toEqual(near([225, 300]));
    for (const _ of [1, 2, 3]) stage.undo();
    expect(wayAt(2)).toEqual(near([150, 200]));
    stage.undo();
    expect(wayAt(2)).toEqual(near([0, 0]));
  });

  test('goes round a closed one for ever, and other keys stay off that loop', () => {
    const { puppet, track, wayAt } = walker();
    track.setPath({ closed: true });
    expect(wayAt(20.3)).toEqual(near(wayAt(2.3)));
    expect(Math.hypot(...wayAt(2.3))).toBeGreaterThan(100);
    puppet.curve('opacity').set(0.5, { time: 9 });
    expect(track.seconds).toBeCloseTo(2);
  });

  test('changes to a later path when that begins', () => {
    const { puppet, wayAt, x, y } = walker();
    puppet.followPath(
      [
        [x + 300, y + 400],
        [x + 500, y + 400],
      ],
      { start: 5, seconds: 1 },
    );
    expect([2, 4, 5.5].flatMap((time) => wayAt(time))).toEqual(near([150, 200, 300, 400, 400, 400]));
  });

  test('takes it along when moved or mirrored, and keeps it through a cut and a merge', () => {
    const { stage, puppet, track, wayAt, x, y } = walker();
    puppet.move([10, 0]);
    expect(track.path.points.at(-1)).toEqual(near([x + 310, y + 400]));
    expect(wayAt(2, puppet.copy({ mirror: true }))).toEqual(near([-140, 200]));
    const [{ path }] = limbsWithRole(puppet, 'arm');
    const [shoulder, first] = path.map((joint) => puppet.joints()[joint].name);
    const arm = puppet.sever(first);
    expect(wayAt(3, arm)).toEqual(near(wayAt(2, arm)));
    puppet.merge(arm, { joint: arm.joints()[0].name, onto: shoulder });
    expect(wayAt(3)).toEqual(near([310, 400]));
    expect(stage.puppets).toHaveLength(2);
  });

  test('is saved, and baked into a GLB', async () => {
    const { stage, puppet, x, y } = walker({ turns: true });
    const opened = await openStage(await saveStage(stage));
    opened.seek(2);
    expect(rootOf(opened.puppets[0])).toEqual(near([x + 150, y + 200]));
    expect(opened.puppets[0].tracks[0].path.turns).toBe(true);
    const { translation } = (await readAsset(await writeGlb(puppet), 'walker.glb')).clips[0].channels[0];
    expect((translation.at(-2) - translation[1]) / (translation.at(-3) - translation[0])).toBeCloseTo(4 / 3, 3);
  });

  test.each([
    [[[0, 0]], {}, /points/],
    [
      [
        [0, 0],
        [Number.NaN, 1],
      ],
      {},
      /points\[1\]/,
    ],
    [
      [
        [0, 0],
        [1, 1],
      ],
      { seconds: 0 },
      /seconds/,
    ],
    [
      [
        [0, 0],
        [1, 1],
      ],
      { closed: 1 },
      /closed/,
    ],
  ])('refuses %j with %j', (points, options, message) => {
    const { puppet } = stagedDoodle('biped');
    expect(() => puppet.followPath(points, options)).toThrow(message);
    expect(puppet.tracks).toEqual([]);
  });
});

describe('a prop', () => {
  const span = (puppet) => {
    const { positions } = puppet.mesh();
    return [30, 90, 300].map((at) => Math.hypot(positions[at] - positions[0], positions[at + 1] - positions[1]));
  };

  test('looks as the bent creature did, loses its motion, and keeps its path', () => {
    const { stage, puppet, wayAt } = walker();
    puppet.turn(0.7, { limb: puppet.joints()[limbsWithRole(puppet, 'arm')[0].path[1]].name });
    wayAt(2);
    const before = [...puppet.mesh().positions];
    puppet.play(starterMotion('dance', puppet));
    const creature = stateOf(puppet);
    puppet.makeProp();
    expect(puppet.tracks.map(({ clip }) => clip.name)).toEqual(['Path']);
    expect(Math.max(...puppet.mesh().positions.map((value, i) => Math.abs(value - before[i])))).toBeLessThan(0.01);
    stage.undo();
    expect(stateOf(puppet)).toBe(creature);
  });

  test('stays stiff under any motion, and turns by its keys', () => {
    const { stage, puppet } = stagedDoodle('biped');
    const dance = starterMotion('dance', puppet);
    puppet.makeProp();
    const still = span(puppet);
    puppet.play(dance);
    puppet.curve('turn').set(1);
    stage.seek(0.4);
    expect(span(puppet)).toEqual(near(still));
  });

  test('is still one when moved, copied, cut and saved', async () => {
    const { stage, puppet } = stagedDoodle('biped');
    puppet.makeProp('front');
    puppet.move([5, 5]);
    puppet.scale(1.5);
    puppet.copy({ mirror: true });
    const [x, y] = rootOf(puppet);
    expect(puppet.cut([x - 999, y + 20], [x + 999, y + 20]).length).toBeGreaterThan(1);
    const { puppets } = await openStage(await saveStage(stage));
    expect(new Set(puppets.map(({ model }) => model.prop))).toEqual(new Set(['front']));
    expect(doodleModel('biped').prop).toBeUndefined();
    expect(() => puppet.makeProp('sideways')).toThrow(/layer/);
  });
});
