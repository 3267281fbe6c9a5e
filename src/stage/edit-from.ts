import type { Shape } from '../modeling/shape.ts';
import { asOneStep } from './core.ts';
import { editingOf, type Puppet } from './puppet.ts';

/** Takes a puppet back to an earlier shape and edits that, so that the steps of a drag don't wear the mesh down. */
export function editFrom(puppet: Puppet, shape: Shape, edit: () => void): void {
  const { core, reshape } = editingOf(puppet);
  asOneStep(core, () => {
    reshape(shape);
    edit();
  });
}
