import type { Followers } from './dynamics.ts';
import type { MachineLayer } from './machine.ts';
import type { Part } from './model.ts';
import type { PhaseSpan, RetargetedClip } from './packed.ts';

/**
 * The hot loops of the tick in WebAssembly SIMD, each named after the plain one that it equals. Each returns false if it
 * has left the work to that one.
 */
export interface Simd {
  /** This one returns what the plain one does, or else undefined. */
  blendLeaves(layer: MachineLayer): boolean | undefined;
  /** Into the track's pose, from the frame `before` toward the next by the share in `world.scratch[0]`. */
  sampleFrames(track: number, retargeted: RetargetedClip, span: PhaseSpan, before: number): boolean;
  clearPose(puppet: number): boolean;
  blendTrack(puppet: number, track: number): boolean;
  poseJoints(puppet: number): boolean;
  /** `stepFollowers`, and then `applySprings`. */
  runSprings(puppet: number, followers: Followers): boolean;
  placeJoints(puppet: number, withPalette: boolean): boolean;
  /** `positions` are the part's own, or else morphed ones. */
  skinVertices(puppet: number, part: Part, positions: Float32Array, out: Float32Array): boolean;
}

export interface FramesMirror {
  readonly at: number;
  /** As many frames as were ready when it was last played. */
  copied: number;
}

export interface SpringsMirror {
  readonly followers: Followers;
  readonly linksAt: number;
  readonly memoryAt: number;
  readonly count: number;
}

/** A part as a flat view skins it. The last three are written. */
export interface FlatSkin extends Pick<Part, 'joints' | 'weights' | 'normals'> {
  /** How far the contour lies outside the skin. */
  readonly swell: number;
  /** x and y of the skin's vertices, then of the contour's. */
  readonly vertices: Float32Array;
  readonly depths: Float32Array;
  /** -1 where a vertex's matrix mirrors it, and else 1. */
  readonly hands: Int8Array;
}

/** Fewer take some tens of microseconds anyhow, and a browser has address space for only about a hundred memories. */
export const LEAST_CROWD = 8;
