import { expect, test } from 'vitest';
import { doodles } from '../../../../assets/doodles.ts';
import { routeArrows } from '../../../../src/editor/controller/arrows.ts';
import { controllerFile, openController } from '../../../../src/editor/controller/file.ts';
import { emptyController } from '../../../../src/editor/controller/layers.ts';
import { layOut } from '../../../../src/editor/controller/layout.ts';
import { changeState, renameState } from '../../../../src/editor/controller/states.ts';
import { clipTree, withClip } from '../../../../src/editor/controller/trees.ts';
import { createWorkbench } from '../../../../src/editor/controller/workbench.ts';
import { readProject } from '../../../../src/formats/project/read-project.ts';
import { saveStage } from '../../../../src/formats/project/write-project.ts';
import { modelFromStrokes } from '../../../../src/index.ts';
import { buildMotionGraph } from '../../../../src/motion/graph/build-motion-graph.ts';
import { starterMotion } from '../../../../src/motion/starters/starter-motion.ts';
import { replaceContents } from '../../../../src/stage/contents.ts';
import { platformerController } from '../../../../src/stage/control/platformer.ts';
import { holds, overlap } from '../../../../systems/kinematics/box.ts';
import { drivenEditor } from '../../../support/editor.js';
import { hero } from './machines.js';

const model = modelFromStrokes(doodles.biped());

function opened(controller) {
  const driven = drivenEditor();
  const puppet = driven.stage.add(model);
  const bench = createWorkbench(driven.editor, puppet);
  const close = bench.drive();
  bench.replace(controller);
  return { ...driven, puppet, bench, close };
}

test('a controller runs only while the panel is open for its puppet, also after undo, a copy and opening', async () => {
  const { stage, puppet, bench, close, hand } = opened(hero());
  const other = stage.add(model);
  const rest = other.joints();
  other.setController(hero());
  expect([puppet.controls.running, other.controls.running]).toEqual([true, false]);
  hand.wait(0.5);
  expect([puppet.joints(), other.joints()]).toEqual([expect.not.arrayContaining(rest), rest]);
  close();
  expect(puppet.joints()).toEqual(rest);
  puppet.remove();
  stage.undo();
  expect(puppet.controls.running).toBe(false);
  bench.drive();
  expect([puppet.controls.running, puppet.copy().controls.running]).toEqual([true, false]);
  close();
  replaceContents(stage, readProject(await saveStage(stage), 'saved'));
  expect(stage.puppets.filter((each) => each.controller && each.controls.running)).toEqual([]);
  expect(stage.puppets[0].controller).toEqual(hero());
});

test('an edit is one undo step, and one that is refused is none and says why', () => {
  const { stage, puppet, bench } = opened(hero());
  expect(bench.editLayer((layer) => renameState(layer, 'hurt', 'ouch'))).toBe(true);
  expect(bench.editLayer((layer) => changeState(layer, 'ouch', { motion: clipTree('nope') }))).toBe(false);
  expect(bench.trouble.value).toContain('there is no clip "nope"');
  stage.undo();
  expect(puppet.controller).toEqual(hero());
  stage.undo();
  expect(bench.controller.value).toBeUndefined();
});

test('it knows which transition was taken', () => {
  const { puppet, bench, hand } = opened(hero());
  const [layer] = hero().layers;
  const taken = [];
  bench.live.taken.subscribe((each) => each && taken.push(each.index));
  const watch = (seconds) => hand.wait(seconds, () => bench.live.look(puppet.controls, layer));
  watch(0.1);
  puppet.controls.set('grounded', false);
  watch(0.1);
  expect(bench.live.states.value).toEqual(['air', 'fall']);
  puppet.controls.set('speed', 3);
  puppet.controls.set('grounded', true);
  watch(0.1);
  bench.live.pull(puppet.controls, 'hit');
  watch(0.1);
  expect(taken).toEqual([2, 4, 6, 0]);
});

test("the creature's own motion goes into the controller under a free name, and leaves with its last use", () => {
  const { puppet, bench } = opened(emptyController());
  const { starter: _, ...take } = { ...starterMotion('wave', puppet), name: 'fall' };
  puppet.play(take);
  const [own] = bench.own.value;
  const playing = (name) => bench.onLayer((layer) => changeState(layer, 'start', { motion: clipTree(name) }));
  bench.edit((controller) => {
    const [next, name] = withClip(controller, own.label, own.clip());
    return playing(name)(next);
  });
  expect(puppet.controller.clips).toEqual({ 'fall 2': take });
  bench.edit(playing('walk'));
  expect(puppet.controller.clips).toBeUndefined();
});

test("a state can play the creature's keys, once they are gone from the timeline", () => {
  const { puppet, bench, hand } = opened(emptyController());
  const rest = puppet.joints();
  const curve = puppet.curve('joint', rest.at(-1).name);
  curve.set(0, { time: 0 });
  curve.set(1, { time: 1 });
  const [keys] = bench.own.value;
  bench.edit((controller) => {
    const [next, name] = withClip(controller, keys.label, keys.clip());
    return bench.onLayer((layer) => changeState(layer, 'start', { motion: clipTree(name) }))(next);
  });
  puppet.tracks[0].remove();
  hand.wait(0.6);
  const [x, y] = puppet.joints().at(-1).position;
  expect(Math.hypot(x - rest.at(-1).position[0], y - rest.at(-1).position[1])).toBeGreaterThan(5);
});

test('a saved controller opens as it was, with its clips and graphs', async () => {
  const clip = starterMotion('walk', model);
  const controller = {
    ...hero(),
    clips: { mine: clip },
    graphs: { roam: buildMotionGraph([{ ...clip, cyclic: true }]) },
  };
  const file = controllerFile(controller);
  const again = await openController(file);
  expect(again.clips.mine.channels[0].rotation).toBeInstanceOf(Float32Array);
  expect(JSON.parse(await controllerFile(again).text())).toEqual(JSON.parse(await file.text()));
});

test.each([
  ['{"layers": [', "can't be read as JSON"],
  ['null', 'controller: must be an object'],
  [JSON.stringify(hero()).replace('"to":"rise"', '"to":"soar"'), 'controller.layers[0].transitions[1].to: there is no'],
  ['{"clips": {"a": {"name": "a", "fps": 30, "frameCount": 1, "skeleton": [1, 2]}}}', 'controller.clips.a.skeleton[0]'],
  ['{"graphs": {"g": {"clips": [7]}}}', 'controller.graphs.g.clips[0]'],
])('a bad file is refused with the path to the mistake: %#', async (text, words) => {
  await expect(openController(new File([text], 'mine.json'))).rejects.toThrow(`mine.json: ${words}`);
});

test("no arrow of the platformer's diagram crosses a state or any words", () => {
  for (const layer of platformerController().layers) {
    const places = layOut(layer, 1.3);
    const arrows = routeArrows(places, layer.transitions);
    const solid = places.filter(({ state }) => !state?.states).map(({ box }) => box);
    for (const [index, { points, label }] of arrows.entries()) {
      const others = [...solid, ...arrows.toSpliced(index, 1).map((other) => other.label)];
      expect(others.filter((box) => overlap(box, label) || points.some((point) => holds(box, point)))).toEqual([]);
    }
  }
});
