import type { InkStroke, Model } from '../../components/values/model.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { inverseBindsAtRest } from '../../systems/kinematics/rest-pose.ts';
import { mean } from '../../systems/kinematics/scalar.ts';
import { checkNumber } from '../checks.ts';
import { crayonFor } from './crayons.ts';
import { inkOf } from './ink-of.ts';
import { partOf } from './part-of.ts';
import { encloses, sizeOf } from './plane/polyline.ts';
import { silhouetteOf } from './silhouette/silhouette.ts';
import { hasOwnBones, skeletonOf } from './skeleton/skeleton-of.ts';

export interface SketchOptions {
  /** Half the pen's width at each point of each stroke. Default: 0.55% of the drawing's diagonal. */
  readonly radii?: readonly (readonly number[])[];
  /** The crayon colour, as 0xRRGGBB. Default: one of the studio's crayons, picked by the first stroke. */
  readonly fill?: number;
}

/**
 * A rigged, inflated model of any doodle, where it was drawn. Each island is a part, the largest first.
 * Throws `empty-drawing`, with a hint for whoever drew it, if there is too little to make one from.
 *
 * @example
 * const worm = modelFromStrokes([[[0, 0], [100, 40], [200, 0], [300, 40]]]);
 */
export function modelFromStrokes(strokes: readonly (readonly Vec2[])[], options: SketchOptions = {}): Model {
  const ink = inkOf(strokes, options.radii);
  const { fill = crayonFor(ink[0].points) } = options;
  checkNumber('options.fill', fill, 0, 0xffffff);

  const { outlines, drawn } = silhouetteOf(ink);
  const size = sizeOf(outlines);
  const skeleton = skeletonOf(outlines, size);
  const bones = bonesOf(skeleton);

  const inks = outlines.map((): InkStroke[] => []);
  for (const stroke of ink)
    inks[
      Math.max(
        0,
        outlines.findIndex((outline) => encloses(outline, stroke.points[0])),
      )
    ].push(stroke);
  const contour = drawn ? mean(drawn.radii) : 0;
  const parts = outlines.map((outline, i) =>
    partOf(outline, bones, {
      size,
      paint: { fill, patches: [], ink: inks[i], eyes: [], contour },
      rigid: i > 0 && !hasOwnBones(outline, size),
    }),
  );
  return { skeleton, inverseBinds: inverseBindsAtRest(skeleton), parts, sketch: true };
}
