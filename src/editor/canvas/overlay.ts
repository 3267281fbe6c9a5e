// What is drawn over the stage, in screen pixels: wet ink, bones, and which puppet is selected.
import type { InkStroke } from '../../../components/values/model.ts';
import type { Vec2, Vec3 } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { lerp } from '../../../systems/kinematics/vector.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Workbench } from '../hand.ts';
import { seenJoints } from '../picking.ts';
import type { Marks } from '../tools/tool.ts';
import { dot, INK, line, type Pen } from './shapes.ts';

const COLOURS = { bone: '#fffdf6', focus: '#ffd23f', add: '#2f8f5b', remove: '#d6452f' };

/** Light bones with a dark edge, which read on any crayon and on any video. */
function drawSkeleton(
  pen: Pen,
  points: readonly Vec2[],
  bones: readonly (readonly [number, number])[],
  lit: readonly number[] = [],
): void {
  pen.lineCap = 'round';
  for (const [from, to] of bones) line(pen, points[from], points[to], 6, INK);
  for (const [from, to] of bones)
    line(pen, points[from], points[to], 3.5, lit.includes(to) ? COLOURS.focus : COLOURS.bone);
  for (const joint of new Set(bones.flat())) {
    dot(pen, points[joint], 6, INK);
    dot(pen, points[joint], 4.3, lit.includes(joint) ? COLOURS.focus : COLOURS.bone);
  }
}

function drawInk(pen: Pen, { viewport }: Workbench, { points, radii }: InkStroke): void {
  const onScreen = points.map(viewport.toScreen);
  dot(pen, onScreen[0], radii[0] * viewport.zoom.value, INK);
  for (let i = 1; i < points.length; i++)
    line(pen, onScreen[i - 1], onScreen[i], (radii[i - 1] + radii[i]) * viewport.zoom.value, INK);
}

function drawBones(pen: Pen, { viewport }: Workbench, puppet: Puppet, focus: Marks['focus']): void {
  const bones = bonesOf(puppet.model.skeleton);
  const seen = seenJoints(puppet.joints(), viewport.tilt.value);
  const toScreen = ([x, y]: Vec3) => viewport.toScreen([x, y]);
  drawSkeleton(
    pen,
    seen.map(toScreen),
    bones.slice(1).map(({ parent }, i) => [parent, i + 1]),
    focus?.bones,
  );
  if (!focus?.badge) return;
  const { sign, bone, share } = focus.badge;
  const [x, y] = toScreen(lerp(seen[Math.max(0, bones[bone].parent)], seen[bone], share));
  dot(pen, [x, y], 11.5, COLOURS.bone);
  dot(pen, [x, y], 10, COLOURS[sign]);
  line(pen, [x - 5, y], [x + 5, y], 2.5, COLOURS.bone);
  if (sign === 'add') line(pen, [x, y - 5], [x, y + 5], 2.5, COLOURS.bone);
}

/** A small tick above the selected puppet's head. */
function drawSelection(pen: Pen, { viewport }: Workbench, puppet: Puppet): void {
  const bones = bonesOf(puppet.model.skeleton);
  const seen = seenJoints(puppet.joints(), viewport.tilt.value);
  const [x, y] = viewport.toScreen([seen[0][0], Math.min(...seen.map((joint, i) => joint[1] - 1.2 * bones[i].radius))]);
  for (const side of [-1, 1]) line(pen, [x + 8 * side, y - 26], [x, y - 17], 3.5, COLOURS.remove);
}

export function drawOverlay(pen: Pen, editor: Workbench, marks: Marks): void {
  pen.lineCap = 'round';
  const { puppets } = editor.stage;
  if (puppets.length > 1 && editor.selected.value && editor.tool.value !== 'move')
    drawSelection(pen, editor, editor.selected.value);
  if (marks.bones)
    for (const puppet of puppets.filter(({ model }) => !model.prop))
      drawBones(pen, editor, puppet, marks.focus?.puppet === puppet ? marks.focus : undefined);
  marks.draw?.(pen);
  if (marks.ink) drawInk(pen, editor, marks.ink);
}
