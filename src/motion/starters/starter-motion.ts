import type { Clip } from '../../../components/values/clip.ts';
import type { Model } from '../../../components/values/model.ts';
import { checkModel } from '../../check-values.ts';
import { badArgument } from '../../errors.ts';
import type { Shape } from '../../modeling/shape.ts';
import { isPuppet, type Puppet, stateOf } from '../../stage/puppet.ts';
import { isStarterName, STARTER_NAMES, type StarterName, starterFor } from './starter-for.ts';

export { isStarterName, STARTER_NAMES, type StarterName };

/**
 * A looping clip, made to measure for a creature. Given a puppet, it also allows for how that has been bent and turned.
 * `swing` is the same single bone for all.
 *
 * @example
 * puppet.play(starterMotion('walk', puppet), { travel: false });
 */
export function starterMotion(name: StarterName, model: Model | Puppet): Clip {
  if (!isStarterName(name)) throw badArgument('name', `must be one of ${STARTER_NAMES.join(', ')}`);
  const shape: Shape = isPuppet(model) ? stateOf(model) : { model, offsets: new Map() };
  checkModel(shape.model);
  return starterFor(name, shape);
}
