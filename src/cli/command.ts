import type { ParseArgsConfig } from 'node:util';

/** Each call writes one line, or a whole help text. */
export interface Terminal {
  print(text: string): void;
  complain(text: string): void;
}

export interface Command {
  readonly name: string;
  /** One line for the list of commands. */
  readonly summary: string;
  readonly help: string;
  readonly options: ParseArgsConfig['options'];
  /** Resolves to warnings, which are shown only if nothing failed. */
  run(inputs: string[], options: Record<string, unknown>): Promise<string[]>;
}

/** The command line itself is wrong, whatever the files hold. */
export class UsageError extends Error {}
