import { existsSync, readFileSync } from 'node:fs';
import { doodles } from '../../../assets/doodles.ts';
import { modelFromStrokes } from '../../../src/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { dataPath } from '../../outside/data.js';
import { wobbled } from '../../support/wobbled.js';
import { figure, timeEach } from '../timing.js';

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
