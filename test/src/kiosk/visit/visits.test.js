import { describe, expect, test } from 'vitest';
import { oval } from '../../../../assets/strokes.ts';
import { gap } from '../../../../src/sketch/plane/polyline.ts';
import { boxOfModel } from '../../../../systems/kinematics/box.ts';
import { flat } from '../../../../systems/kinematics/vector.ts';
import { doodleModel, liftOf, limbsWithRole } from '../../../support/doodles.js';
import { IDLE_SECONDS, openBooth, waving } from './booth.js';

const leftLift = (puppet) => liftOf(puppet, limbsWithRole(puppet, 'arm')[0]);
const rootX = (puppet) => puppet.joints()[0].position[0];
const takesOf = (puppet) => puppet.tracks.filter(({ takes }) => takes.length > 0);

function liftsOver(stage, puppet) {
  const lifts = Array.from({ length: 40 }, (_, i) => {
    stage.seek(i / 10);
    return leftLift(puppet);
  });
  return Math.max(...lifts) - Math.min(...lifts);
}

describe('stepping in', () => {
  test('a creature copies whoever steps in, within a second', async () => {
    const { stepIn, wait, scene, puppets, show, counts } = openBooth();
    expect([scene(), show.mood]).toEqual(['attract', 'attract']);
    const person = stepIn({ moves: () => ({ left: 160 }) });
    await wait(1);
    expect([scene(), show.mood, counts]).toEqual(['perform', 'visit', ['visit']]);
    expect(leftLift(puppets()[0])).toBeGreaterThan(0.5);
    person.moves = () => ({});
    await wait(1);
    expect(leftLift(puppets()[0])).toBeLessThan(0);
  });

  test('two friends get one each, on their own sides, and who stays keeps theirs', async () => {
    const { stepIn, stepOut, wait, puppets } = openBooth();
    const first = stepIn({ across: 0.7 });
    await wait(1);
    stepIn({ across: 0.3, moves: () => ({ left: 160 }) });
    await wait(1);
    const [right, left] = puppets();
    expect(boxOfModel(left.model).right).toBeLessThan(boxOfModel(right.model).left);
    expect([leftLift(left) > 0.5, leftLift(right) < 0]).toEqual([true, true]);
    stepOut(first);
    await wait(0.2);
    expect(puppets()).toEqual([left]);
    expect(Math.abs(rootX(left) - 960)).toBeLessThan(80);
  });

  test('a poke at the parade is counted and starts nothing, and any other touch starts a visit', () => {
    const { drag, scene, counts } = openBooth();
    drag([[500, 50]]);
    expect([scene(), counts]).toEqual(['attract', ['poke']]);
    drag([[500, 500]]);
    expect(scene()).toBe('perform');
  });

  test('a wave greets the parade, and not in every frame', async () => {
    const { stepIn, wait, greeted } = openBooth();
    stepIn({ across: 0.25 }).waves = true;
    await wait(2);
    expect(greeted).toEqual([480]);
  });
});

describe('the way to the parade', () => {
  test('a child who presses nothing gets there once, with their own motion, cleaned and looped', async () => {
    const { stepIn, until, wait, kept, welcomed, lastKept, scene, chimes } = openBooth();
    stepIn({ moves: waving });
    expect(await until('join')).toEqual(['attract', 'perform', 'draw', 'perform', 'record', 'join']);
    expect(chimes.slice(-4)).toEqual(['count', 'count', 'count', 'go']);
    const stage = await lastKept();
    const [take] = takesOf(stage.puppets[0]);
    expect(take.effects().map(({ kind }) => kind)).toEqual(['trim', 'smooth', 'loop']);
    expect(take.clip.cyclic).toBe(true);
    expect(liftsOver(stage, stage.puppets[0])).toBeGreaterThan(1);
    await wait(70);
    expect([scene(), kept.length, welcomed.length]).toEqual(['perform', 1, 1]);
  });

  test('so does one who presses only the biggest button, and a take with no motion becomes a dance', async () => {
    const { visits, stepIn, press, until, wait, lastKept } = openBooth();
    stepIn({ moves: (seconds) => ({ left: 1.5 * Math.sin(40 * seconds) }) });
    await wait(0.1);
    while (visits.buttons.value.length > 0) await press(visits.buttons.value.find(({ big }) => big).name);
    await until('join');
    expect((await lastKept()).puppets[0].tracks.map(({ clip }) => clip.name)).toEqual(['dance']);
  });

  test('a double tap on the big button skips no scene', async () => {
    const { visits, scene } = openBooth();
    visits.press('make');
    visits.press('yes');
    expect(scene()).toBe('draw');
  });

  test('touch alone draws, performs and joins', async () => {
    const { visits, press, drag, wait, until, puppets, lastKept, counts } = openBooth({ size: [1080, 1920] });
    await press('make');
    drag(oval(540, 800, 200));
    await press('yes');
    await press('record');
    await wait(2.5);
    const [puppet] = puppets();
    const [x, y] = flat(puppet.joints()[limbsWithRole(puppet, 'arm')[0].path.at(-1)].position);
    visits.touch.down(1, [x, y]);
    let frame = 0;
    await until('join', () => visits.touch.move(1, [x, y - 250 * Math.sin(++frame / 5)]));
    const stage = await lastKept();
    expect(takesOf(stage.puppets[0])).toHaveLength(1);
    expect(liftsOver(stage, stage.puppets[0])).toBeGreaterThan(0.8);
    expect(await until('attract')).toEqual(['join', 'attract']);
    expect(counts).toEqual(['visit', 'drawing', 'take']);
  });

  test('a fault is logged, and the visit starts over', async () => {
    const { show, drag, scene, logged } = openBooth();
    show.sparkle = () => {
      throw new Error('no confetti');
    };
    drag([[500, 500]]);
    expect([scene(), show.visitor, logged.splice(0).length]).toEqual(['attract', undefined, 1]);
  });

  test('a disk that never answers does not hold the kiosk up', async () => {
    const { keeper, drag, press, until } = openBooth();
    keeper.keep = () => new Promise(() => {});
    drag([[500, 500]]);
    await press('record');
    expect(await until('attract')).toEqual(['record', 'join', 'attract']);
  });
});

