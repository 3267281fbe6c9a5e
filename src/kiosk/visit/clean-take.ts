import type { Clip } from '../../../components/values/clip.ts';
import { quantile, range } from '../../../systems/kinematics/scalar.ts';
import { sizeOf, worldFrames } from '../../motion/kit/world.ts';
import type { EffectOptions } from '../../stage/effects/check-effect.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { playOnly } from './placing.ts';

/** A loop of less than this loses most of what they did. */
const EFFECTS: readonly EffectOptions[] = [
  { kind: 'trim' },
  { kind: 'smooth', amount: 0.3 },
  { kind: 'loop', amount: 2 },
];
/** Some joint must range over this share of the body's size. Tracking jitters by less. */
const LEAST_MOVE = 0.07;
/** This share of a joint's places at each extreme may be glitches. */
const GLITCHES = 0.04;
const [SEEN, LEAST_FRAMES] = [0.5, 20];

function hasMotion(clip: Clip): boolean {
  const { positions, jointCount } = worldFrames(clip);
  const least = LEAST_MOVE * sizeOf(clip.skeleton);
  return clip.channels.some(({ presence }, joint) => {
    const frames = range(clip.frameCount).filter((frame) => (presence?.[frame] ?? 1) > SEEN);
    return (
      frames.length >= LEAST_FRAMES &&
      [0, 1].some((axis) => {
        const places = frames.map((frame) => positions[3 * (frame * jointCount + joint) + axis]);
        return quantile(places, 1 - GLITCHES) - quantile(places, GLITCHES) > least;
      })
    );
  });
}

/** Trims, smooths and loops a puppet's takes. If nothing moves in any, it gets a dance instead. */
export function cleanTakes(puppet: Puppet): void {
  const takes = puppet.tracks.filter((track) => track.takes.length > 0);
  const moving = takes.filter(({ clip }) => hasMotion(clip));
  if (moving.length === 0) {
    playOnly(puppet, 'dance');
    return;
  }
  for (const take of takes)
    if (moving.includes(take)) take.setEffects(EFFECTS);
    else take.remove();
}
