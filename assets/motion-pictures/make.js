// Makes the pictures of docs/reference/motion.md. `npm run picture:motion -- loop join` makes only those.
import { writeFileSync } from 'node:fs';
import { mixingScenes } from './mixing-scenes.js';
import { posingScenes } from './posing-scenes.js';
import { timingScenes } from './timing-scenes.js';

const scenes = { ...timingScenes, ...posingScenes, ...mixingScenes };
const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(scenes)) {
  if (!Object.hasOwn(scenes, name))
    throw new Error(`No picture "${name}". There are: ${Object.keys(scenes).join(', ')}`);
  writeFileSync(new URL(`../../docs/reference/motion/${name}.svg`, import.meta.url), scenes[name]());
}
