import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { biped } from '../../../../assets/doodles.ts';
import { mainCreature } from '../../../../src/editor/embed/main-creature.ts';
import { miniShortcuts } from '../../../../src/editor/embed/mini-shortcuts.ts';
import { createSession } from '../../../../src/editor/embed/session.ts';
import { TEXTS as EDITOR_TEXTS } from '../../../../src/editor/texts.ts';
import { MODELING_TOOLS } from '../../../../src/editor/ui/modeling-faces.ts';
import { openStage, saveStage } from '../../../../src/formats/index.ts';
import { MANIFEST } from '../../../../src/formats/project/recognise.ts';
import { createRecorder, stageFromRecording } from '../../../../src/index.ts';
import { contentsOf } from '../../../../src/stage/contents.ts';
import { stateOf } from '../../../../src/stage/puppet.ts';
import { boxOfVertices } from '../../../../systems/kinematics/box.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import { doodleModel, stagedDoodle } from '../../../support/doodles.js';
import { barePlayer } from '../../../support/players.js';

function driven(options = {}) {
  const events = [];
  const note = (type) => (result) => events.push({ type, ...result });
  const listeners = { onChange: note('change'), onCommit: note('commit'), onCancel: note('cancel') };
  const session = createSession({ ...listeners, ...options }, new AbortController().signal);
  const { editor } = session;
  let inputs = 0;
  const input = (at) => ({ at, screen: editor.viewport.toScreen(at), seconds: inputs++ / 60 });
  function drag(tool, points) {
    editor.setTool(tool);
    editor.down(input(points[0]));
    for (const point of points) {
      editor.move(input(point));
      editor.step(0);
    }
    editor.up(input(points.at(-1)));
  }
  return { ...session, stage: editor.stage, events, drag, types: () => events.map(({ type }) => type) };
}

const ring = (x, radius) => range(41).map((i) => [x + radius * Math.cos(i / 6.3), radius * Math.sin(i / 6.3)]);
const rootOf = (puppet) => puppet.joints()[0].position.slice(0, 2);
const near = ([x, y], length) => range(length).map((i) => [x + 3 * i, y]);

test('each whole edit, undo and redo is one change, and the largest creature is the result', async () => {
  const { editor, stage, events, types, drag, commit } = driven();
  drag('draw', ring(0, 80));
  drag('draw', ring(600, 30));
  drag('move', near(rootOf(stage.puppets[1]), 10));
  drag('cut', near([0, 900], 10));
  expect(types()).toEqual(['change', 'change', 'change']);
  editor.undo();
  editor.redo();
  commit();
  expect(types().slice(3)).toEqual(['change', 'change', 'commit']);
  expect(events.at(-1).puppet).toBe(stage.puppets[0]);
  // The pen that held them still has let go.
  expect(stage.puppets.map(({ liveliness }) => liveliness)).toEqual([1, 1]);
  const counts = await Promise.all([events[0], events.at(-1)].map(async ({ save }) => openStage(await save())));
  expect(counts.map(({ puppets }) => puppets.length)).toEqual([1, 2]);
});

test('a puppet is edited as a copy, and cancel brings back what was opened', async () => {
  const { stage: theirs, puppet: hero } = stagedDoodle('biped');
  const before = stateOf(hero);
  const { stage, open, drag, cancel, types } = driven();
  await open(hero);
  const [copy] = stage.puppets;
  expect(copy.tracks).toHaveLength(1);
  drag('fill', [rootOf(copy)]);
  drag('draw', ring(2000, 50));
  expect(copy.model).not.toBe(hero.model);
  cancel();
  expect(stage.puppets).toEqual([copy]);
  expect(copy.model).toBe(hero.model);
  expect([stage.canUndo, types()]).toEqual([false, ['change', 'change', 'cancel']]);
  expect([stateOf(hero), theirs.puppets.length]).toEqual([before, 1]);
});

test("on the host's stage, cancel goes back to the last commit, with the host's handles and history", () => {
  const { stage, puppet } = stagedDoodle('biped');
  const { editor, drag, commit, cancel } = driven({ stage });
  drag('fill', [rootOf(puppet)]);
  commit();
  const kept = puppet.model;
  editor.act(editor.tools.move.selection.remove);
  expect(stage.puppets).toEqual([]);
  cancel();
  expect(puppet.model).toBe(kept);
  stage.undo();
  expect(puppet.model).toBe(doodleModel('biped'));
});

