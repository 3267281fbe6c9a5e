/** As `assembly/index.ts` exports them. Arrays are given by their address. */
export interface Kernels {
  useColumns(...columns: number[]): void;
  sampleFrames(out: number, a: number, b: number, turns: number, floats: number): void;
  blendLeaf(wanted: number, single: number, blank: number, turns: number, shifts: number, floats: number): number;
  clearPose(joints: number, count: number): void;
  blendTrack(pose: number, targets: number, turns: number, shifts: number): void;
  poseJoints(joints: number, count: number): void;
  stepFollowers(links: number, memory: number, count: number): void;
  applySprings(links: number, memory: number, count: number): void;
  placeJoints(joints: number, count: number, palette: number): void;
  skinVertices(
    out: number,
    positions: number,
    indices: number,
    weights: number,
    count: number,
    joints: number,
    palette: number,
  ): void;
  /** The vertex count, then the addresses of `FlatSkin`'s arrays, the positions and the palette. */
  skinFlat(count: number, ...arrays: number[]): void;
}
