import { existsSync, readFileSync } from 'node:fs';
import { doodles } from '../../../assets/doodles.ts';
import { modelFromStrokes } from '../../../src/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { dataPath } from '../../outside/data.js';
import { figure, timeEach } from '../timing.js';

/** The same doodle by another hand: slow waves that change its shape, and a tremor. */
const wobbled = (strokes, seed) =>
  strokes.map((stroke) =>
    stroke.map(([x, y], i) => [
      x + 10 * Math.sin(y / 45 + 1.7 * seed) + Math.sin(i * 2.3 + seed),
      y + 10 * Math.sin(x / 55 + 2.9 * seed) + Math.sin(i * 3.7 + seed),
    ]),
  );

const quickDraws = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).drawing.map(([xs, ys]) => xs.map((x, i) => [x, ys[i]])));

export function measure() {
  const own = range(20).flatMap((seed) => Object.values(doodles).map((draw) => wobbled(draw(), seed)));
  const file = dataPath('strokes/quickdraw_raw.ndjson');
  const sets = [['sample doodles', own], ...(existsSync(file) ? [['Quick, Draw! doodles', quickDraws(file)]] : [])];
  return sets.map(([name, drawings]) =>
    figure(
      name,
      timeEach(drawings, (strokes) => modelFromStrokes(strokes)),
    ),
  );
}