test.each(['puppets', 'joints', 'vertices', 'strokes', 'bytes'])(
  'an edit past the limit of %s is taken back',
  async (limit) => {
    const first = driven();
    first.drag('draw', ring(0, 80));
    const [{ model }] = first.stage.puppets;
    const used = {
      puppets: 1,
      joints: model.skeleton.length,
      vertices: model.parts[0].positions.length / 3,
      strokes: 1,
      bytes: (await first.events[0].save()).length + 100,
    }[limit];
    const text = `tooMany${limit[0].toUpperCase()}${limit.slice(1)}`;
    const { editor, stage, drag, types } = driven({
      limits: { [limit]: used },
      texts: { [text]: 'Höchstens {limit}' },
    });
    drag('draw', ring(0, 80));
    editor.act(editor.tools.move.selection.remove);
    editor.undo();
    const before = contentsOf(stage).puppets;
    drag('draw', ring(600, 70));
    expect(editor.notice.value).toEqual({ text: `Höchstens ${used}`, kind: 'hint' });
    expect(contentsOf(stage).puppets).toEqual(before);
    expect([types().length, stage.canRedo]).toEqual([3, true]);
  },
);

test("a host's own edits are never taken back, and a stage past a limit may change but not grow", () => {
  const { editor, stage, drag } = driven({ limits: { puppets: 1 } });
  const [, second] = ['snake', 'biped'].map((name) => stage.add(doodleModel(name)));
  drag('fill', [rootOf(second)]);
  expect(second.model).not.toBe(doodleModel('biped'));
  editor.act(editor.tools.move.selection.copy);
  expect(stage.puppets).toHaveLength(2);
});

test("another player's file is opened, or refused with nothing lost", async () => {
  const { stage: theirs } = stagedDoodle('biped');
  const good = await saveStage(theirs);
  theirs.add(doodleModel('snake'));
  const { editor, stage, open, types } = driven({ limits: { puppets: 1, bytes: 300_000 } });
  await open(good);
  const [puppet] = stage.puppets;
  for (const [bad, code, cause] of [
    [await saveStage(theirs), 'too-large', /limit of 1 puppets/],
    [new Uint8Array(300_001), 'too-large', /limit of 300,000 bytes/],
    [zipSync({ [MANIFEST]: new Uint8Array(20_000_000) }), 'too-large', /unpacked/],
    [good.slice(0, 900), 'bad-file', /cut short/],
    [new Uint8Array(0), 'bad-file', /no AniMesh project/],
    [good.buffer, 'bad-argument', /Uint8Array/],
    [null, 'bad-argument', /a model, a puppet/],
  ]) {
    await expect(open(bad)).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
    expect(editor.notice.value.text).toMatch(cause);
  }
  expect([stage.puppets, types()]).toEqual([[puppet], []]);
  // The newest wish wins, though a file takes longer.
  await Promise.all([open(good), open(doodleModel('snake'))]);
  expect(stage.puppets[0].model).toBe(doodleModel('snake'));
});

test('whatever a tool says comes from the texts of the host', () => {
  const texts = Object.fromEntries(Object.keys(EDITOR_TEXTS).map((name) => [name, `«${name}»`]));
  const { editor, stage, drag } = driven({ texts, tools: Object.keys(MODELING_TOOLS) });
  const said = new Set();
  editor.notice.subscribe((notice) => notice && said.add(notice.text));
  editor.act(editor.tools.move.selection.mirror);
  for (const { name } of editor.faces) drag(name, [[3000, 3000]]);
  for (const stroke of biped()) drag('draw', stroke);
  for (const { name } of editor.faces)
    for (const points of [[[3000, 3000]], [rootOf(stage.puppets[0])]]) drag(name, points);
  expect(said.size).toBeGreaterThan(13);
  for (const text of said) expect(text).toMatch(/^«\w+»( «\w+»)?$/);
});

test('what is not picked has no key, and no hint points to it', () => {
  const { editor, drag } = driven({ tools: ['erase', 'cut'], stage: stagedDoodle('biped').stage });
  const { plain, withControl } = miniShortcuts(editor);
  expect([...plain, ...withControl].map(([key]) => key)).toEqual(['e', 'x', 'escape']);
  drag('eraser', [[3000, 3000]]);
  expect(editor.notice.value.text).toBe(EDITOR_TEXTS.eraseMissed);
});

