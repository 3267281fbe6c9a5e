// A player's poses and its view's path as one clip, which goes across a stage as the creature went across the level.
import type { Clip } from '../../../components/values/clip.ts';
import type { Quat, Vec2, Vec3 } from '../../../components/values/space.ts';
import { clockwise, invert, multiply, NO_TURN, quaternionAt, rotate } from '../../../systems/kinematics/quaternion.ts';
import { leastBy } from '../../../systems/kinematics/scalar.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';
import type { Anatomy } from '../../player/anatomy.ts';
import { type RecordedBody, type RecordedSubject, ROOT, sampleAt } from './recording.ts';

/** From the space that was played in to the stage's: a point times `scale`, plus `shift`. */
export interface Framing {
  readonly scale: number;
  readonly shift: Vec2;
}

export const framed = ({ scale, shift }: Framing, x: number, y: number): Vec2 => [
  scale * x + shift[0],
  scale * y + shift[1],
];

/** How a body that is fitted by its anatomy is placed at a time. A mirror comes first, then the scales and the turn. */
export function placingAt(root: NonNullable<RecordedSubject['root']>, { skin, floor, facing }: Anatomy, time: number) {
  const [x, y, turn, , scaleX, scaleY, pivotX, pivotY, height, way] = sampleAt(
    root,
    ROOT,
    time,
    new Float64Array(ROOT.length),
  );
  const fit = height / skin.height;
  const fitX = fit * facing * Math.sign(way);
  return {
    // Upside down is mirrored and turned half round.
    turn: scaleY < 0 ? turn + Math.PI : turn,
    mirrored: fitX * scaleX * scaleY < 0,
    wide: Math.abs(fit * scaleX),
    tall: Math.abs(fit * scaleY),
    place(across: number, down: number): Vec2 {
      const inView: Vec3 = [
        ((across - floor.x) * fitX - pivotX) * scaleX,
        ((down - floor.y) * fit - pivotY) * scaleY,
        0,
      ];
      const turned = rotate(clockwise(turn), inView);
      return [x + turned[0], y + turned[1]];
    },
  };
}

/**
 * A flip is a negative scale of the root, so that all which reads only turns, such as a mapping or an effect, sees a
 * creature that faces one way. A drawing looks the same from behind, so its depth is flipped too: that makes a half
 * turn, which leaves an exported mesh the right side out. `anatomy` is that of the body which the view was fitted to.
 */
export function placedClip(
  body: RecordedBody,
  root: RecordedSubject['root'],
  anatomy: Anatomy,
  framing: Framing,
): Clip {
  const { skeleton, parts } = body.model;
  const { frameCount, fps, channels } = body.clip;
  if (!root) return { ...body.clip, skeleton };
  const [rest] = skeleton;
  const [own] = channels;
  const axisAlong = (direction: Vec3) => {
    const local = rotate(invert(rest.rotation), direction);
    return leastBy([0, 1, 2], (axis) => -Math.abs(local[axis])) ?? 0;
  };
  const [across, down] = [axisAlong([1, 0, 0]), axisAlong([0, 1, 0])];
  const drawn = parts.some(({ rim }) => rim > 0);
  // The mirror and the scale's sign are each a half turn, but for a mirror in the depth or in all three axes.
  const halfTurn = (axis: number) => NO_TURN.map((_, k) => Number(k === axis)) as unknown as Quat;
  const [before, after] = drawn ? [halfTurn(1), halfTurn(down)] : [halfTurn(0), halfTurn(across)];
  const [rotation, translation, scale] = [4, 3, 3].map((width) => new Float32Array(width * frameCount));
  for (let frame = 0; frame < frameCount; frame++) {
    const { turn, mirrored, wide, tall, place } = placingAt(
      root,
      anatomy,
      Math.max(body.from, Math.min(body.to - 1e-6, body.start + frame / fps)),
    );
    const posed = own.rotation ? quaternionAt(own.rotation, 4 * frame) : rest.rotation;
    const [x, y, z] = own.translation ? vectorAt(own.translation, 3 * frame) : rest.translation;
    const sizes = own.scale ? vectorAt(own.scale, 3 * frame) : rest.scale;
    const facing = mirrored ? multiply(before, multiply(posed, invert(after))) : posed;
    rotation.set(multiply(clockwise(turn), facing), 4 * frame);
    translation.set(
      [...framed(framing, ...place(x, y)), z * wide * framing.scale * (mirrored && drawn ? -1 : 1)],
      3 * frame,
    );
    for (let axis = 0; axis < 3; axis++) {
      const flips = mirrored && (drawn ? axis !== down : axis === across);
      scale[3 * frame + axis] = sizes[axis] * framing.scale * (axis === down ? tall : wide) * (flips ? -1 : 1);
    }
  }
  return { ...body.clip, skeleton, channels: [{ rotation, translation, scale }, ...channels.slice(1)] };
}
