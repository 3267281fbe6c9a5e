import { getAllEntities } from 'bitecs';
import { beforeAll, describe, expect, it } from 'vitest';
import { layOut } from '../../../src/kiosk/show/layout.ts';
import { actsOf } from '../../../src/kiosk/show/parade/company.ts';
import { createParade } from '../../../src/kiosk/show/parade/parade.ts';
import { createPlaces, deckOf } from '../../../src/kiosk/show/parade/places.ts';
import { createRota } from '../../../src/kiosk/show/parade/rota.ts';
import { coreOf } from '../../../src/stage/stage.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { fakeKeeper, fileOf, stageOf } from './support.js';

const DANCER = ['biped', 'dance', [960, 930]];
const files = {};
beforeAll(async () => {
  files.dancer = await fileOf(DANCER);
  files.runner = await fileOf(['stickFigure', 'run', [400, 930]]);
  files.friends = await fileOf(['biped', 'wave', [200, 930]], ['snake', 'idle', [1700, 930]]);
});

function open(paradeSize, ...gallery) {
  const keeper = fakeKeeper({ paradeSize });
  for (const bytes of gallery) keeper.add(bytes);
  const sounds = [];
  const parade = createParade(layOut(1920, 1080), keeper, { burst() {}, sound: (name) => sounds.push(name) }, 0);
  const { company } = parade;
  async function play(seconds, step = 0.05, each = () => {}) {
    for (let left = Math.round(seconds / step); left > 0; left--) {
      parade.step(step);
      await undefined;
      each();
    }
  }
  const boxOf = ({ members }) =>
    boxOfVertices(...members.map(({ id }) => company.stage.puppets.find((one) => one.id === id).mesh().positions));
  const keys = () => actsOf(company).map(({ routine }) => routine.key);
  const placeOf = (key) => company.places.find(({ act }) => act?.routine.key === key);
  return { ...parade, keeper, sounds, play, boxOf, keys, placeOf, stage: company.stage };
}

describe('the rota', () => {
  it('gives all of thousands a turn, and the ten newest half of the turns', () => {
    const gallery = Array.from({ length: 3000 }, (_, id) => ({ id }));
    const next = createRota(0.4);
    const turns = Array.from({ length: 6000 }, () => next(gallery, () => true).id);
    expect(new Set(turns).size).toBe(3000);
    expect(turns.filter((id) => id >= 2990)).toHaveLength(3010);
    expect(next([], () => true)).toBeUndefined();
    expect(next(gallery, () => false)).toBeUndefined();
  });
});

describe('the places', () => {
  it.each([
    [1920, 1080],
    [1080, 1920],
    [500, 500],
    [3840, 600],
  ])('are as many as asked for, and a whole width apart at %d by %d', (...size) => {
    for (let count = 1; count <= 30; count++) {
      const places = createPlaces(layOut(...size), count);
      expect(places).toHaveLength(count);
      for (const [i, { lane, x }] of places.entries())
        if (places[i + 1]?.lane === lane) expect(Math.abs(places[i + 1].x - x)).toBeGreaterThan(lane.width - 1e-6);
    }
  });
});

