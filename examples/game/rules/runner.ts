// Running and jumping, one fixed tick at a time. Speeds are in pixels a second, and times in seconds.
import { floorBelow, groundAt, isInPuddle, LEFT_END, RIGHT_END, START, slopeAt } from './level.ts';
import type { Talents } from './talents.ts';

export const TICK = 1 / 60;
export const GRAVITY = 2200;
const RUN = { speed: 350, perLeg: 30, grip: 1900, airGrip: 1100, boosted: 1.2, wading: 0.45, downhill: 0.55 };
const JUMP = { speed: 830, perTail: 70, flap: 600, letGoGravity: 2.2 };
/** A jump still counts this long after running off an edge, and a press this long before landing. */
const [COYOTE, BUFFER] = [0.1, 0.13];
const FLAP_SECONDS = 0.45;

export interface Wishes {
  /** From -1, left, to 1. */
  readonly move: number;
  readonly holdsJump: boolean;
  /** Whether jump went down since the last tick. */
  readonly pressedJump: boolean;
}

export type Runner = ReturnType<typeof createRunner>;

export const createRunner = () => ({
  x: START,
  y: groundAt(START),
  vx: 0,
  vy: 0,
  grounded: true,
  /** Only its own jump can be cut short, not a bounce. */
  jumping: false,
  flapsUsed: 0,
  // These count down to zero.
  coyote: 0,
  buffer: 0,
  flapping: 0,
  boost: 0,
  dazed: 0,
});

const TIMERS = ['coyote', 'buffer', 'flapping', 'boost', 'dazed'] as const;

export function launch(runner: Runner, speed: number): void {
  runner.vy = -speed;
  runner.grounded = runner.jumping = false;
  runner.coyote = 0;
}

function run(runner: Runner, move: number, { leg }: Talents): void {
  let wanted = move * (RUN.speed + RUN.perLeg * leg) * (runner.boost > 0 ? RUN.boosted : 1);
  if (runner.y === groundAt(runner.x)) wanted *= 1 + RUN.downhill * slopeAt(runner.x) * Math.sign(move);
  if (isInPuddle(runner)) wanted *= RUN.wading;
  // A leap keeps the speed that a hill gave it.
  if (!runner.grounded && wanted * runner.vx > wanted * wanted) return;
  const most = (runner.grounded ? RUN.grip : RUN.airGrip) * TICK;
  runner.vx += Math.min(most, Math.max(-most, wanted - runner.vx));
}

function jump(runner: Runner, wishes: Wishes, { arm, tail }: Talents): 'jump' | 'flap' | undefined {
  if (wishes.pressedJump) runner.buffer = BUFFER;
  if (runner.buffer === 0 || runner.dazed > 0) return undefined;
  if (runner.coyote > 0) {
    launch(runner, JUMP.speed + JUMP.perTail * tail);
    runner.jumping = true;
    runner.buffer = 0;
    return 'jump';
  }
  // Just above the ground, a press is meant for the next jump.
  const landsSoon = runner.y + runner.vy * BUFFER >= floorBelow(runner.x, runner.y);
  if (landsSoon || runner.flapsUsed >= arm) return undefined;
  launch(runner, Math.max(JUMP.flap, -runner.vy));
  runner.flapsUsed++;
  runner.flapping = FLAP_SECONDS;
  runner.buffer = 0;
  return 'flap';
}

/** Returns what it did, if that is worth a sound. */
export function stepRunner(runner: Runner, wishes: Wishes, talents: Talents): 'jump' | 'flap' | 'land' | undefined {
  for (const timer of TIMERS) runner[timer] = Math.max(0, runner[timer] - TICK);
  if (runner.grounded) runner.coyote = COYOTE;
  if (runner.dazed === 0) run(runner, wishes.move, talents);
  const leap = jump(runner, wishes, talents);

  const { grounded, y } = runner;
  const onHill = grounded && y === groundAt(runner.x);
  const cutShort = runner.jumping && runner.vy < 0 && !wishes.holdsJump;
  runner.vy += GRAVITY * (cutShort ? JUMP.letGoGravity : 1) * TICK;
  runner.y += runner.vy * TICK;
  runner.x = Math.min(RIGHT_END, Math.max(LEFT_END, runner.x + runner.vx * TICK));
  if (runner.x === LEFT_END || runner.x === RIGHT_END) runner.vx = 0;

  const floor = floorBelow(runner.x, y);
  runner.grounded = onHill || runner.y >= floor;
  if (!runner.grounded) return leap;
  runner.y = floor;
  runner.vy = runner.flapsUsed = runner.flapping = 0;
  return grounded ? undefined : 'land';
}
