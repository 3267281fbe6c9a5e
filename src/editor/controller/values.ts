// What all the edits of a controller share. Each takes a value and gives a new one.
import { AniMeshError } from '../../errors.ts';

export type Patch<Value> = { readonly [Key in keyof Value]?: Value[Key] | undefined };

/** A field that is set to undefined goes, so that its default holds. */
export const patched = <Value extends object>(value: Value, patch: Patch<Value>): Value =>
  Object.fromEntries(Object.entries({ ...value, ...patch }).filter(([, field]) => field !== undefined)) as Value;

export const unlessEmpty = <Item>(list: readonly Item[] | undefined): readonly Item[] | undefined =>
  list?.length ? list : undefined;

/** What the user typed, without the spaces around it. */
export function checkedName(typed: string, taken: readonly string[], kind: string): string {
  const name = typed.trim();
  if (name === '') throw new AniMeshError('bad-argument', `A ${kind} needs a name.`);
  if (taken.includes(name)) throw new AniMeshError('bad-argument', `There is a ${kind} called ${name} already.`);
  return name;
}

export const movedTo = <Item>(list: readonly Item[], from: number, to: number): Item[] =>
  list.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, list[from]);
