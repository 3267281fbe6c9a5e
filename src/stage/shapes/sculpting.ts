import type { mat4 } from 'gl-matrix';
import type { Model } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { newMatrix } from '../../../systems/kinematics/rest-pose.ts';
import { AFFINE } from '../../../systems/skinning/affine.ts';
import { firstSlotOf } from '../../../systems/skinning/morphs.ts';
import { checkOptions } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { BRUSHES, type SculptBrush } from '../../modeling/morphs/brushes.ts';
import type { FrozenPose } from '../../modeling/morphs/frozen-pose.ts';
import { type Sculpting, startSculpting } from '../../modeling/morphs/sculpt.ts';
import { lengthOf } from '../../sketch/plane/polyline.ts';
import type { Editing } from '../editing.ts';
import { checkLine, sizeOfPuppet } from '../paint-edits.ts';
import { checkNewName } from './names.ts';

export interface SculptOptions {
  /** Default `push`, which drags the skin along the line. The others work once at each point. */
  readonly brush?: SculptBrush;
  /** In stage units. Default: 5% of the puppet's diagonal. */
  readonly radius?: number;
  /** From 0 to 1, where `puff` doubles the skin at its middle, `shrink` halves it, and `shut` shuts it. Default 1. */
  readonly strength?: number;
}

/** As shares of the puppet's diagonal. A finer brush would fall between the vertices. */
const RADIUS = { least: 0.01, usual: 0.05, most: 2 };
/** Each point costs a pass over the mesh, and so does each tenth of a radius along the line. */
const MOST = { points: 500, radii: 200 };

export const morphNamesOf = ({ parts }: Model): string[] => [
  ...new Set(parts.flatMap(({ morphs = [] }) => morphs.map(({ name }) => name))),
];

/** The puppet's diagonal, as keys on its size have scaled it. */
export function sizeShown(editing: Editing): number {
  const { Rig, Pose, Joint } = editing.core.world.components;
  const at = 3 * Rig.joints[editing.entity()][0];
  return sizeOfPuppet(editing) * Math.abs(Pose.localScale[at] / (Joint.restScale[at] || 1));
}

function frozenPose({ core: { world }, state, entity }: Editing): FrozenPose {
  const { Rig, Skin, Morphing } = world.components;
  const [{ model }, weights] = [state(), Morphing.weights[entity()].slice()];
  const palette = Array.from(Rig.joints[entity()], (joint): mat4 => {
    const matrix = newMatrix();
    for (let k = 0; k < AFFINE; k++) matrix[4 * (k % 4) + Math.floor(k / 4)] = Skin.palette[AFFINE * joint + k];
    return matrix;
  });
  const weightOf = (name: string, part: number) =>
    weights[firstSlotOf(model, part) + (model.parts[part].morphs ?? []).findIndex((morph) => morph.name === name)];
  return { palette, weightOf };
}

/** A stroke on the puppet as it is posed now. Undefined if the brush reaches no skin. */
export function beginStroke(
  editing: Editing,
  name: string,
  at: Vec2,
  brush: SculptBrush,
  radius: number,
): Sculpting | undefined {
  const { model } = editing.state();
  if (!morphNamesOf(model).includes(name)) checkNewName('morph', 'name', name, morphNamesOf(model));
  return startSculpting(model, frozenPose(editing), name, at, { brush, radius });
}

/** Commits the model of a stroke so far, and returns whether it is a new one. */
export function applyStroke({ state, reshape }: Editing, model: Model): boolean {
  const changed = model.parts !== state().model.parts;
  if (changed) reshape({ model, offsets: state().offsets });
  return changed;
}

export function sculptAlong(editing: Editing, name: string, points: readonly Vec2[], options: SculptOptions): boolean {
  checkLine(points);
  checkOptions(options);
  const size = sizeShown(editing);
  const { brush = 'push', radius = RADIUS.usual * size, strength = 1 } = options;
  if (!BRUSHES.includes(brush)) throw badArgument('options.brush', `must be one of ${BRUSHES.join(', ')}`);
  checkNumber('options.radius', radius, RADIUS.least * size, RADIUS.most * size);
  checkNumber('options.strength', strength, 0, 1);
  if (points.length > MOST.points || lengthOf(points) > MOST.radii * radius) {
    const message = `points may have ${MOST.points} points, and be ${MOST.radii} radii long`;
    throw new AniMeshError('too-large', message, { argument: 'points' });
  }
  const stroke = beginStroke(editing, name, points[0], brush, radius);
  let model: Model | undefined;
  for (const point of points) model = stroke?.to(point, strength);
  return model !== undefined && applyStroke(editing, model);
}
