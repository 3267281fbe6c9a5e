import type { Skeleton } from './skeleton.ts';
import type { Box, Vec2 } from './space.ts';

/** One stroke of the pen, where it lies on the model at rest. */
export interface InkStroke {
  readonly points: readonly Vec2[];
  /** Half the line's width at each point. */
  readonly radii: readonly number[];
}

/** What is drawn on a part. It is projected from the front, so it shows on the back too. */
export interface Paint {
  /** The crayon colour, as 0xRRGGBB. */
  readonly fill: number;
  readonly ink: readonly InkStroke[];
  /** The rectangle that the part's uvs span, from (0, 0) at its top left to (1, 1). */
  readonly box: Box;
  /** The width of the ink line that a view adds around the part. Zero if all its ink lies on the mesh. */
  readonly contour: number;
}

/** A closed mesh at rest, in stage space. By the right-hand rule on the coordinates, its triangles face outwards. */
export interface Part {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
  /** Four skeleton indices for each vertex. */
  readonly joints: Uint16Array;
  /** Four for each vertex, summing to one. */
  readonly weights: Float32Array;
  readonly paint: Paint;
}

/** An immutable value. Nothing writes to its arrays once it is made. */
export interface Model {
  readonly skeleton: Skeleton;
  /** A column-major 4 × 4 matrix for each joint of the skeleton, as in glTF. */
  readonly inverseBinds: Float32Array;
  readonly parts: readonly Part[];
}
