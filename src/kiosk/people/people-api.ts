import type { ReadonlySignal } from '@preact/signals';
import type { Source } from '../../../components/values/source.ts';

export interface Person {
  /** The same object for as long as they stay. It has no frame while they are lost. */
  readonly source: Source;
  /** Where they stand, from 0 at the screen's left to 1. */
  readonly across: number;
  /** The hand that they hold up to point with, steadied, in shares of the screen. All of the screen is in easy reach. */
  readonly hand: { readonly x: number; readonly y: number } | undefined;
  readonly waves: boolean;
  /** How much they move, from 0 to 1. */
  readonly energy: number;
}

/** Who is in front of the kiosk. It opens, reopens and closes the camera by itself, and never throws. */
export interface People {
  /** Nobody, one or two, who stand in the play zone. The first came first. Passers-by are left out. */
  readonly present: readonly Person[];
  /** Defined while the camera gives pictures. */
  readonly video: ReadonlySignal<HTMLVideoElement | undefined>;
  /** For the operator: pictures tracked in the last second, and why there are none. */
  readonly status: ReadonlySignal<{ readonly rate: number; readonly problem?: string }>;
  /** While it is false, the camera is off. */
  watching: boolean;
  /** From 0 to 1: the share of the operator's tracking rate that the machine can spare. */
  effort: number;
  /** Once a frame. */
  step(seconds: number): void;
  dispose(): void;
}
