// One visitor, from stepping in to walking away. They use the kiosk only by its camera and by pointer events.
import { inBox } from '../../src/kiosk/visit/layout.ts';
import { boxOfPuppets } from '../../src/kiosk/visit/placing.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { scribble, seededChance } from './scribbles.js';

const WALKS_OFF_IN = ['perform', 'draw', 'snip', 'record'];

/** The periods share no factor with each other, so all mixtures come up. */
export function habitsOf(index) {
  return {
    inView: index % 11 !== 4,
    bringsFriend: index % 13 === 2,
    snips: index % 3 === 1,
    leavesIn: index % 5 === 3 ? WALKS_OFF_IN[Math.floor(index / 5) % WALKS_OFF_IN.length] : undefined,
  };
}

function point(type, target, [x, y] = [0, 0]) {
  const scale = innerWidth / window.kiosk.parts.show.screen.right;
  // A made-up touch would ask for the full screen, and the browser would keep a warning of each refusal.
  const pointer = { pointerId: 7, pointerType: 'pen', isPrimary: true, buttons: Number(type !== 'pointerup') };
  target.dispatchEvent(new PointerEvent(type, { ...pointer, bubbles: true, clientX: scale * x, clientY: scale * y }));
}

const verticesOf = ({ model }) => model.parts.map(({ positions }) => positions.length).join();

/**
 * `clock.pass(seconds, longestStep)` lets time pass, and `clock.draw()` shows a frame. `camera` is a scripted one, or
 * undefined for a real one. Resolves to what they did, and throws if the kiosk does not follow.
 */
export async function visit(index, clock, camera) {
  const { visits, show, people } = window.kiosk.parts;
  const [habits, chance] = [habitsOf(index), seededChance(index)];
  const glass = () => document.querySelector('.visitor');

  async function until(what, holds, { most = 10, step = 0.25 } = {}) {
    for (let waited = 0; !holds(); waited += await clock.pass(step, step))
      if (waited > most) throw new Error(`Visitor ${index + 1} waited in vain for ${what}, in ${visits.scene.value}`);
  }
  const reach = (scene, options) => until(scene, () => visits.scene.value === scene, options);

  async function press(name) {
    const button = () => document.querySelector(`[data-button="${name}"]`);
    await clock.pass(0.4, 0.4);
    await until(`the button "${name}"`, button);
    for (const type of ['pointerdown', 'pointerup']) point(type, button());
  }
  async function drag(points, stepSeconds = 0) {
    point('pointerdown', glass(), points[0]);
    for (const at of points) {
      point('pointermove', glass(), at);
      if (stepSeconds) await clock.pass(stepSeconds, stepSeconds);
    }
    point('pointerup', glass(), points.at(-1));
  }

  async function draw() {
    for (const stroke of scribble(index, chance)) {
      if (chance() < 0.2) await press(`crayon-${Math.floor(chance(0, 6))}`);
      await drag(stroke.map(([x, y]) => inBox(visits.layout.value.sheet, x, y)));
    }
  }
  async function snip() {
    const [body, before] = [boxOfPuppets(visits.stage.puppets.slice(0, 1)), visits.stage.puppets.length];
    const across = chance(0.6, 0.85);
    await drag([inBox(body, across, -0.1), inBox(body, across + chance(-0.1, 0.1), 1.1)]);
    if (visits.stage.puppets.length === before) return false;
    await clock.pass(0.3, 0.3);
    clock.draw();
    const held = visits.stage.puppets.at(-1).joints().at(-1).position;
    await drag([held, inBox(body, chance(0.2, 0.5), chance(0.1, 0.5))], 0.1);
    return true;
  }
  async function wiggle() {
    const [x, y] = visits.stage.puppets[0].joints().at(-1).position;
    await drag(
      range(12).map((i) => [x + 120 * Math.sin(i), y - 60 + 60 * Math.cos(i)]),
      0.25,
    );
  }

  const did = { snipped: false, tracked: false, joined: false };
  async function play() {
    if (people.present.length === 0 && !actors.length && camera) await press('make');
    else {
      await until('the camera to see them', () => people.present.length > 0, { most: 60 });
      await reach('perform');
      await clock.pass(0.5, 0.25);
      if (habits.leavesIn === 'perform') return;
      await press('make');
    }
    await reach('draw');
    await draw();
    if (habits.leavesIn === 'draw' || habits.leavesIn === 'perform') return;
    await press('yes');
    await reach('perform');
    if (habits.snips || habits.leavesIn === 'snip') {
      await press('snip');
      await reach('snip');
      did.snipped = await snip();
      if (habits.leavesIn === 'snip') return;
      await press('yes');
    }
    await press('record');
    await reach('record');
    const vertices = verticesOf(visits.stage.puppets[0]);
    await until('the take', () => visits.props.value.count === 0, { step: 1 });
    for (const actor of actors) actor.dance();
    clock.draw();
    if (habits.leavesIn === 'record') return;
    did.tracked = people.present.length > 0;
    if (!did.tracked) await wiggle();
    const paraded = new Set(show.parade.puppets);
    await reach('join');
    // The disk takes real time, in which the kiosk's clock must not run away.
    await clock.stored(() => visits.props.value.words === 'joined');
    did.joined = show.parade.puppets.some((puppet) => !paraded.has(puppet) && verticesOf(puppet) === vertices);
    await clock.pass(0.5, 0.5);
    clock.draw();
    await drag([inBox(show.screen, chance(), chance(0.5, 0.9))]);
  }

  const places = camera && habits.inView ? (habits.bringsFriend ? [0.35, 0.68] : [chance(0.35, 0.65)]) : [];
  const actors = places.map((at) => camera.enter({ at, height: chance(1.1, 1.8), seated: chance() < 0.1 }));
  await play();
  for (const actor of actors) actor.leave();
  // The person in a video never leaves.
  if (camera) await reach('attract', { most: 120, step: 2 });
  else visits.reset();
  return { ...did, stayed: !habits.leavesIn };
}
