import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { openStage } from '../../../../src/formats/project/read-project.ts';
import { saveStage } from '../../../../src/formats/project/write-project.ts';
import { createStage } from '../../../../src/index.ts';
import { exportGallery } from '../../../../src/kiosk/operator/export-gallery.ts';
import { starterMotion } from '../../../../src/motion/starters/starter-motion.ts';
import { boxOfVertices } from '../../../../systems/kinematics/box.ts';
import { doodleModel } from '../../../support/doodles.js';

async function dancer(name) {
  const stage = createStage();
  const puppet = stage.add(doodleModel(name));
  puppet.play(starterMotion('wave', puppet), { loop: true, travel: false });
  return saveStage(stage);
}
const exported = (files, options) =>
  exportGallery(
    { log: vi.fn(), office: { read: async (id) => files[id], now: () => new Date(2031, 4, 17).getTime() } },
    files.map((_, id) => ({ id })),
    options,
  );
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
/** Each joint's place from the root's. */
const poseOf = (puppet) =>
  puppet.joints().flatMap(({ position }, _, [root]) => position.map((value, axis) => value - root.position[axis]));

test('a large gallery comes as projects in which creatures stand apart and keep their dance', async () => {
  const kinds = [await dancer('biped'), await dancer('snake')];
  const files = [...Array.from({ length: 42 }, (_, i) => kinds[i % 2]), Uint8Array.of(1), undefined];
  const { file, count } = await exported(files);
  expect([file.name, count]).toEqual(['parade-2031-05-17.zip', 42]);
  const stages = await Promise.all(Object.values(unzipSync(await bytesOf(file))).map((bytes) => openStage(bytes)));
  expect(stages.map(({ puppets }) => puppets.length)).toEqual([40, 2]);

  const boxes = stages[0].puppets.map((puppet) => boxOfVertices(puppet.mesh().positions));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  const original = await openStage(kinds[0]);
  for (const stage of [original, stages[0]]) stage.seek(0.7);
  expect(poseOf(stages[0].puppets[38])).toEqual(poseOf(original.puppets[0]).map((value) => expect.closeTo(value, 1)));
});

test('it says so if nothing can be opened, and stops when the panel closes', async () => {
  await expect(exported([Uint8Array.of(1)])).rejects.toThrow('None of the creatures');
  await expect(exported([undefined], { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
});
