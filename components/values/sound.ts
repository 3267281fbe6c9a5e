import type { Vec2, Vec3 } from './space.ts';

/** An immutable recording. It keeps its file as it came, which is far smaller than its samples. */
export interface Sound {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly seconds: number;
  /** @internal Its waveform: the loudest sample of each equal slice, from 0 to 255. */
  readonly peaks: Uint8Array;
}

/** A named moment. If a sound has its name, that plays. */
export interface CueState {
  readonly id: number;
  readonly name: string;
  readonly time: number;
  readonly volume: number;
  /** Where on the stage it is heard from. Without it, from the middle. */
  readonly at?: Vec2;
}

export interface SoundTrackState {
  readonly id: number;
  readonly sound: Sound;
  /** The stage's time for the sound's very beginning, even if that is trimmed off. */
  readonly start: number;
  /** The part that plays, in the sound's own seconds. */
  readonly from: number;
  readonly to: number;
  readonly volume: number;
  readonly muted?: boolean;
  /** While any sound track is solo, the others are silent. */
  readonly solo?: boolean;
}

/** Which events a puppet's motion gives. */
export interface MotionEventSettings {
  readonly steps: boolean;
  readonly whooshes: boolean;
}

export interface CueEvent {
  readonly kind: 'cue';
  /** The puppet's id, if the cue is of its controller. */
  readonly puppet?: number;
  readonly name: string;
  readonly time: number;
  /** The cue's volume. */
  readonly strength: number;
  readonly position: Vec3 | undefined;
}

export interface MotionEvent {
  readonly kind: 'step' | 'whoosh';
  /** The puppet's id. */
  readonly puppet: number;
  /** The name of the joint that landed or flew. */
  readonly joint: string;
  readonly time: number;
  /** From 0 to 1, by the speed against the puppet's own size. */
  readonly strength: number;
  readonly position: Vec3;
}

export type StageEvent = CueEvent | MotionEvent;
