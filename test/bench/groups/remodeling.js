import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { doodles } from '../../../assets/doodles.ts';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { idleFor } from '../../../src/motion/idle.ts';
import { boxOfModel, diagonalOfBox } from '../../../systems/kinematics/box.ts';
import { personClip, walk } from '../../support/person.js';
import { knifeAcross } from '../../support/sound.js';
import { figure, millisecondsOf } from '../timing.js';

const OUTLINES = new URL('../../../../shared/data/silhouettes/', import.meta.url);
const WALK = personClip(walk);

function drawings() {
  if (!existsSync(OUTLINES)) return ['own doodles', Object.values(doodles).map((draw) => draw())];
  const rings = readdirSync(OUTLINES).map((file) => JSON.parse(readFileSync(new URL(file, OUTLINES), 'utf8')).points);
  return ['real outlines', rings.map((points) => [[...points, points[0]]])];
}

/** Each edit with the tick after it, on a puppet that plays two tracks. A failed edit is not counted. */
function timesOf(strokes) {
  const stage = createStage();
  const puppet = stage.add(modelFromStrokes(strokes));
  const size = diagonalOfBox(boxOfModel(puppet.model));
  puppet.play(idleFor(puppet.model));
  puppet.play(WALK);
  stage.seek(1.9);
  const timed = (edit) =>
    millisecondsOf(() => {
      edit();
      stage.advance(1 / 60);
    });

  const times = {};
  const tips = puppet.joints().filter(({ name }, _, joints) => !joints.some(({ parent }) => parent === name));
  for (const { name, parent } of tips) {
    let pieces = [];
    const cut = timed(() => {
      pieces = puppet.cut(...knifeAcross(puppet, name, 0.3, 0.15 * size));
    });
    if (pieces.length < 2) continue;
    const part = pieces[1];
    const at = {
      joint: part.joints()[0].name,
      onto: puppet.joints().some((joint) => joint.name === parent) ? parent : puppet.joints()[0].name,
      bridge: true,
    };
    Object.assign(times, { cut, merge: timed(() => puppet.merge(part, at)) });
    break;
  }
  const [x, y] = puppet.joints()[0].position;
  times.grow = timed(() =>
    puppet.grow([
      [x, y],
      [x + 0.5 * size, y - 0.7 * size],
    ]),
  );
  const { positions } = puppet.mesh();
  const [from, to] = [0, 12].map((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 2)]);
  times.redraw = timed(() => puppet.redraw([from, [(from[0] + to[0]) / 2 + 0.02 * size, (from[1] + to[1]) / 2], to]));
  times['a step of moving'] = timed(() => puppet.move([3, 2]));
  times['a step of scaling'] = timed(() => puppet.scale(1.02));
  times['a step of moving a limb'] = timed(() => puppet.move([1, 1], { limb: puppet.joints().at(-1).name }));
  return times;
}

export function measure() {
  const [source, all] = drawings();
  all.slice(0, 3).forEach(timesOf);
  const runs = all.map(timesOf);
  return [...new Set(runs.flatMap(Object.keys))].map((name) =>
    figure(
      `${name}, ${source}`,
      runs.flatMap((run) => run[name] ?? []),
    ),
  );
}
