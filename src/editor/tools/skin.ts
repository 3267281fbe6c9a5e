// The skin under the pointer, on puppets as they are posed and tilted now.
import type { Vec2 } from '../../../components/values/space.ts';
import type { Spot } from '../../modeling/paint/surface.ts';
import { surfaceNow } from '../../stage/paint-edits.ts';
import { editingOf, type Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';

/** On the frontmost puppet at a point. */
export function pickSkin({ stage, viewport }: Context, at: Vec2): { puppet: Puppet; spot: Spot } | undefined {
  const depthOf = ({ model: { prop } }: Puppet) => Number(prop === 'behind') - Number(prop === 'front');
  for (const puppet of stage.puppets.toReversed().sort((a, b) => depthOf(a) - depthOf(b))) {
    const spot = surfaceNow(editingOf(puppet), viewport.tilt.value).spotAt(at);
    if (spot) return { puppet, spot };
  }
  return undefined;
}
