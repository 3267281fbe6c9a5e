// Stage space: x right, y down, z away from the viewer, in pixel-sized units.
// A positive angle about z is clockwise on screen.

export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];
/** A unit quaternion as x, y, z, w. */
export type Quat = readonly [number, number, number, number];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}