test('new creatures and paint take their colours from the palette', () => {
  const palette = [0x112233, 0x445566, 0x778899];
  const { editor, stage, drag } = driven({ palette });
  for (const x of [0, 600, 1200]) drag('draw', ring(x, 60));
  expect(stage.puppets.map(({ model }) => model.parts[0].paint.fill).sort()).toEqual(palette);
  expect(editor.tools.fill.colour.value).toBe(palette[0]);
});

test.each([
  [{ tools: ['draw', 'laser'] }, /^tools\[1\] must be one of draw, paint/],
  [{ tools: 'draw' }, /^tools must be an array/],
  [{ palette: [] }, /^palette must have at least 1/],
  [{ palette: ['red'] }, /^palette\[0\] must be a colour/],
  [{ texts: { dnoe: 'OK' } }, /^texts.dnoe is none of/],
  [{ texts: { done: 7 } }, /^texts.done must be a string/],
  [{ limits: { joints: Number.NaN } }, /^limits.joints must be a finite number/],
  [{ limits: { legs: 4 } }, /^limits.legs is none of/],
  [{ onCommit: 'save' }, /^onCommit must be a function/],
  [{ stage: {} }, /^stage must be a stage/],
])('%j is refused by name', (options, message) => {
  expect(() => driven(options)).toThrow(message);
});

/** A phone's editor. Gives the pixels between the largest creature and the nearest bar or edge. */
function onPhone({ editor: { viewport }, stage }) {
  viewport.size.value = [336, 550];
  viewport.covered.value = [64, 110];
  return () => {
    const box = boxOfVertices(mainCreature(stage).mesh().positions);
    const [[left, top], [right, bottom]] = [
      viewport.toScreen([box.left, box.top]),
      viewport.toScreen([box.right, box.bottom]),
    ];
    return Math.min(left, 336 - right, top - 64, 440 - bottom);
  };
}

test('a creature opens with room all round, and a limb that goes out of sight is brought back', async () => {
  const session = driven();
  const { editor, stage, drag } = session;
  const { viewport } = editor;
  const room = onPhone(session);
  await session.open(doodleModel('biped'));
  expect(room()).toBeGreaterThan(70);
  const [x, y] = viewport.toScreen(rootOf(stage.puppets[0]));
  const growTo = (end) =>
    drag(
      'grow',
      range(11).map((i) => viewport.toStage([x + (i / 10) * (end - x), y])),
    );
  const zoom = viewport.zoom.value;
  growTo(30);
  expect([stage.canUndo, viewport.zoom.value]).toEqual([true, zoom]);
  growTo(400);
  expect(room()).toBeGreaterThan(30);

  viewport.zoomBy(6);
  const closeUp = viewport.pan.value;
  editor.undo();
  expect(viewport.pan.value).toBe(closeUp);
});

test('the view goes along with a recorded run, through a change of body, but not with an idle or a drag', async () => {
  const player = barePlayer(doodleModel('biped'), { height: 100, motion: 'run' });
  player.addSystem(() => player.moveTo(600 * player.time, -100 * player.time));
  const recorder = createRecorder([player]);
  for (const i of range(12)) {
    if (i === 6) player.setBody(doodleModel('biped'));
    player.advance(0.25);
  }
  const session = driven();
  const { editor, stage } = session;
  const room = onPhone(session);
  await session.open(await saveStage(stageFromRecording(recorder.stop())));
  expect(stage.puppets).toHaveLength(2);
  expect(room()).toBeLessThan(120);
  for (const _ of range(40)) {
    editor.step(0.1);
    expect(room()).toBeGreaterThan(0);
  }

  await session.open(doodleModel('biped'));
  const pan = editor.viewport.pan.value;
  editor.setTool('move');
  const [x, y] = rootOf(stage.puppets[0]);
  const at = (i) => ({ at: [x + 10 * i, y], screen: editor.viewport.toScreen([x + 10 * i, y]), seconds: i / 10 });
  editor.down(at(0));
  for (const i of range(20)) {
    editor.move(at(i));
    editor.step(0.1);
  }
  expect(rootOf(stage.puppets[0])[0]).toBeGreaterThan(x + 150);
  expect(editor.viewport.pan.value).toBe(pan);
});
