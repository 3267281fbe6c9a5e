// What a body is good at. More leg runs faster, more arm gives more flaps, and more tail jumps higher.
import type { Capsule, Point } from 'animesh/pixi';

/** Each is 0 to 3. */
export type Talents = Readonly<Record<'leg' | 'arm' | 'tail', number>>;

export const NO_TALENTS: Talents = { leg: 0, arm: 0, tail: 0 };

/** How much bone each level takes, in the hero's heights. Any limb that can be seen earns the first. */
const LEVELS = { leg: [0.1, 0.7, 1.05], arm: [0.1, 0.7, 1.05], tail: [0.1, 0.4, 0.65] };
/** Each limb beyond these is a level more. By length alone a new leg may earn none, since it makes the hero taller. */
const USUAL = { leg: 2, arm: 2, tail: 1 };
/** Two arms that start this near one level, in heights, are a pair. */
const PAIRED = 0.1;

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const sum = (lengths: number[]) => lengths.reduce((a, b) => a + b, 0);

/** Joins bones into limbs. A bone comes after the one that it hangs from, and a limb may fork into branches. */
function limbsOf(capsules: readonly Capsule[]) {
  type Branch = { tip: Point; length: number };
  const limbs: { role: string; base: Point; ends: Point[]; branches: Branch[]; forward: number }[] = [];
  for (const { role, from, to } of capsules) {
    const known = limbs.find((limb) => limb.role === role && limb.ends.some((end) => gap(end, from) < 1));
    const limb = known ?? { role, base: from, ends: [], branches: [], forward: 0 };
    if (!known) limbs.push(limb);
    const branch = limb.branches.find(({ tip }) => gap(tip, from) < 1);
    if (branch) Object.assign(branch, { tip: to, length: branch.length + gap(from, to) });
    else limb.branches.push({ tip: to, length: gap(from, to) });
    limb.ends.push(to);
    limb.forward += to.x - from.x;
  }
  return limbs;
}

/** The capsules are those of a body at rest that faces right. */
export function talentsOf(capsules: readonly Capsule[], height: number): Talents {
  const limbs = limbsOf(capsules);
  // The editor grows only legs and arms. An arm that points backward and has no partner passes for a tail.
  const reaching = limbs.filter(({ role, forward }) => role === 'arm' && forward >= 0);
  for (const limb of limbs) {
    const isPaired = reaching.some(({ base }) => Math.abs(base.y - limb.base.y) < PAIRED * height);
    if (limb.role === 'arm' && !isPaired) limb.role = 'tail';
  }
  const levelOf = (role: keyof Talents) => {
    const lengths = limbs
      .flatMap((limb) => (limb.role === role ? limb.branches.map(({ length }) => length / height) : []))
      .sort((a, b) => b - a);
    const earnedBy = (some: number[]) => LEVELS[role].filter((needed) => sum(some) >= needed).length;
    const extra = lengths.slice(USUAL[role]).filter((length) => length >= LEVELS[role][0]).length;
    return Math.min(LEVELS[role].length, Math.max(earnedBy(lengths), earnedBy(lengths.slice(0, USUAL[role])) + extra));
  };
  return { leg: levelOf('leg'), arm: levelOf('arm'), tail: levelOf('tail') };
}
