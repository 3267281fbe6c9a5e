import type { ReadonlySignal } from '@preact/signals';
import { counted } from '../../wording.ts';
import type { Keeper } from '../keep/keeper-api.ts';
import type { People } from '../people/people-api.ts';

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  readonly undo?: () => void;
}

/** What each tab of the panel works with. */
export interface Desk {
  readonly keeper: Keeper;
  /** Undefined while the show is not running. */
  readonly people: ReadonlySignal<People | undefined>;
  /** It is aborted when the panel closes. */
  readonly closed: AbortSignal;
  say(notice: Notice): void;
  /** Before anything is deleted for good. Whether the operator agreed. */
  confirm(question: string): Promise<boolean>;
  /** Shows the error if it fails. Meanwhile the panel stays open. */
  attempt(work: () => Promise<void>): void;
  changePin(): void;
}

export const creatures = (count: number): string => counted(count, 'creature');

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
