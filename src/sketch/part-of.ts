import type { Paint, Part } from '../../components/values/model.ts';
import type { Bone } from '../../systems/kinematics/bones.ts';
import { inflate } from './body/inflate.ts';
import { laplacianOf } from './body/laplacian.ts';
import { sheetOf } from './body/sheet.ts';
import { projectFromFront } from './paint.ts';
import type { Outline } from './plane/outline.ts';
import { heatWeights, rigidWeights } from './weights/heat-weights.ts';

export interface PartOptions {
  readonly paint: Omit<Paint, 'box'>;
  /** The diagonal of the whole creature, which sets how fine the mesh is. */
  readonly size: number;
  /** Whether the part rides on its nearest bone, and does not bend. */
  readonly rigid?: boolean;
}

/** One outline, inflated and bound to these bones. Its first vertices are its rim, in order, at z = 0. */
export function partOf(outline: Outline, bones: readonly Bone[], { paint, size, rigid }: PartOptions): Part {
  const sheet = sheetOf(outline, size);
  const laplacian = laplacianOf(sheet);
  const body = inflate(sheet, laplacian);
  const front = rigid ? rigidWeights(sheet, bones) : heatWeights(outline, sheet, bones, laplacian);
  const onBothSides = <T extends Uint16Array | Float32Array>(values: T, both: T): T => {
    both.set(values);
    both.set(values.subarray(4 * sheet.rim), values.length);
    return both;
  };
  const influences = (4 * body.positions.length) / 3;
  const { box, uvs } = projectFromFront(body.positions);
  return {
    ...body,
    uvs,
    joints: onBothSides(front.joints, new Uint16Array(influences)),
    weights: onBothSides(front.weights, new Float32Array(influences)),
    paint: { ...paint, box },
    rim: sheet.rim,
    depth: 0,
  };
}
