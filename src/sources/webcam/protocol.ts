// What the page and the tracker's worker agree on.

/** The tracker's folder. The worker finds the others beside itself. */
export const TRACKER_FILES = { worker: 'worker.js', wasm: 'vision.wasm', pose: 'pose.task' } as const;

export interface Landmark {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** From 0 to 1: how likely it is not hidden. */
  readonly visibility: number;
}

/** MediaPipe's 33 landmarks of one person, as the camera sees them: not mirrored. */
export interface BodyLandmarks {
  /** x and y as shares of the picture's width and height. */
  readonly image: readonly Landmark[];
  /** Metres from the hips, in stage axes. */
  readonly world: readonly Landmark[];
}

/** What the tracker found in one picture. */
export interface Sighting {
  readonly seconds: number;
  readonly width: number;
  readonly height: number;
  readonly bodies: readonly BodyLandmarks[];
}

export interface PictureMessage {
  readonly picture: ImageBitmap;
  readonly seconds: number;
}

/** The worker says `ready` once, and then answers each picture. After a `fault` it is of no more use. */
export type WorkerMessage =
  | { readonly type: 'ready' }
  | { readonly type: 'sighting'; readonly sighting: Sighting }
  | { readonly type: 'fault'; readonly fault: TrackerFault; readonly detail: string };

export type TrackerFault = 'files' | 'graphics' | 'stopped';
