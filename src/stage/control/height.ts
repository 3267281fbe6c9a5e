import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { shapedBones } from '../../../systems/kinematics/shaped-pose.ts';
import type { Shape } from '../../modeling/shape.ts';
import { shapedVertices } from '../../modeling/shaped-vertices.ts';

/** Of its skin at rest, or with no skin, of its joints. It is the unit of `travelsAt`. */
export function heightOf(shape: Shape): number {
  const { model, offsets } = shape;
  const joints = () => Float32Array.from(shapedBones(model.skeleton, offsets).flatMap(({ position }) => position));
  const { top, bottom } = boxOfVertices(...(model.parts.length > 0 ? shapedVertices(shape) : [joints()]));
  return bottom > top ? bottom - top : 1;
}
