import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openStage, saveStage } from '../../../../src/formats/index.ts';
import { AniMeshError, platformerController } from '../../../../src/index.ts';
import { buildMotionGraph } from '../../../../src/motion/index.ts';
import { checkController } from '../../../../src/stage/control/check-controller.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { clip, controlled } from '../../../support/control.js';
import { doodleModel } from '../../../support/doodles.js';
import { gait } from '../../../support/gaits.js';

function withValue(path, value, controller = platformerController()) {
  const keys = path.match(/\w+/g);
  keys.slice(0, -1).reduce((inner, key) => inner[key], controller)[keys.at(-1)] = value;
  return controller;
}
const MOVE = 'layers[0].states[0].states[0]';
const nest = (depth, wrap, inner) => range(depth).reduce(wrap, inner);

test.each([
  ['layers[0].transitions[2].to', 'jmup', ': there is no state "jmup"'],
  ['layers[1].transitions[0].from', 'air', ': there is no state "air"'],
  ['layers[0].transitions[0].when[0].parameter', 'toString', ': there is no parameter "toString"'],
  ['layers[0].transitions[0].when[0]', { parameter: 'speed' }, ': "speed" is a number'],
  ['layers[0].transitions[0].when[0]', { parameter: 'grounded', above: 1 }, ': "grounded" is a flag'],
  ['layers[0].transitions[0].when[0]', { parameter: 'speed', above: 2, below: 1 }, ': nothing is above 2'],
  ['layers[0].transitions[0].seconds', -1, ': must be from 0 to 60'],
  ['layers[0].transitions[0]', { form: 'air', to: 'hit' }, ': there is no field "form"'],
  [`${MOVE}.travelsAt`, 'hit', ': the parameter "hit" is not a number'],
  [`${MOVE}.motion.children[1].tree.clip`, 'wlak', ': there is no clip "wlak"'],
  [`${MOVE}.motion.children[1].at`, Number.NaN, ': must be a finite number'],
  [`${MOVE}.motion.children[1].at`, 0, ': there is already a child at 0'],
  [`${MOVE}.motion.kind`, 'blend3d', ': must be one of'],
  [`${MOVE}.motion`, { kind: 'graph', graph: 'g' }, '.graph: there is no graph "g"'],
  [`${MOVE}.motion`, clip('walk', { from: 0.6, to: 0.5 }), '.to: must not come before from'],
  [MOVE, { name: 'both', motion: clip('walk'), states: [{ name: 'in' }] }, ': has a motion and states'],
  ['layers[0].states[2].name', 'land', ': there is already a state "land"'],
  ['layers[1].name', 'body', ': there is already a layer "body"'],
  ['layers[1].parts[0]', 'wing', ': must be one of'],
  ['layers', [], ': must have at least 1 item'],
  ['parameters', JSON.parse('{ "__proto__": 1 }'), ': can\'t be named "__proto__"'],
  ['parameters.speed', 'fast', ': must be a number, true, false'],
  ['clips', { own: {} }, '.own must be a clip'],
  ['graphs', { g: { clips: [gait(1)], transitions: [], blendSeconds: 0.2 } }, '.g: No motion of the graph leads back'],
])('refuses a mistake at %s, and says where', (path, value, complaint) => {
  expect(() => checkController(withValue(path, value))).toThrow(`controller.${path}${complaint}`);
});

test('refuses what is too deep, too many, or holds itself', () => {
  const circle = { name: 'circle' };
  circle.states = [circle];
  const wide = (tree) => ({ kind: 'blend1d', parameter: 'speed', children: range(60).map((at) => ({ at, tree })) });
  for (const [state, complaint] of [
    [nest(5000, (inner, i) => ({ name: `s${i}`, states: [inner] }), { name: 'in' }), 'more than 8 deep'],
    [{ name: 'wide', motion: nest(7, wide, clip('walk')) }, 'more than 4096 clips and blends'],
    [{ name: 'many', states: new Array(1e8) }, 'the limit is 256'],
    [circle, 'there is already a state'],
  ])
    expect(() => checkController(withValue(MOVE, state))).toThrow(complaint);
});

test('returns a copy, which is its own check', () => {
  const given = platformerController();
  const checked = checkController(given);
  given.layers[0].states.length = 0;
  expect(checkController(checked)).toStrictEqual(platformerController());
});

test('whatever is put anywhere in a controller, it is refused by name, or it plays', () => {
  const pathsIn = (value, path) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [`${path}.${key}`, ...pathsIn(value[key], `${path}.${key}`)])
      : [];
  const paths = fc.constantFrom(...pathsIn(platformerController(), ''));
  const values = fc.oneof(
    fc.anything({ maxDepth: 1 }),
    fc.constantFrom(0, 1, 1e9, -1e9, 1e-300, undefined, 'speed', 'hit', 'swing'),
  );
  const { puppet, controls, play } = controlled(doodleModel('stickFigure'));
  let played = 0;
  const survives = fc.property(paths, values, (path, value) => {
    try {
      puppet.setController(withValue(path, value));
    } catch (error) {
      expect(error).toBeInstanceOf(AniMeshError);
      expect(error.message).toMatch(/^controller/);
      return;
    }
    played++;
    for (const name of ['move', 'land', 'flap']) {
      controls.goTo(name);
      expect(
        play(3)
          .flatMap(({ joints, travel }) => [travel, ...joints.flat()])
          .every(Number.isFinite),
      ).toBe(true);
    }
  });
  fc.assert(survives, { seed: 8, numRuns: 400 });
  expect(played).toBeGreaterThan(10);
});

describe('in a project', () => {
  const wander = buildMotionGraph([gait(3)]);
  const [own] = wander.clips;
  const controller = {
    ...withValue(
      `${MOVE}.motion`,
      { kind: 'graph', graph: 'wander', seed: 3 },
      withValue('layers[1].states[0].motion', clip('own')),
    ),
    parameters: { ...platformerController().parameters, speed: 0.4 },
    clips: { own },
    graphs: { wander },
  };

  test('it is saved whole, with each clip once, and plays the same', async () => {
    const { stage, puppet } = controlled(doodleModel('biped'), controller);
    const opened = await openStage(await saveStage(stage));
    const [copy] = opened.puppets;
    expect(copy.controller.layers).toEqual(puppet.controller.layers);
    expect(copy.controller.graphs.wander.transitions).toEqual(controller.graphs.wander.transitions);
    expect(copy.controller.graphs.wander.clips[0]).toBe(copy.controller.clips.own);
    for (const each of [stage, opened]) each.advance(1);
    expect(copy.joints()).toEqual(puppet.joints());
  });

  test.each([
    [
      'layers.0.transitions.2.to',
      'jmup',
      'puppets.0.controller: layers[0].transitions[2].to: there is no state "jmup"',
    ],
    ['clips.own', 7, 'puppets.0.controller.clips.own: there is no such clip'],
    ['graphs.wander.transitions.0.to.clip', 7, 'puppets.0.controller: graphs.wander:'],
  ])('a mistake at %s is refused on opening', async (path, value, message) => {
    const entries = unzipSync(await saveStage(controlled(doodleModel('biped'), controller).stage));
    const manifest = JSON.parse(strFromU8(entries['animesh.json']));
    withValue(path, value, manifest.puppets[0].controller);
    const opening = openStage(zipSync({ ...entries, 'animesh.json': strToU8(JSON.stringify(manifest)) }));
    await expect(opening).rejects.toMatchObject({ code: 'bad-file', message: expect.stringContaining(message) });
  });
});
