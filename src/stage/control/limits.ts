import { AniMeshError } from '../../errors.ts';

/** Far beyond what anyone draws by hand, and still quick to check and to run. `states` and `transitions` are for each layer. */
export const LIMITS = {
  layers: 16,
  states: 256,
  transitions: 1024,
  /** Clips and blends, in all states together. */
  nodes: 4096,
  /** Of parameters, of clips and of graphs. */
  named: 256,
  /** A blend's children, a transition's conditions or a state's cues. */
  list: 64,
  /** Of states within states, and of blends within blends. */
  depth: 8,
  letters: 100,
  number: 1e9,
  seconds: 60,
} as const;

const MOST_HINTS = 12;

export const quoted = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value.slice(0, LIMITS.letters)) : `(${typeof value})`;

export const mistake = (path: string, complaint: string): AniMeshError =>
  new AniMeshError('bad-argument', `${path}: ${complaint}`, { argument: path });

export function noSuch(path: string, what: string, name: unknown, names: readonly string[]): AniMeshError {
  const hint = names.length > 0 && names.length <= MOST_HINTS ? `, only ${names.join(', ')}` : '';
  return mistake(path, `there is no ${what} ${quoted(name)}${hint}`);
}
