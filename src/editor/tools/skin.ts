// The skin under the pointer, on puppets as they are posed and tilted now.
import type { Vec2 } from '../../../components/values/space.ts';
import type { Spot } from '../../modeling/paint/surface.ts';
import { createEditing, type Editing } from '../../stage/editing.ts';
import { surfaceNow } from '../../stage/paint-edits.ts';
import { INSIDE, type Puppet, type PuppetHandle } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';

/** The puppet's own calls take points of the stage. A brush must also remember places on its skin, and see it tilted. */
export const editingOf = (puppet: Puppet): Editing => createEditing((puppet as PuppetHandle)[INSIDE], puppet.id);

/** On the frontmost puppet at a point. */
export function pickSkin({ stage, viewport }: Context, at: Vec2): { puppet: Puppet; spot: Spot } | undefined {
  for (const puppet of stage.puppets.toReversed()) {
    const spot = surfaceNow(editingOf(puppet), viewport.tilt.value).spotAt(at);
    if (spot) return { puppet, spot };
  }
  return undefined;
}
