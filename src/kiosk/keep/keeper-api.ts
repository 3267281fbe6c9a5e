import type { ReadonlySignal } from '@preact/signals';
import type { Box } from '../../../components/values/space.ts';

/** In minutes after midnight, by the machine's clock. If `to` is no later than `from`, it lies in the next day. */
export interface DayHours {
  readonly open: boolean;
  readonly from: number;
  readonly to: number;
}

export interface Settings {
  /** A device's id. Undefined is the browser's own choice. */
  readonly camera?: string;
  readonly mirror: boolean;
  /** Only people who stand in it count. In shares of the picture, as the camera gives it. */
  readonly zone: Box;
  /** The most pictures a second that are tracked. */
  readonly trackingRate: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** A visit with no touch and nobody in view for this long is over. */
  readonly idleSeconds: number;
  readonly paradeSize: number;
  /** Whether a creature waits for the operator before it joins the parade. */
  readonly approves: boolean;
  readonly backdrop?: Blob;
  readonly logo?: Blob;
  readonly language: string;
  /** The operator's own words, by language. */
  readonly words: Readonly<Record<string, Readonly<Partial<Record<TextName, string>>>>>;
  /** Otherwise it is always open. */
  readonly keepsHours: boolean;
  /** From Monday to Sunday. */
  readonly hours: readonly DayHours[];
  /** Older creatures are deleted. 0 is never. */
  readonly keepDays: number;
  /** Whether the oldest creatures are deleted when the storage is full. */
  readonly makesRoom: boolean;
}

/** What a visitor may read. Nothing depends on their reading it. */
export type TextName =
  | 'title'
  | 'invite'
  | 'inviteTouch'
  | 'make'
  | 'draw'
  | 'paper'
  | 'holdPaper'
  | 'yes'
  | 'again'
  | 'snip'
  | 'stick'
  | 'another'
  | 'undo'
  | 'record'
  | 'dance'
  | 'joined'
  | 'waiting'
  | 'closed';

export interface Kept {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly made: number;
  readonly approved: boolean;
}

export type Happening = 'visit' | 'drawing' | 'paper' | 'take' | 'poke';

/** All that the kiosk stores. No call throws or rejects: a fault goes to the log, and the show goes on. */
export interface Keeper {
  readonly settings: ReadonlySignal<Settings>;
  /** In the chosen language, with the operator's own words over it. */
  readonly texts: ReadonlySignal<Readonly<Record<TextName, string>>>;
  /** Oldest first. */
  readonly gallery: ReadonlySignal<readonly Kept[]>;
  /** Whether a time, in milliseconds since 1970, is within the opening hours. */
  isOpenAt(time: number): boolean;
  /** Keeps a visitor's `.animesh` file. If it can't be stored, it is kept until the page closes. */
  keep(bytes: Uint8Array): Promise<Kept>;
  /** To go on show. */
  load(id: string): Promise<Uint8Array | undefined>;
  /** Takes a creature that can't be opened or played out of the gallery. */
  setAside(id: string, cause: unknown): void;
  count(happening: Happening): void;
  log(error: unknown): void;
  /** Once a frame. Now and then it deletes creatures that are too old, and tries again to store what it could not. */
  step(): void;
  readonly office: Office;
  dispose(): void;
}

/** By the day, as in 2031-05-17. */
export type Counts = Readonly<Record<string, Readonly<Partial<Record<Happening, number>>>>>;

export interface Fault {
  readonly message: string;
  readonly stack?: string | undefined;
  /** When it happened, in milliseconds since 1970. */
  readonly first: number;
  readonly last: number;
  readonly times: number;
}

/** Why changes are only in memory. */
export type Trouble = 'full' | 'blocked';

export interface Lock {
  readonly hasPin: ReadonlySignal<boolean>;
  /** Until the next try counts. */
  waitSeconds(): number;
  /** These two reject on a page that is not secure, since it can't hash. */
  tryPin(pin: string): Promise<boolean>;
  setPin(pin: string): Promise<void>;
  forgetPin(): void;
}

/** What only the operator's panel needs. Each change shows at once, and is stored as soon as it can be. */
export interface Office {
  readonly lock: Lock;
  readonly trouble: ReadonlySignal<Trouble | undefined>;
  readonly counts: ReadonlySignal<Counts>;
  /** The latest first. */
  readonly faults: ReadonlySignal<readonly Fault[]>;
  /** Those that could not be opened or played. */
  readonly aside: ReadonlySignal<readonly Kept[]>;
  now(): number;
  /** The ids of the last creatures to go on show, the latest first. */
  lately(): readonly string[];
  /** As the keeper's `load`, but it does not count as going on show. */
  read(id: string): Promise<Uint8Array | undefined>;
  /** A field that is out of its range stays as it was. */
  change(settings: Partial<Settings>): void;
  approve(ids: readonly string[]): void;
  /** Gives a function that puts it back. */
  remove(id: string): Promise<() => void>;
  purge(ids: readonly string[]): void;
  /** Puts those that were set aside back in the gallery. */
  bringBack(): void;
  clearCounts(): void;
  clearLog(): void;
  /** Tries to store every change so far, and resolves when that is over. */
  flush(): Promise<void>;
}
