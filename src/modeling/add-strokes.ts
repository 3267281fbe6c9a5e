import type { InkStroke, Part } from '../../components/values/model.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { type Bone, bonesOf } from '../../systems/kinematics/bones.ts';
import { boxOfModel, diagonalOfBox } from '../../systems/kinematics/box.ts';
import { leastBy, mean, range } from '../../systems/kinematics/scalar.ts';
import { shapedBones } from '../../systems/kinematics/shaped-pose.ts';
import { distanceToSegment, nearestShare, onPage } from '../../systems/kinematics/vector.ts';
import { checkList } from '../checks.ts';
import { AniMeshError } from '../errors.ts';
import { inkOf } from '../sketch/ink-of.ts';
import { modelFromStrokes } from '../sketch/model-from-strokes.ts';
import { INSERTED, insertJoint } from './insert-joint.ts';
import type { Shape } from './shape.ts';
import { shaperOf } from './shaped-vertices.ts';

/** An inserted joint comes back on a bone within this share of the drawing, unless it would lie on one of its ends. */
const SAME_PLACE = { distance: 0.04, fromEnds: 0.1 };

/**
 * Draws more on a drawn model, over its shaped rest pose, and rigs the whole anew. The bends that were seen become part
 * of the drawing, and inserted joints are put back. All other joints are the new rig's.
 */
export function addStrokes(
  shape: Shape,
  strokes: readonly (readonly Vec2[])[],
  radii?: readonly (readonly number[])[],
): Shape {
  const { parts, skeleton } = shape.model;
  const old = parts.flatMap((part) => shapedInk(shape, part));
  if (old.length === 0) throw new AniMeshError('impossible', 'Only a puppet that was drawn can be drawn on');
  checkList('strokes', strokes);
  for (const [s, stroke] of strokes.entries()) checkList(`strokes[${s}]`, stroke);
  if (radii !== undefined) checkList('options.radii', radii);
  const pen = mean(old.map((stroke) => mean(stroke.radii)));
  const widths = radii ?? strokes.map((stroke) => stroke.map(() => pen));
  // The new strokes are checked while they come first, so that an error names them as the caller does.
  inkOf([...strokes, ...old.map(({ points }) => points)], [...widths, ...old.map((stroke) => stroke.radii)]);
  const model = modelFromStrokes([...old.map(({ points }) => points), ...strokes], {
    radii: [...old.map((stroke) => stroke.radii), ...widths],
    fill: parts[0].paint.fill,
  });
  const inserted = shapedBones(skeleton, shape.offsets).filter(({ name }) => name.startsWith(INSERTED));
  return inserted.reduce(insertedAgain, { model, offsets: new Map() });
}

function insertedAgain(shape: Shape, { position }: Bone): Shape {
  const bones = bonesOf(shape.model.skeleton);
  const gap = (bone: Bone) => distanceToSegment(position, bones[bone.parent].position, bone.position);
  const bone = leastBy(bones.slice(1), gap);
  if (!bone || gap(bone) > SAME_PLACE.distance * diagonalOfBox(boxOfModel(shape.model))) return shape;
  const share = nearestShare(position, bones[bone.parent].position, bone.position);
  return Math.abs(share - 0.5) < 0.5 - SAME_PLACE.fromEnds ? insertJoint(shape, bone.name, share) : shape;
}

/** The ink where the offsets have taken it. Each point moves as the nearest vertex does. */
function shapedInk(shape: Shape, part: Part): readonly InkStroke[] {
  const { paint, positions } = part;
  if (shape.offsets.size === 0) return paint.ink;
  const shaper = shaperOf(shape);
  const vertices = range(positions.length / 3);
  const move = (point: Vec2): Vec2 => {
    const vertex =
      leastBy(vertices, (v) => (positions[3 * v] - point[0]) ** 2 + (positions[3 * v + 1] - point[1]) ** 2) ?? 0;
    const [x, y] = shaper(onPage(point), part, vertex);
    return [x, y];
  };
  return paint.ink.map((stroke) => ({ ...stroke, points: stroke.points.map(move) }));
}
