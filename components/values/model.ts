import type { MorphDriver } from './driver.ts';
import type { Skeleton } from './skeleton.ts';
import type { Box, Vec2 } from './space.ts';

/** One stroke of the pen. */
export interface InkStroke {
  readonly points: readonly Vec2[];
  /** Half the line's width at each point. */
  readonly radii: readonly number[];
}

/** An area of crayon: what lies inside an odd number of its rings. */
export interface Patch {
  readonly colour: number;
  readonly rings: readonly (readonly Vec2[])[];
}

/** An eye that blinks and looks about. `angle` turns its lids clockwise. */
export interface Eye {
  readonly centre: Vec2;
  readonly radius: number;
  readonly angle: number;
}

/** A photo, a scan or a texture. The fill shows where it is clear. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** sRGB and straight alpha, four bytes a pixel, row by row from the top. */
  readonly data: Uint8Array;
  /**
   * Where its edges lie in the paint's plane; `left` is the greater in a mirrored one. Its outermost pixels go on
   * beyond them. Without a box it spans the paint's, and repeats where uvs leave 0 to 1.
   */
  readonly box?: Box;
}

/**
 * What is drawn on a part, from the bottom up: fill, picture, patches, ink, eyes. It shows on the back too.
 * It lies in a plane of its own, where the part was when it was inflated. Edits that only move vertices leave it be,
 * and the uvs carry it along.
 */
export interface Paint {
  /** The crayon colour, as 0xRRGGBB. */
  readonly fill: number;
  readonly picture?: Picture;
  readonly patches: readonly Patch[];
  readonly ink: readonly InkStroke[];
  readonly eyes: readonly Eye[];
  /** The rectangle that the part's uvs span, from (0, 0) at its top left to (1, 1). */
  readonly box: Box;
  /** The width of the ink line that a view adds around the part. Zero if all its ink lies on the mesh. */
  readonly contour: number;
}

/** Another shape of a part, such as a smile. Its arrays are added to the part's, times a weight that is 0 at rest. */
export interface Morph {
  readonly name: string;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** What its weight follows in a live performance. */
  readonly driver?: MorphDriver;
}

/** Another paint of a part, such as a cross face. It has the same box as the plain one. */
export interface NamedPaint {
  readonly name: string;
  readonly paint: Paint;
}

/** A closed mesh at rest, in stage space. By the right-hand rule on the coordinates, its triangles face outwards. */
export interface Part {
  /** @internal */
  readonly positions: Float32Array;
  /** @internal */
  readonly normals: Float32Array;
  /** @internal */
  readonly uvs: Float32Array;
  /** @internal */
  readonly indices: Uint32Array;
  /** @internal Four skeleton indices for each vertex. */
  readonly joints: Uint16Array;
  /** @internal Four for each vertex, summing to one. */
  readonly weights: Float32Array;
  /** @internal */
  readonly paint: Paint;
  /** @internal */
  readonly paints?: readonly NamedPaint[];
  /** @internal */
  readonly morphs?: readonly Morph[];
  /**
   * @internal
   * In an inflated outline, the first this many vertices are the outline, in order, and the first half of the
   * triangles its front. Zero in any other mesh.
   */
  readonly rim: number;
  /** Parts with a lower depth are drawn in front. A creature starts at 0. */
  readonly depth: number;
}

/** Whether a prop is drawn behind the creatures or in front of them. */
export type PropLayer = 'behind' | 'front';

/** An immutable value that only the library makes: a body and its skeleton at rest. `puppet.mesh()` gives its vertices. */
export interface Model {
  readonly skeleton: Skeleton;
  /** @internal A column-major 4 × 4 matrix for each joint of the skeleton, as in glTF. */
  readonly inverseBinds: Float32Array;
  readonly parts: readonly Part[];
  /** @internal It is just what its ink gives, so nothing is lost if it is rigged anew. Any edit ends that. */
  readonly sketch?: boolean;
  /** It is one stiff piece with no bones to show, and is drawn behind the creatures or in front of them. */
  readonly prop?: PropLayer;
  /** @internal Each mirroring flips it. Live tracks are not in the history, and this is how they can tell, also on an undo. */
  readonly mirrored?: boolean;
}
