import type { Part } from '../../../components/values/model.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Stage } from '../../stage/stage.ts';

/** Of the skin as it is seen from the front, counting the back too. */
function areaOf({ positions, indices }: Pick<Part, 'positions'> & { indices: ArrayLike<number> }): number {
  let area = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]];
    const side = (to: number, axis: number) => positions[to + axis] - positions[a + axis];
    area += Math.abs(side(b, 0) * side(c, 1) - side(b, 1) * side(c, 0));
  }
  return area;
}

/** The largest, so that a stray dot or a piece that was left lying is never taken for the hero. Props come last. */
export function mainCreature({ puppets }: Stage): Puppet | undefined {
  const creatures = puppets.filter(({ model }) => !model.prop);
  return leastBy(creatures.length > 0 ? creatures : puppets, (puppet) => -areaOf(puppet.mesh()));
}
