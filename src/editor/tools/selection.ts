// What the Move tool holds, a puppet or one of its limbs, and the buttons that act on it.
import { signal } from '@preact/signals';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { boneNamed, bonesOf, subtree } from '../../../systems/kinematics/bones.ts';
import { shapedBones } from '../../../systems/kinematics/shaped-pose.ts';
import { limbAround } from '../../modeling/limb-around.ts';
import type { MergeLayer } from '../../modeling/merge/merge.ts';
import { touchOf } from '../../modeling/touch.ts';
import { type Puppet, posedPuppet, stateOf } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import type { Hit } from '../picking.ts';

/** A copy is put down this many pixels beside what it was made from. */
const BESIDE: Vec2 = [50, -50];

export function createSelection(context: Context) {
  const takesLimbs = signal(false);
  /** How a dropped part attaches, if it does. */
  const layer = signal<MergeLayer | 'loose'>('weld');
  let picked: { puppet: Puppet; limb: string | undefined; part: number } | undefined;

  function current(): { puppet: Puppet; limb: string | undefined; part: number } | undefined {
    const puppet = context.selected.value;
    if (!puppet) return undefined;
    const { skeleton, parts } = puppet.model;
    const own = picked?.puppet === puppet ? picked : undefined;
    const limb =
      takesLimbs.value && own?.limb !== undefined && boneNamed(skeleton, own.limb) > 0 ? own.limb : undefined;
    return { puppet, limb, part: Math.min(own?.part ?? 0, parts.length - 1) };
  }
  const act = (edit: (held: NonNullable<ReturnType<typeof current>>) => void) => () => {
    const held = current();
    if (!held) context.say(context.texts.drawFirst);
    else if (takesLimbs.value && held.limb === undefined) context.say('Touch an arm, a leg or a tail first.');
    else context.edit(() => edit(held));
  };

  const restack = (toFront: boolean) =>
    act(({ puppet, limb, part }) => {
      const depths = puppet.model.parts.map(({ depth }) => depth);
      if (limb !== undefined && part === 0) {
        // A welded limb has no depth of its own until it is a part again.
        const bones = bonesOf(puppet.model.skeleton);
        const piece = puppet.sever(limb);
        puppet.merge(piece, {
          joint: piece.joints()[0].name,
          onto: bones[bones[boneNamed(bones, limb)].parent].name,
          layer: toFront ? 'front' : 'behind',
        });
        picked = { puppet, limb, part: puppet.model.parts.length - 1 };
      } else if (depths.length === 1)
        context.say('It is all one part. Pick Limb, and touch the limb that should go in front or behind.');
      else puppet.setDepth(part, toFront ? Math.min(...depths) - 1 : Math.max(...depths) + 1);
    });

  return {
    takesLimbs,
    layer,
    current,
    /** A limb is taken from where it leaves the body. */
    pick({ puppet, bones, bone }: Hit, at: Vec2) {
      const [first] = limbAround(bones, bone);
      const isLimb = bones[first].role !== 'body' && subtree(bones, first).length < bones.length - 1;
      picked = {
        puppet,
        limb: isLimb ? bones[first].name : undefined,
        part: touchOf(stateOf(puppet), posedPuppet(puppet), at)?.part ?? 0,
      };
      context.select(puppet);
    },
    /** Around its rest pose, so that the handles hold still while it plays. */
    box(): Box | undefined {
      const held = current();
      if (!held || (takesLimbs.value && held.limb === undefined)) return undefined;
      const { model, offsets } = stateOf(held.puppet);
      const bones = shapedBones(model.skeleton, offsets);
      const first = held.limb === undefined ? 0 : boneNamed(bones, held.limb);
      const own = [Math.max(0, bones[first].parent), ...subtree(bones, first)].map((bone) => bones[bone]);
      const edge = (axis: number, sign: number) =>
        sign * Math.max(...own.map(({ position, radius }) => sign * position[axis] + 1.15 * radius));
      return { left: edge(0, -1), top: edge(1, -1), right: edge(0, 1), bottom: edge(1, 1) };
    },
    copy: act(({ puppet, limb }) => {
      const copy = puppet.copy({ limb });
      copy.move([BESIDE[0] / context.viewport.zoom.value, BESIDE[1] / context.viewport.zoom.value]);
      context.select(copy);
      takesLimbs.value = false;
    }),
    mirror: act(({ puppet, limb }) => puppet.mirror({ limb })),
    remove: act(({ puppet, limb }) => puppet.remove({ limb })),
    toFront: restack(true),
    toBack: restack(false),
  };
}
