/** Seeded choices, by Park and Miller's generator. */
export function createDice(seed) {
  let state = 1 + 7919 * seed;
  const share = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const between = (least, most) => least + (most - least) * share();
  const pick = (items) => items[Math.floor(items.length * share())];
  return {
    between,
    pick,
    chance: (odds) => share() < odds,
    /** A key of `{ key: weight }`. */
    weighted: (weights) => pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key))),
  };
}