describe('the parade', () => {
  it('keeps a runner and two far friends on their vehicles, fitted, as they go by', async () => {
    const { play, placeOf, boxOf, stage } = open(3, files.runner, files.friends);
    await play(4);
    for (const key of ['kept-0', 'kept-1']) {
      const place = placeOf(key);
      const from = place.rolled;
      let touches = 0;
      await play(10, 0.5, () => {
        const { left, right, top, bottom } = boxOf(place.act);
        const { width, height } = place.lane;
        expect(Math.max(place.x - left, right - place.x)).toBeLessThan(0.55 * width);
        expect(Math.max((right - left) / width, (bottom - top) / height)).toBeGreaterThan(0.7);
        const gap = (deckOf(place, stage.time) - bottom) / height;
        expect(gap).toBeGreaterThan(-0.01);
        touches += Number(gap < 0.02);
      });
      expect(touches).toBeGreaterThan(4);
      expect(place.rolled - from).toBeCloseTo(10 * place.lane.speed);
    }
  });

  it('gives everyone a turn, and nothing of its stage grows', async () => {
    const { play, keys, stage } = open(3, ...Array(14).fill(files.dancer));
    const seen = new Set();
    const census = () =>
      [stage.world, stage.world.skeletons].flatMap((all) => [getAllEntities(all).length, all.capacity]);
    await play(200, 2);
    const before = census();
    await play(900, 2, () => {
      for (const key of keys()) seen.add(key);
      expect(new Set(keys()).size).toBe(3);
      expect(stage.puppets).toHaveLength(3);
    });
    expect(seen.size).toBe(14);
    expect(census()).toEqual(before);
    expect(coreOf(stage).handles.size).toBe(3);
    expect(stage.canUndo).toBe(false);
  });

  it('drops a removed creature at once, shows none that waits, and is never empty', async () => {
    const { play, keys, keeper, step, stage } = open(1, files.dancer);
    expect(stage.puppets).toHaveLength(1);
    keeper.add(files.dancer, false);
    await play(200, 2);
    expect(keys()).toEqual(['kept-0']);
    keeper.remove('kept-0');
    step(1 / 60);
    expect(keys()).toEqual([expect.any(Number)]);
    await play(100, 2, () => expect(keys()).toEqual([expect.any(Number)]));
  });

  it('sets aside what is cut short or holds no creature, and goes on with the rest', async () => {
    const { play, keys, keeper } = open(2, files.dancer.slice(0, 900), files.dancer, await fileOf());
    await play(120, 1);
    expect(keeper.asides.toSorted()).toEqual(['kept-0', 'kept-2']);
    expect(keys()).toContain('kept-1');
  });

  it('fills up with house creatures while the store does not answer', async () => {
    const { play, keys, keeper } = open(3);
    keeper.load = () => new Promise(() => {});
    keeper.add(files.dancer);
    await play(6);
    expect(keys()).toHaveLength(3);
  });

  it('takes a new creature over in the very pose, and lands it on the road through a resize', async () => {
    const { play, keeper, welcome, boxOf, company, placeOf, keys } = open(2);
    await play(5);
    const visitor = stageOf(DANCER);
    visitor.seek(0.7);
    welcome(keeper.add(files.dancer), files.dancer, 0.7);
    const [was, is] = [boxOfVertices(visitor.puppets[0].mesh().positions), boxOf(company.entrances[0].act)];
    for (const side of Object.keys(was)) expect(Math.abs(is[side] - was[side])).toBeLessThan(12);
    await play(1);
    company.layout = layOut(1080, 1920);
    await play(2, 0.05, () => expect(keys().length).toBeLessThanOrEqual(2));
    expect(placeOf('kept-0').lane.way).toBe('road');
    expect(keys().filter((key) => key === 'kept-0')).toHaveLength(1);
  });

  it('lets one that waits for approval bow and leave', async () => {
    const { play, keeper, welcome, keys } = open(1);
    welcome(keeper.add(files.dancer, false), files.dancer);
    await play(1);
    expect(keys()).toContain('kept-0');
    await play(4);
    expect(keys()).not.toContain('kept-0');
  });

  it('jumps at a poke, and waves back', async () => {
    const { play, poke, greet, company, boxOf, sounds, stage } = open(1);
    await play(1);
    const [place] = company.places;
    expect(poke([place.x, 100])).toBe(false);
    expect(poke([place.x, place.lane.ground - 150])).toBe(true);
    await play(0.55);
    expect(place.lane.ground - boxOf(place.act).bottom).toBeGreaterThan(200);
    await play(1);
    greet(place.x);
    await play(0.8);
    const joints = stage.puppets[0].joints().filter(({ name }) => name.startsWith('arm'));
    const [x, y] = joints.reduce((a, b) => (a.position[1] < b.position[1] ? a : b)).position;
    expect(x).toBeGreaterThan(place.x);
    expect(y).toBeLessThan(stage.puppets[0].joints()[0].position[1] - 40);
    expect(sounds).toEqual(['boing', 'yoohoo']);
  });
});
