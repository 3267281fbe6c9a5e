import type { Model } from '../../../components/values/model.ts';
import { clamp, leastBy } from '../../../systems/kinematics/scalar.ts';
import { distance, onPage } from '../../../systems/kinematics/vector.ts';
import type { Context } from '../context.ts';
import { pickBone } from '../picking.ts';
import type { Marks, PointerInput, Tool } from './tool.ts';

/** A joint is hit within this many pixels, but never beyond this share of a bone, which must stay within reach too. */
const ON_JOINT = { mouse: 9, touch: 16, share: 0.25 };
/** A new joint stays this share of its bone away from the ends. */
const FROM_ENDS = 0.1;

type Target = Required<Pick<NonNullable<Marks['focus']>, 'puppet' | 'badge'>> & { name: string };

/** A click on a bone adds a joint there, and a click on a joint removes it. */
export function createJointsTool(context: Context): Tool {
  let pressed: (Target & { model: Model }) | undefined;
  /** A script may take the puppet away, or edit it, while the button is down. */
  const stillThere = () =>
    pressed && context.stage.puppets.includes(pressed.puppet) && pressed.puppet.model === pressed.model
      ? pressed
      : undefined;

  function targetAt({ at, touch }: PointerInput): Target | undefined {
    const hit = pickBone(context, at);
    if (!hit) return undefined;
    const { puppet, bones, seen, bone, share } = hit;
    const ends = [bones[bone].parent, bone];
    const joint = leastBy(ends, (end) => distance(seen[end], onPage(at))) ?? bone;
    const reach = Math.min(
      ON_JOINT[touch ? 'touch' : 'mouse'] / context.viewport.zoom.value,
      ON_JOINT.share * distance(seen[ends[0]], seen[bone]),
    );
    if (distance(seen[joint], onPage(at)) <= reach)
      return { puppet, name: bones[joint].name, badge: { sign: 'remove', bone: joint, share: 1 } };
    return {
      puppet,
      name: bones[bone].name,
      badge: { sign: 'add', bone, share: clamp(share, FROM_ENDS, 1 - FROM_ENDS) },
    };
  }

  return {
    // The puppet moves on while the button is down, so what counts is what was under the press.
    down(pointer) {
      const target = targetAt(pointer);
      pressed = target && { ...target, model: target.puppet.model };
      if (!pressed) context.say(context.texts.jointsHint);
    },
    move() {},
    up() {
      const target = stillThere();
      pressed = undefined;
      if (!target) return;
      const { puppet, name, badge } = target;
      context.select(puppet);
      context.edit(() => (badge.sign === 'add' ? puppet.insertJoint(name, badge.share) : puppet.removeJoint(name)));
    },
    cancel() {
      pressed = undefined;
    },
    marks(hover) {
      const focus = stillThere() ?? (hover && targetAt(hover));
      return { cursor: focus ? 'pointer' : 'default', bones: true, focus };
    },
  };
}
