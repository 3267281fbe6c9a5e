import type { ParseArgsConfig } from 'node:util';
import { messageOf } from '../errors.ts';

/** Each call writes one line, or a whole text. */
export interface Terminal {
  print(text: string): void;
  complain(text: string): void;
  /** Replaces the line of progress, which '' clears. Only where a person is watching. */
  progress?(text: string): void;
}

export type Options = Record<string, unknown>;

/** One input's work, which fails or succeeds apart from the others. */
export interface Job {
  /** What progress calls it. */
  readonly title: string;
  /** Resolves to warnings. */
  run(): Promise<string[]>;
}

export interface Plan {
  readonly jobs: readonly Job[];
  /** What to print once all jobs have run. */
  report?(): string;
}

export interface Command {
  readonly name: string;
  /** One line for the list of commands. */
  readonly summary: string;
  readonly help: string;
  readonly options: ParseArgsConfig['options'];
  /** Commands of its own, one of which its first argument names. */
  readonly verbs?: readonly Command[];
  /** Checks the command line, and writes nothing. */
  plan(inputs: string[], options: Options): Plan;
}

/** The command line itself is wrong, whatever the files hold. */
export class UsageError extends Error {}

/** Names from files and of files may hold line breaks and terminal escapes. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

/** Does the work, and sees to it that a failure's message names the file. */
export async function about<T>(title: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw messageOf(error).startsWith(title) ? error : new Error(`${title}: ${messageOf(error)}`, { cause: error });
  }
}
