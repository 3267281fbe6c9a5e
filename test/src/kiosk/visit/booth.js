// The visits, with fakes of the show, the people and the keeper.
import { signal } from '@preact/signals';
import { expect, onTestFinished } from 'vitest';
import { openStage } from '../../../../src/formats/project/read-project.ts';
import { layOut } from '../../../../src/kiosk/show/layout.ts';
import { createVisits } from '../../../../src/kiosk/visit/visits.ts';
import { between } from '../../../../src/sketch/plane/polyline.ts';
import { bodyPose } from '../../../support/performers.js';
import { madeUpBody } from '../../../support/sources.js';

const FRAME = 1 / 20;
export const IDLE_SECONDS = 40;

export const waving = (seconds) => ({ left: 80 + 70 * Math.sin(4 * seconds) });

/** A fault in the log fails the test, unless the test has taken it out of `logged`. */
export function openBooth({ size = [1920, 1080], findPaper, camera = false } = {}) {
  const [chimes, counts, kept, logged, welcomed, greeted] = [[], [], [], [], [], []];
  const { screen, spotlight } = layOut(...size);
  const show = {
    screen,
    spotlight,
    welcome: async (one) => void welcomed.push(one),
    poke: ([, y]) => y < 100,
    greet: (x) => greeted.push(x),
    sparkle() {},
    chime: (name) => chimes.push(name),
  };
  const people = { present: [], video: signal(camera ? {} : undefined) };
  const keeper = {
    settings: signal({ idleSeconds: IDLE_SECONDS }),
    keep: async (bytes) => ({ id: `${kept.push(bytes)}`, approved: true }),
    count: (happening) => counts.push(happening),
    log: (error) => logged.push(error),
  };
  const visits = createVisits({ show, people, keeper, ...(findPaper && { findPaper }) });
  onTestFinished(() => expect(logged).toEqual([]));
  let now = 0;

  /** `each` gets the share of the time that has passed. */
  async function wait(seconds, each) {
    const frames = Math.ceil(seconds / FRAME);
    for (let frame = 1; frame <= frames; frame++) {
      now += FRAME;
      each?.(frame / frames);
      for (const { source, moves } of people.present) source.show(bodyPose(moves(now)));
      visits.step(FRAME);
      show.visitor?.advance(FRAME);
      await null;
    }
  }
  const inShares = ([x, y]) => ({ x: x / screen.right, y: y / screen.bottom });
  const button = (name) => visits.buttons.value.find((each) => each.name === name);

  return {
    ...{ visits, show, people, keeper, chimes, counts, kept, logged, welcomed, greeted, wait, button },
    scene: () => visits.scene.value,
    puppets: () => visits.stage.puppets,
    lastKept: () => openStage(kept.at(-1)),
    stepIn({ across = 0.5, moves = () => ({}) } = {}) {
      const person = { source: madeUpBody(), across, moves, waves: false, energy: 0 };
      people.present = [...people.present, person];
      return person;
    },
    stepOut(person) {
      people.present = people.present.filter((other) => other !== person);
    },
    async press(name) {
      await wait(0.4);
      expect(button(name), name).toBeDefined();
      visits.press(name);
    },
    drag(points) {
      visits.touch.down(1, points[0]);
      for (const point of points) visits.touch.move(1, point);
      visits.touch.up(1);
    },
    hold(person, at, seconds) {
      person.hand = inShares(at);
      return wait(seconds);
    },
    sweep: (person, from, to, seconds) =>
      wait(seconds, (share) => {
        person.hand = inShares(between(from, to, share));
      }),
    /** The scenes that were passed on the way. */
    async until(scene, each) {
      const scenes = [visits.scene.value];
      for (let waited = 0; visits.scene.value !== scene; waited += 0.5) {
        if (waited > 120) throw new Error(`No ${scene} after ${scenes}`);
        await wait(0.5, each);
        if (scenes.at(-1) !== visits.scene.value) scenes.push(visits.scene.value);
      }
      await wait(0.5);
      return scenes;
    },
  };
}
