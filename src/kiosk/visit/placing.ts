// Puts puppets in the spotlight, and brings them to life there.
import type { Box } from '../../../components/values/space.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { starterMotion } from '../../motion/starters/starter-motion.ts';
import type { Puppet } from '../../stage/puppet.ts';

/** Of its place: the rest is for raised and outstretched arms. */
const FILL = { across: 0.82, up: 0.88 };
/** Seconds and size: it overshoots, and settles. */
const POP = [
  [0, 0.05],
  [0.22, 1.14],
  [0.36, 0.95],
  [0.5, 1],
] as const;

export const boxOfPuppets = (puppets: readonly Puppet[]): Box =>
  boxOfVertices(...puppets.flatMap(({ model }) => model.parts.map(({ positions }) => positions)));

/** Together they stand in the middle of a box's bottom edge, and fill it. */
export function fit(puppets: readonly Puppet[], place: Box): void {
  if (puppets.length === 0) return;
  const { left, top, right, bottom } = boxOfPuppets(puppets);
  const factor = Math.min(
    (FILL.across * (place.right - place.left)) / (right - left),
    (FILL.up * (place.bottom - place.top)) / (bottom - top),
  );
  for (const puppet of puppets) {
    const [x, y] = puppet.model.skeleton[0].translation;
    puppet.scale(factor);
    puppet.move([
      (place.left + place.right) / 2 + factor * (x - (left + right) / 2) - x,
      place.bottom + factor * (y - bottom) - y,
    ]);
  }
}

/** Side by side on one floor, in the order in which they are now. */
export function lineUp(puppets: readonly Puppet[]): void {
  const { left, bottom } = boxOfPuppets(puppets);
  const row = puppets
    .map((puppet) => ({ puppet, box: boxOfPuppets([puppet]) }))
    .sort((a, b) => a.box.left + a.box.right - b.box.left - b.box.right);
  let x = left;
  for (const { puppet, box } of row) {
    puppet.move([x - box.left, bottom - box.bottom]);
    x += box.right - box.left;
  }
}

/** In place of all its tracks, made to measure for the body that it has now. */
export function playOnly(puppet: Puppet, name: 'idle' | 'dance'): void {
  for (const track of puppet.tracks) track.remove();
  puppet.play(starterMotion(name, puppet), { travel: false });
}

export function popUp(puppet: Puppet, now: number): void {
  for (const [seconds, size] of POP) puppet.curve('size').set(size, { time: now + seconds });
}
