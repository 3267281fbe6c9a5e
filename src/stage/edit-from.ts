import type { Shape } from '../modeling/shape.ts';
import { asOneStep } from './core.ts';
import { createEditing } from './editing.ts';
import { editingOf, type Puppet } from './puppet.ts';

/** Takes a puppet back to an earlier shape and edits that, so that the steps of a drag don't wear the mesh down. */
export function editFrom(puppet: Puppet, shape: Shape, edit: () => void): void {
  const { core } = editingOf(puppet);
  asOneStep(core, () => {
    createEditing(core, puppet.id).reshape(shape);
    edit();
  });
}
