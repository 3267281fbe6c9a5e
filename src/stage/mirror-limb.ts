import { bonesOf, subtree } from '../../systems/kinematics/bones.ts';
import { leastBy } from '../../systems/kinematics/scalar.ts';
import { distance, subtract } from '../../systems/kinematics/vector.ts';
import { bend } from '../modeling/bend.ts';
import { sharesOf } from '../modeling/mesh/holds.ts';
import { requireJoint } from '../modeling/shape.ts';
import { bodyEdits } from './body-edits.ts';
import { asOneStep } from './core.ts';
import { createEditing, type Editing } from './editing.ts';
import { mirrorPuppet } from './place-edits.ts';
import { posedJoints } from './read-pose.ts';

/** Flips a limb over where it is, with its motion: it comes off, is mirrored, is aimed as it was, and goes back on. */
export function mirrorLimb(editing: Editing, limb: string): void {
  const { core, state, entity } = editing;
  const { parts, skeleton } = state().model;
  const bones = bonesOf(skeleton);
  const first = requireJoint(bones, 'limb', limb);
  const below = subtree(bones, first);
  const joints = posedJoints(core.world, entity());
  const base = joints[Math.max(0, bones[first].parent)];
  const tip = leastBy(below, (bone) => -distance(joints[bone].position, base.position)) ?? first;
  const [x, y] = subtract(joints[tip].position, base.position);

  const drivers = new Set(below.map((bone) => bones[bone].driver));
  const own = parts.find((part) => sharesOf(part, (joint) => Number(drivers.has(joint))).every((share) => share > 0.5));
  const layer =
    !own || parts.every(({ depth }) => depth === own.depth)
      ? 'weld'
      : parts.some(({ depth }) => depth < own.depth)
        ? 'behind'
        : 'front';
  asOneStep(core, () => {
    const edits = bodyEdits(editing);
    const part = createEditing(core, edits.sever(limb));
    mirrorPuppet(part);
    const joint = part.state().model.skeleton[0].name;
    part.reshape(bend(part.state(), joint, Math.atan2(y, x) - Math.atan2(y, -x)));
    edits.merge(part.id, { joint, onto: base.name, layer });
  });
}
