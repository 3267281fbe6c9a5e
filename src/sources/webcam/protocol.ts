// What the page and the tracker's worker agree on.
import type { Vec3 } from '../../../components/values/space.ts';

/** The tracker's folder. The worker finds the others beside itself, and loads only the model that it needs. */
export const TRACKER_FILES = {
  worker: 'worker.js',
  wasm: 'vision.wasm',
  pose: 'pose.task',
  hand: 'hand.task',
} as const;

/** What is tracked: one person, two, or one person's hands. */
export type WebcamSubject = 'body' | 'pair' | 'hands';

export interface Landmark {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** From 0 to 1: how likely it is not hidden. Always 0 on a hand. */
  readonly visibility: number;
}

/** MediaPipe's landmarks, as the camera sees them: not mirrored. */
interface Landmarks {
  /** x and y as shares of the picture's width and height. z is in the unit of x. */
  readonly image: readonly Landmark[];
  /** Metres from the hips or the palm, in stage axes. */
  readonly world: readonly Landmark[];
}

/** The 33 of one person. */
export interface BodyLandmarks extends Landmarks {
  /** Of the chest: red, green and blue from 0 to 1. */
  readonly colour: Vec3;
}

/** The 21 of one hand. */
export interface HandLandmarks extends Landmarks {
  /** From -1, surely the person's left hand, to 1, surely their right. */
  readonly side: number;
}

/** What the tracker found in one picture, in no lasting order. */
export interface Sighting {
  readonly seconds: number;
  readonly width: number;
  readonly height: number;
  readonly bodies: readonly BodyLandmarks[];
  readonly hands: readonly HandLandmarks[];
}

/** The first message to a worker. It keeps that subject for life. */
export interface StartMessage {
  readonly subject: WebcamSubject;
}

/** Left, top, right and bottom, as shares of the picture. */
export type Area = readonly [number, number, number, number];

export interface PictureMessage {
  readonly picture: ImageBitmap;
  readonly seconds: number;
  /** The tracker is not to look there. */
  readonly ignore?: readonly Area[];
}

/**
 * The worker says `loading` every second until it says `ready`, and then answers each picture. After a `fault` it is
 * of no more use.
 */
export type WorkerMessage =
  | { readonly type: 'loading' | 'ready' }
  | { readonly type: 'sighting'; readonly sighting: Sighting }
  | { readonly type: 'fault'; readonly fault: TrackerFault; readonly detail: string };

export type TrackerFault = 'files' | 'graphics' | 'stopped';
