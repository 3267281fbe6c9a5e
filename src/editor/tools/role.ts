import { type Signal, signal } from '@preact/signals';
import type { Role } from '../../../components/values/skeleton.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { mean } from '../../../systems/kinematics/scalar.ts';
import { limbAround } from '../../modeling/limb-around.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { knob } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { type Hit, pickBone } from '../picking.ts';
import { createBoneDrag, type Grip } from './bone-drag.ts';
import { edgedLines, jointsOnScreen, MARK, tag } from './bone-marks.ts';
import type { Tool } from './tool.ts';

/** Light enough for dark words. Each limb is named too, so nobody has to tell them apart by colour. */
export const ROLE_FACES: Record<Role, { word: string; colour: string }> = {
  arm: { word: 'Arm', colour: '#ffab70' },
  leg: { word: 'Leg', colour: '#86c5ff' },
  head: { word: 'Head', colour: '#e0a8f5' },
  tail: { word: 'Tail', colour: '#93dd9a' },
  body: { word: 'Body', colour: MARK.card },
};

/** A limb's word stands this many pixels beyond its tip. */
const TAG_PIXELS = 26;

/** Shows what each limb is, and a click gives it the role in hand. */
export function createRoleTool(context: Context): Tool & { role: Signal<Role> } {
  const role = signal<Role>('arm');
  const drag = createBoneDrag<Hit & Grip>(context);

  function drawRoles(pen: CanvasRenderingContext2D, puppet: Puppet, hit: Hit | undefined): void {
    const bones = bonesOf(puppet.model.skeleton);
    const joints = jointsOnScreen(context, puppet);
    const linesOf = (some: readonly number[]) => some.map((bone) => [joints[bones[bone].parent], joints[bone]]);
    const all = [...bones.keys()].slice(1);
    if (hit?.puppet === puppet)
      edgedLines(pen, linesOf(limbAround(bones, hit.bone)), 15, ROLE_FACES[role.value].colour);
    for (const [name, { colour }] of Object.entries(ROLE_FACES).reverse())
      edgedLines(pen, linesOf(all.filter((bone) => bones[bone].role === name)), 6, colour);
    for (const joint of joints) knob(pen, joint, 3.5, MARK.card);

    for (const top of all.filter((bone) => bones[bone].role !== 'body' && limbAround(bones, bone)[0] === bone)) {
      const tips = limbAround(bones, top).filter((bone) => bones[bone].children.length === 0);
      const middle = (some: number[]): Vec2 => [
        mean(some.map((i) => joints[i][0])),
        mean(some.map((i) => joints[i][1])),
      ];
      const [[x, y], [fromX, fromY]] = [middle(tips), middle(tips.map((tip) => bones[tip].parent))];
      const beyond = TAG_PIXELS / (Math.hypot(x - fromX, y - fromY) || 1);
      const { word, colour } = ROLE_FACES[bones[top].role];
      tag(pen, [x + beyond * (x - fromX), y + beyond * (y - fromY)], word, colour);
    }
  }

  return {
    ...drag,
    role,
    down(pointer) {
      const hit = pickBone(context, pointer.at);
      if (!hit) return context.say('Pick a role, then click a limb.');
      drag.start(hit, pointer, () => hit.puppet.setRole(hit.bones[hit.bone].name, role.value));
    },
    marks(hover) {
      const hit = drag.held() ?? (hover && pickBone(context, hover.at));
      return {
        cursor: hit ? 'pointer' : 'default',
        draw(pen) {
          for (const puppet of context.stage.puppets) drawRoles(pen, puppet, hit);
        },
      };
    },
  };
}
