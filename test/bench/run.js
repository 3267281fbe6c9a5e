// `npm run bench` prints every figure, and `npm run bench -- tick` those of one group.
// A group is a file of groups/ that exports `measure`, which returns figures.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const folder = new URL('groups/', import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.js$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.find((group) => !known.includes(group));
if (unknown) {
  console.error(`There is no group ${unknown}. The groups are ${known.join(', ')}.`);
  process.exit(1);
}

const line = (name, ...cells) => console.log(name.padEnd(56) + cells.map((cell) => String(cell).padStart(12)).join(''));

console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}\n`);
line('', 'runs', 'median', 'worst');
for (const group of asked.length ? asked : known) {
  const { measure } = await import(new URL(`${group}.js`, folder));
  for (const { name, runs, median, worst, unit } of await measure())
    line(`${group}: ${name}`, runs, ...[median, worst].map((value) => `${value.toFixed(2)} ${unit.padEnd(2)}`));
}
