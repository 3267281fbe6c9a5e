/** A number that a source's pose gives, whatever its size and its place. Joints are named as the source names them. */
export type PoseMeasure =
  /** As a share of the bones between the two: 0 where they touch, and 1 where those lie in a straight line. */
  | { readonly kind: 'distance'; readonly joints: readonly [string, string] }
  /** Radians between the bone that ends at a joint and the first that leaves it: 0 where they are straight. */
  | { readonly kind: 'bend'; readonly joint: string };

/** Makes a morph's weight follow a measure: 0 at `from` and 1 at `to`, and no further. */
export interface MorphDriver {
  readonly measure: PoseMeasure;
  readonly from: number;
  readonly to: number;
}

/** On a track: its clip drives the morphs of this name. */
export interface TrackDriver extends MorphDriver {
  readonly morph: string;
}
