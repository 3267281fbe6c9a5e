import type { CollisionReport } from '../../stage/posing/avoid-collisions.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { counted } from '../../wording.ts';
import type { Context } from '../context.ts';
import { chainNamer } from '../ui/chain-names.ts';

function wordsFor(puppet: Puppet, { resolved, unresolved }: CollisionReport): string {
  const done = resolved.length > 0 ? `Limbs now go around each other in ${counted(resolved.length, 'place')}. ` : '';
  if (unresolved.length === 0) return done.trim() || 'No limbs pass through each other.';
  const [{ bones, time }, ...others] = unresolved;
  const [one, other] = bones.map(chainNamer(puppet));
  const more = others.length > 0 ? `, and in ${counted(others.length, 'place')} more` : '';
  return `${done}${one} and ${other.toLowerCase()} still cross at ${time.toFixed(1)} s${more}. Add a pose there yourself.`;
}

/** Runs collision avoidance on the selected puppet, and says in plain words how it went. */
export function untangle(context: Context): void {
  const puppet = context.selected.value;
  if (puppet?.curves.some(({ property, keys }) => property === 'joint' && keys.length > 1))
    context.edit(() => {
      const outcome = puppet.avoidCollisions();
      context.say(wordsFor(puppet, outcome), outcome.unresolved.length > 0 ? 'problem' : 'hint');
    });
  else context.say('Pose a creature at two different times first. Untangle mends the way between the poses.');
}
