// One run from start to finish: the clock, and all that the runner can meet.
import type { Capsule } from 'animesh/pixi';
import { CRITTERS, critterX, FINISH, groundAt, MUSHROOMS, type Spot, STARS } from './level.ts';
import { createRunner, GRAVITY, launch, stepRunner, TICK, type Wishes } from './runner.ts';
import type { Talents } from './talents.ts';

export type Happening = 'start' | 'jump' | 'flap' | 'land' | 'star' | 'bounce' | 'hit' | 'finish';

export interface Contestant {
  readonly talents: Talents;
  /** Whether its skin touches a circle. */
  touches(x: number, y: number, radius: number): boolean;
}

const RADIUS = { star: 30, jelly: 44, prickle: 24 };
/** A jelly throws a slow runner higher than a fast one, so that both come down on the next jelly. */
const JELLY = { hop: 413, least: 820, most: 1050 };
const MUSHROOM = { height: 50, halfWidth: 55, speed: 1400 };
const BOOST_SECONDS = 0.9;
/** After a hit the runner is safe for long enough to walk on through the prickle. */
const HIT = { back: 230, up: 520, dazed: 0.45, safe: 1.7 };
const STANDING: Wishes = { move: 0, holdsJump: false, pressedJump: false };

export type Race = ReturnType<typeof createRace>;

export const createRace = () => ({
  runner: createRunner(),
  phase: 'ready' as 'ready' | 'running' | 'finished',
  /** The clock starts with the first move. */
  seconds: 0,
  safeUntil: 0,
  /** The critters' clock. It starts with the other, so every run meets them alike, but goes on after the finish. */
  clock: 0,
  taken: new Set<Spot>(),
});

/** `thing` is the star, the critter or the mushroom that it happened with. */
export type Tell = (happening: Happening, thing?: { readonly x: number }) => void;

function meetThings(race: Race, hero: Contestant, tell: Tell): void {
  const { runner, taken } = race;
  const bounce = (speed: number, thing: { readonly x: number }) => {
    launch(runner, speed);
    runner.flapsUsed = 0;
    tell('bounce', thing);
  };
  for (const star of STARS) {
    if (taken.has(star) || !hero.touches(star.x, star.y, RADIUS.star)) continue;
    taken.add(star);
    runner.boost = BOOST_SECONDS;
    tell('star', star);
  }
  for (const mushroom of MUSHROOMS) {
    const { x } = mushroom;
    const isOnIt = Math.abs(runner.x - x) < MUSHROOM.halfWidth && runner.y > groundAt(x) - MUSHROOM.height;
    if (isOnIt && runner.vy > -JELLY.most) bounce(MUSHROOM.speed, mushroom);
  }
  for (const critter of CRITTERS) {
    const x = critterX(critter, race.clock);
    const radius = RADIUS[critter.kind];
    if (!hero.touches(x, groundAt(x) - radius, radius)) continue;
    if (critter.kind === 'jelly') {
      const aimed = (GRAVITY * JELLY.hop) / (2 * Math.abs(runner.vx));
      if (runner.vy > 0) bounce(Math.min(JELLY.most, Math.max(JELLY.least, aimed)), critter);
    } else if (race.seconds >= race.safeUntil) {
      launch(runner, HIT.up);
      runner.vx = runner.x < x ? -HIT.back : HIT.back;
      runner.dazed = HIT.dazed;
      runner.boost = 0;
      race.safeUntil = race.seconds + HIT.safe;
      tell('hit', critter);
    }
  }
}

export function stepRace(race: Race, wishes: Wishes, hero: Contestant, tell: Tell): void {
  if (race.phase === 'ready' && (wishes.move !== 0 || wishes.pressedJump)) {
    race.phase = 'running';
    tell('start');
  }
  const did = stepRunner(race.runner, race.phase === 'running' ? wishes : STANDING, hero.talents);
  if (did) tell(did);
  if (race.phase !== 'ready') race.clock += TICK;
  if (race.phase !== 'running') return;
  race.seconds += TICK;
  meetThings(race, hero, tell);
  if (race.runner.x < FINISH) return;
  race.phase = 'finished';
  tell('finish');
}

export function touchesCapsule({ from, to, radius }: Capsule, x: number, y: number, reach: number): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(from.x + along * dx - x, from.y + along * dy - y) <= radius + reach;
}
