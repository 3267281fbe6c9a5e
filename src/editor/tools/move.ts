import type { Vec2 } from '../../../components/values/space.ts';
import { boneNamed, bonesOf } from '../../../systems/kinematics/bones.ts';
import { clamp, wrapAngle } from '../../../systems/kinematics/scalar.ts';
import { flat } from '../../../systems/kinematics/vector.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Gesture } from '../../stage/stage.ts';
import type { Context } from '../context.ts';
import { pickBone } from '../picking.ts';
import { attachmentOf, isBuried, isByCreature, spoilsWeld } from './attachment.ts';
import { drawAttachment, drawFrame, HANDLE_PIXELS, handlesOf } from './move-marks.ts';
import { createSelection } from './selection.ts';
import type { PointerInput, Tool } from './tool.ts';

/** In pixels: a press that strays less is a click, and a limb that is pulled further comes off. */
const [CLICK, PULL_OFF] = [4, 55];
/** How far one drag may scale. */
const FACTOR = { least: 0.1, most: 6 };

interface Drag {
  readonly kind: 'move' | 'turn' | 'scale';
  readonly start: Vec2;
  readonly pivot: Vec2;
  puppet: Puppet;
  limb: string | undefined;
  gesture: Gesture;
  /** Where the pointer was at the last edit, and where it is. Edits wait for the frame, however fast it reports. */
  last: Vec2;
  at: Vec2;
  moved: boolean;
  /** It lay by a creature, as a piece does that was just cut off, and has not been pulled clear yet. */
  leaving: boolean;
}

/** Moves, turns and scales a puppet or a limb. A part that is dropped on another puppet is merged with it. */
export function createMoveTool(context: Context, beforeMerging?: (piece: Puppet) => void) {
  const { stage, viewport } = context;
  const selection = createSelection(context);
  let drag: Drag | undefined;
  /** A rider lies on its carrier, and must not be welded to it at every nudge. */
  const mayStick = ({ kind, moved, leaving, limb, puppet }: Drag) =>
    kind === 'move' &&
    moved &&
    !leaving &&
    limb === undefined &&
    selection.layer.value !== 'loose' &&
    !puppet.attachment;
  const attachment = () => (drag && mayStick(drag) ? attachmentOf(context, drag.puppet) : undefined);

  function handleAt({ screen }: PointerInput): Drag['kind'] | undefined {
    const box = selection.box();
    const handles = box && handlesOf(box, viewport);
    return (['turn', 'scale'] as const).find((kind) => handles && gap(handles[kind], screen) <= 1.5 * HANDLE_PIXELS);
  }

  function follow(held: Drag): void {
    const { kind, start, pivot, at } = held;
    const pixels = gap(at, start) * viewport.zoom.value;
    held.moved ||= pixels > CLICK;
    held.leaving &&= pixels <= PULL_OFF;
    if (!held.moved || at === held.last) return;
    if (kind === 'move' && held.limb !== undefined && pixels > PULL_OFF) {
      held.gesture.cancel();
      held.gesture = stage.beginGesture();
      [held.puppet, held.limb, held.last] = [held.puppet.sever(held.limb), undefined, start];
      selection.takesLimbs.value = false;
      context.select(held.puppet);
    }
    const { puppet, limb, last } = held;
    const angleOf = ([x, y]: Vec2) => Math.atan2(y - pivot[1], x - pivot[0]);
    const sizeAt = (point: Vec2) => clamp(gap(point, pivot) / (gap(start, pivot) || 1), FACTOR.least, FACTOR.most);
    if (kind === 'move') puppet.move([at[0] - last[0], at[1] - last[1]], { limb });
    else if (kind === 'turn') puppet.turn(wrapAngle(angleOf(at) - angleOf(last)), { limb });
    else puppet.scale(sizeAt(at) / sizeAt(last), { limb });
    held.last = at;
  }

  function cancel(): void {
    drag?.gesture.cancel();
    drag = undefined;
  }

  /** A refused edit, or a puppet that has left the stage, ends the drag with nothing changed. */
  function attempt(edit: (held: Drag) => void): void {
    try {
      if (drag) edit(drag);
    } catch (error) {
      cancel();
      context.report(error);
    }
  }

  const tool: Tool = {
    down(pointer) {
      const { at } = pointer;
      const handle = handleAt(pointer);
      const hit = handle ? undefined : pickBone(context, at);
      viewport.tilt.value = 0;
      if (hit) selection.pick(hit, at);
      const held = selection.current();
      if (!held || !(handle || hit)) return context.say(context.texts.moveHint);
      const bones = bonesOf(held.puppet.model.skeleton);
      const pivot = flat(
        held.puppet.joints()[held.limb === undefined ? 0 : bones[boneNamed(bones, held.limb)].parent].position,
      );
      drag = {
        ...held,
        kind: handle ?? 'move',
        start: at,
        last: at,
        at,
        pivot,
        moved: false,
        leaving: isByCreature(context, held.puppet),
        gesture: stage.beginGesture(),
      };
    },
    move({ at }) {
      if (drag) drag.at = at;
    },
    step: () => attempt(follow),
    up({ at }) {
      attempt((held) => {
        held.at = at;
        follow(held);
        const found = attachment();
        const layer = selection.layer.value;
        if (found && layer !== 'loose') {
          beforeMerging?.(held.puppet);
          const hidden = layer === 'behind' && isBuried(held.puppet, found.host);
          const spoilt = layer === 'weld' && spoilsWeld(held.puppet, found.host);
          found.host.merge(held.puppet, { ...found.place, layer: spoilt ? 'front' : layer });
          context.select(found.host);
          context.say(hidden ? context.texts.moveHidden : context.texts.moveDone);
        } else if (mayStick(held) && isByCreature(context, held.puppet)) context.say(context.texts.moveMissed);
        held.gesture.commit();
      });
      drag = undefined;
    },
    cancel,
    marks(hover) {
      const box = selection.box();
      const found = drag && stage.puppets.includes(drag.puppet) ? attachment() : undefined;
      const carrying = drag?.kind === 'move' && drag.moved && drag.limb === undefined;
      return {
        cursor: drag ? 'grabbing' : hover && (handleAt(hover) || pickBone(context, hover.at)) ? 'grab' : 'default',
        bones: found !== undefined,
        draw(pen) {
          if (found) drawAttachment(pen, found, viewport);
          else if (box && !carrying) drawFrame(pen, box, viewport);
        },
      };
    },
  };
  return { ...tool, selection };
}
