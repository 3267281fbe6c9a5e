// Numbers, colours and names as text.

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

/** `wanted`, with a number after it if it is taken. */
export function freshName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted} ${count}`;
  return name;
}
