import { expect, test } from 'vitest';
import { createProjects } from '../../../src/editor/projects/projects.ts';
import { openStage } from '../../../src/formats/index.ts';
import { modelFromSkeleton } from '../../../src/index.ts';
import { contentsOf } from '../../../src/stage/contents.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { drivenEditor } from '../../support/editor.js';
import { line, staged } from '../../support/skeletons.js';

const model = modelFromSkeleton(line('s', 1));

/** With a store in memory. `during` is called in the middle of each of its reads. */
function keeping() {
  const { stage, editor } = drivenEditor();
  const stored = new Map();
  const hooks = {};
  const later = () => new Promise((resolve) => setTimeout(resolve));
  const store = {
    list: () => later().then(() => [...stored.values()].map(({ card }) => card)),
    read: (id) =>
      later()
        .then(() => hooks.during?.())
        .then(() => stored.get(id)),
    write: (card, bytes) => later().then(() => Boolean(stored.set(card.id, { card, bytes }))),
    amend: later,
  };
  const projects = createProjects(editor, store, { recall() {}, remember() {} });
  const counts = () =>
    Promise.all([...stored.values()].map(async ({ bytes }) => (await openStage(bytes)).puppets.length));
  return { stage, editor, projects, stored, hooks, counts };
}
const oneStick = () => contentsOf(staged(line('s', 1)).stage);

test('ids grow no faster than puppets are opened, however often projects are switched', async () => {
  const { stage, projects, stored } = keeping();
  for (const name of ['A', 'B']) await projects.start(oneStick(), name);
  for (const turn of range(30)) {
    await projects.open([...stored.keys()][turn % 2]);
    stage.puppets[0].bend('s1', 0.1);
  }
  expect(stage.puppets[0].id).toBeLessThan(40);
  projects.dispose();
});

test('an edit that is made while another project loads is saved first', async () => {
  const { stage, projects, stored, hooks, counts } = keeping();
  for (const name of ['A', 'B']) await projects.start(oneStick(), name);
  hooks.during = () => stage.add(model);
  await projects.open([...stored.keys()][0]);
  expect([await counts(), stage.puppets.length]).toEqual([[1, 2], 1]);
  projects.dispose();
});

test('two projects that arrive at once are both stored', async () => {
  const { projects, stored } = keeping();
  await Promise.all(['A', 'B'].map((name) => projects.start(oneStick(), name)));
  expect([...stored.values()].map(({ card }) => card.name)).toEqual(['A', 'B']);
  projects.dispose();
});

test.each([
  [100, 'draw', false],
  [50_000, 'scene', true],
])('a scene whose camera goes %s units opens with the %s tool', async (way, tool, through) => {
  const { editor, projects } = keeping();
  const { stage } = staged(line('s', 1));
  for (const [time, x] of [0, way].entries()) stage.scene.curve('camera.position').set([x, 0], { time });
  await projects.start(contentsOf(stage), 'Run');
  expect([editor.tool.value, editor.tools.scene.camera.through.value]).toEqual([tool, through]);
  projects.dispose();
});
