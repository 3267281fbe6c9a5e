// Makes the README's two pictures with the real product. Run it with `npm run picture`.
import { writeFileSync } from 'node:fs';
import { along, armsOf, line, placed } from '../../test/browser/studio.js';
import { biped, snake } from '../doodles.ts';
import { filmStudio } from './screen-film.js';

const save = (name, bytes) => writeFileSync(new URL(name, import.meta.url), Uint8Array.from(bytes));
const everyOther = (stroke) => stroke.filter((_, i) => i % 2 === 0 || i === stroke.length - 1);

const { page, drag, press, wait, goTo, joints, ...film } = await filmStudio({ width: 1000, height: 620 });
try {
  await wait(6);
  const doodles = [placed(biped(), [420, 245], 0.62), placed(snake(), [760, 310], 0.62)];
  for (const strokes of doodles)
    for (const [i, stroke] of strokes.entries()) await drag(everyOther(stroke), i === 0 ? 14 : 1);
  await press('Motion');
  await goTo((await joints())[0].position);
  await page.mouse.down();
  await page.mouse.up();
  await press('Wave');
  await wait(14);

  await press('Cut');
  const { base } = armsOf(await joints())[1];
  const elbow = (await joints()).find(({ parent }) => parent === base.name).name;
  await goTo([base.position[0] + 20, base.position[1] - 40]);
  // The knife waits for the moment when the arm stands clear of the body.
  const upperArm = async () => Promise.all([0, 1].map(async (share) => along(await joints(), elbow, share)));
  while (await upperArm().then(([from, to]) => Math.abs(to[1] - from[1]) > 0.3 * (to[0] - from[0]))) await wait(1);
  const [x, y] = along(await joints(), elbow, 0.6);
  await drag(line([x, y - 30], [x, y + 40]), 2);
  await wait(8);

  await press('Move');
  await goTo((await joints(2))[0].position);
  const [friend, arm] = [await joints(1), await joints(2)];
  const hump = friend.filter(({ position }) => position[0] < 760).toSorted((a, b) => a.position[1] - b.position[1])[0];
  const grip = along(arm, arm[1].name, 0.5);
  await drag(
    line(
      grip,
      [0, 1].map((axis) => grip[axis] + hump.position[axis] - arm[0].position[axis] - 14 * axis),
      12,
    ),
    12,
  );
  await press('Cut');
  await wait(40);
  save('studio.gif', film.gif());
  save(
    'cast.gif',
    await page.evaluate("import('/assets/readme/cast.js').then(async (cast) => [...(await cast.exportCast())])"),
  );
} finally {
  await film.close();
}
