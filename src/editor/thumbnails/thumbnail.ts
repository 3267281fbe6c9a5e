// A small living picture of a creature that plays one starter motion, on a stage of its own.
import type { Box } from '../../../components/values/space.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { INK_COLOUR } from '../../../systems/render/paint-pixels.ts';
import { skinVertices } from '../../../systems/skinning/skin-vertices.ts';
import type { Shape } from '../../modeling/shape.ts';
import { type StarterName, starterMotion } from '../../motion/starters/starter-motion.ts';
import { editingOf } from '../../stage/puppet.ts';
import { createStage } from '../../stage/stage.ts';
import { cssColour } from '../../wording.ts';
import { playOptionsOf } from '../gallery.ts';
import type { Likeness } from './likeness.ts';

/** Draws the whole of a square canvas. */
export type Thumbnail = (pen: CanvasRenderingContext2D, seconds: number) => void;

/** Poses that the picture is framed by. A prime, so that they don't all fall on one moment of a stride. */
const FRAMING_POSES = 23;
/** Shares of the picture. */
const [LINE, MARGIN] = [0.017, 0.03];

/** Without a likeness it is drawn as its bones, each as thick as its flesh. */
export function createThumbnail(name: StarterName, shape: Shape, likeness: Likeness | undefined): Thumbnail {
  const stage = createStage();
  const puppet = stage.add(shape.model);
  editingOf(puppet).reshape(shape);
  const clip = starterMotion(name, puppet);
  puppet.play(clip, playOptionsOf(name));
  const bones = bonesOf(shape.model.skeleton);
  const points = new Float32Array(likeness?.skin.positions.length ?? 3 * bones.length);
  const poseAt = (seconds: number) => {
    stage.seek(seconds);
    if (likeness) skinVertices(stage.world, editingOf(puppet).entity(), likeness.skin, points);
    else points.set(puppet.joints().flatMap(({ position }) => position));
    return points;
  };
  const duration = (clip.frameCount - 1) / clip.fps;
  const box = boxOfVertices(...range(FRAMING_POSES).map((i) => poseAt((duration * i) / FRAMING_POSES).slice()));
  const flesh = likeness ? 0 : Math.max(...bones.map(({ radius }) => radius));
  const side = (Math.max(box.right - box.left, box.bottom - box.top) + 2 * flesh || 1) / (1 - 2 * MARGIN);

  const trace = (pen: CanvasRenderingContext2D, indices: readonly number[]) => {
    pen.beginPath();
    for (const point of indices) pen.lineTo(points[3 * point], points[3 * point + 1]);
    // A dot needs two ends to show.
    if (indices.length === 1) pen.lineTo(points[3 * indices[0]], points[3 * indices[0] + 1]);
  };
  const lines = likeness?.shapes.map((each) => ({
    ...each,
    line: range(each.end - each.first).map((i) => each.first + i),
  }));
  return (pen, seconds) => {
    poseAt(seconds);
    frame(pen, box, side, flesh);
    for (const { line, fill, inked } of lines ?? []) {
      trace(pen, line);
      if (fill !== undefined) {
        pen.closePath();
        pen.fillStyle = cssColour(fill);
        pen.fill();
      }
      if (inked) pen.stroke();
    }
    if (lines) return;
    for (const [colour, wider] of [
      [INK_COLOUR, 2 * LINE * side],
      [shape.model.parts[0]?.paint.fill ?? INK_COLOUR, 0],
    ])
      for (const [bone, { parent, radius }] of bones.entries()) {
        pen.strokeStyle = cssColour(colour);
        pen.lineWidth = 2 * radius + wider;
        trace(pen, parent < 0 ? [bone] : [parent, bone]);
        pen.stroke();
      }
  };
}

/** Clears the canvas, and stands the creature on its lower edge. */
function frame(pen: CanvasRenderingContext2D, box: Box, side: number, flesh: number): void {
  const { width } = pen.canvas;
  const zoom = width / side;
  pen.resetTransform();
  pen.clearRect(0, 0, width, width);
  const [x, y] = [width / 2 - (zoom * (box.left + box.right)) / 2, width * (1 - MARGIN) - zoom * (box.bottom + flesh)];
  pen.setTransform(zoom, 0, 0, zoom, x, y);
  pen.lineWidth = LINE * side;
  pen.lineJoin = pen.lineCap = 'round';
  pen.strokeStyle = cssColour(INK_COLOUR);
}
