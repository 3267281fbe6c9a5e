import type { Quat, Vec3 } from '../../components/values/space.ts';

/** A puppet as it is seen now. Edits use it to land where they were aimed, and keep nothing else of it. */
export interface Posed {
  /** For each bone: where its joint is, and the whole turn that the tracks have given it. */
  readonly joints: readonly Vec3[];
  readonly turns: readonly Quat[];
  /** For each part. */
  readonly vertices: readonly Float32Array[];
}
