// What the verbs of `animesh motion` have in common, and how they read their flags.
import type { Clip } from '../../../components/values/clip.ts';
import type { Model } from '../../../components/values/model.ts';
import { AniMeshError } from '../../errors.ts';
import { type Options, UsageError } from '../command.ts';

export interface Made {
  readonly clip: Clip;
  /** Lines for standard output. */
  readonly report?: readonly string[];
  readonly warnings?: readonly string[];
}

export interface Verb {
  readonly name: string;
  /** Its files, as the help shows them. */
  readonly files: string;
  /** How many it takes. Without it, each file is a job of its own. */
  readonly together?: readonly [least: number, most: number];
  readonly summary: string;
  /** By name: the word for its value, or '' for a switch, and what it means. Any with a value may be repeated. */
  readonly flags: Readonly<Record<string, readonly [value: string, meaning: string]>>;
  /** The last file gives only its body, which the result is for. */
  readonly endsInBody?: boolean;
  /** Without an output it only reports. */
  readonly mayOnlyReport?: boolean;
  /** Reads the flags at once, so that a wrong one is refused before any file is. */
  prepare(flags: Flags, fileCount: number): (clips: readonly Clip[], body: Model) => Made;
}

function numbersIn(flag: string, text: string, count?: number): number[] {
  const numbers = text.split(',').map((word) => (word.trim() ? Number(word) : Number.NaN));
  if (numbers.every(Number.isFinite) && numbers.length === (count ?? numbers.length)) return numbers;
  const wanted = count === 1 ? 'a number' : `${count ?? 'some'} numbers with commas between`;
  throw new UsageError(`--${flag} needs ${wanted}, but has "${text}"`);
}

/** `JOINT@FROM..TO=X,Y,Z`, where the end and the numbers may be left out. */
function momentIn(flag: string, text: string) {
  const [, joint, from, to = from, values] = /^(.+)@([^@=]+?)(?:\.\.([^@=]+))?(?:=([^@=]+))?$/.exec(text) ?? [];
  if (!joint) throw new UsageError(`--${flag} needs JOINT@SECONDS, but has "${text}"`);
  const [x, y, z] = values ? numbersIn(flag, values, 3) : [0, 0, 0];
  return { joint, from: numbersIn(flag, from, 1)[0], to: numbersIn(flag, to, 1)[0], by: [x, y, z] as const };
}

export function flagsOf(options: Options) {
  const texts = (flag: string) => (options[flag] as string[] | undefined) ?? [];
  const lists = (flag: string, count?: number) => texts(flag).map((text) => numbersIn(flag, text, count));
  return {
    texts,
    lists,
    has: (flag: string) => options[flag] === true,
    number: (flag: string): number | undefined => lists(flag, 1).at(-1)?.[0],
    moments: (flag: string) => texts(flag).map((text) => momentIn(flag, text)),
    needed<T>(flag: string, values: readonly T[]): readonly T[] {
      if (values.length === 0) throw new UsageError(`--${flag} is needed`);
      return values;
    },
  };
}

export type Flags = ReturnType<typeof flagsOf>;

/** The flag behind each of the library's arguments that has another name. */
const FLAG_OF: Readonly<Record<string, string>> = {
  seconds: 'smooth',
  smoothness: 'smooth',
  feet: 'foot',
  keys: 'key',
  poses: 'pose',
  constraints: 'hold',
  examples: 'place',
  point: 'at',
  points: 'through',
};

/** The library's complaint about an argument, as one about the flag that gave it. */
export function inFlagsOf({ flags }: Verb, error: unknown): unknown {
  if (!(error instanceof AniMeshError) || !error.argument) return error;
  const [name] = error.argument.replace(/^options\./, '').split(/\W/);
  const flag = [name, FLAG_OF[name]].find((each) => Object.hasOwn(flags, each));
  return flag ? new Error(error.message.replace(error.argument, `--${flag}`), { cause: error }) : error;
}