describe('walking away', () => {
  test('a brief loss keeps the creature, and a few seconds reset', async () => {
    const { visits, stepIn, stepOut, wait, scene, show } = openBooth();
    const person = stepIn();
    await wait(1);
    const { stage } = visits;
    stepOut(person);
    await wait(2);
    const again = stepIn({ moves: () => ({ left: 160 }) });
    await wait(1);
    expect(visits.stage).toBe(stage);
    expect(leftLift(stage.puppets[0])).toBeGreaterThan(0.5);
    stepOut(again);
    await wait(5);
    expect([scene(), visits.stage, show.visitor, show.mood]).toEqual(['attract', undefined, undefined, 'attract']);
  });

  test('after a touch it waits for the idle time, and nothing joins for somebody who has gone', async () => {
    const { drag, wait, scene, kept } = openBooth();
    drag([[500, 500]]);
    await wait(IDLE_SECONDS - 1);
    expect(scene()).toBe('perform');
    await wait(2);
    expect([scene(), kept]).toEqual(['attract', []]);
  });

  test('the next in a queue gets a visit of their own', async () => {
    const { stepIn, stepOut, press, until, wait, counts } = openBooth();
    const first = stepIn();
    await press('record');
    await until('perform');
    stepOut(first);
    stepIn();
    await wait(0.2);
    expect(counts).toEqual(['visit', 'take', 'visit']);
  });

  test('while closed, nobody starts a visit', async () => {
    const { visits, stepIn, drag, wait, scene, show } = openBooth();
    stepIn();
    await wait(0.2);
    visits.open = false;
    drag([[500, 500]]);
    await wait(1);
    expect([scene(), show.mood, show.visitor, visits.buttons.value]).toEqual(['closed', 'closed', undefined, []]);
    visits.open = true;
    await wait(0.2);
    expect(scene()).toBe('perform');
  });
});

describe('a paper drawing', () => {
  async function heldUp() {
    const preview = { closed: false, close: () => Object.assign(preview, { closed: true }) };
    const booth = openBooth({ camera: true, findPaper: async () => ({ model: doodleModel('biped'), preview }) });
    await booth.press('make');
    await booth.press('paper');
    await booth.wait(4);
    expect(booth.visits.props.value.cutOut).toBe(preview);
    return { ...booth, preview };
  }

  test('comes alive at a yes', async () => {
    const { press, puppets, counts, preview } = await heldUp();
    await press('yes');
    expect(puppets()[0].model.skeleton).toHaveLength(doodleModel('biped').skeleton.length);
    expect([counts, preview.closed]).toEqual([['visit', 'paper'], true]);
  });

  test('is thrown away if nobody says yes', async () => {
    const { until, counts, preview, kept } = await heldUp();
    expect(await until('attract')).toEqual(['paper', 'draw', 'attract']);
    expect([counts, kept, preview.closed]).toEqual([['visit'], [], true]);
  });
});

test.each([
  [1920, 1080],
  [1080, 1920],
  [1024, 768],
  [768, 1024],
  [1000, 1000],
  [2560, 1080],
])('at %i × %i all buttons are on the screen, and apart', async (...size) => {
  const { visits, drag, press, show } = openBooth({ size, camera: true });
  const check = () => {
    for (const [i, { at, radius }] of visits.buttons.value.entries()) {
      expect(Math.min(...at, show.screen.right - at[0], show.screen.bottom - at[1])).toBeGreaterThan(radius);
      for (const other of visits.buttons.value.slice(0, i))
        expect(gap(at, other.at)).toBeGreaterThan(radius + other.radius);
    }
  };
  drag([[500, 500]]);
  check();
  await press('make');
  check();
});
