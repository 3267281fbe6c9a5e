// The stage is seen from the front, where an animal that faces the viewer is only a head with legs.
import { mat4 } from 'gl-matrix';
import type { Clip } from '../../../components/values/clip.ts';
import type { Model } from '../../../components/values/model.ts';
import type { Skeleton } from '../../../components/values/skeleton.ts';
import type { Quat, Vec3 } from '../../../components/values/space.ts';
import { aboutAxis, multiply, NO_TURN, quaternionAt, rotate } from '../../../systems/kinematics/quaternion.ts';
import { newMatrix } from '../../../systems/kinematics/rest-pose.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';
import { bindPosesOf, inverseBindsFor } from '../../modeling/assemble.ts';
import { pointAtRest, transformedPart } from '../../modeling/flesh/bind-poses.ts';
import { projectFromFront } from '../../sketch/paint.ts';

/** glTF's models face the viewer. This makes them face right, the way that the starter motions walk. */
const TO_THE_RIGHT = aboutAxis([0, 1, 0], -Math.PI / 2);
/** A body is long if its depth is this many times its width, and this share of its height. A person's is neither. */
const LONG = { overWidth: 1.25, overHeight: 0.6 };

/** The turn about the vertical that shows these points best. */
export function profileTurn(points: readonly Vec3[]): Quat {
  const [width, height, depth] = range(3).map(
    (axis) =>
      points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) -
      points.reduce((least, point) => Math.min(least, point[axis]), Infinity),
  );
  return depth > LONG.overWidth * width && depth > LONG.overHeight * height ? TO_THE_RIGHT : NO_TURN;
}

/**
 * A long animal turned about the vertical, so that it is seen from its side, and its own clips turned with it, so that
 * they still play exactly. Any other model comes back as it is.
 */
export function turnToProfile(model: Model, clips: readonly Clip[]): { model: Model; clips: Clip[] } {
  const poses = bindPosesOf(model);
  const turn = profileTurn(
    model.parts.flatMap((part) => range(part.positions.length / 3).map((i) => pointAtRest(part, i, poses).point)),
  );
  if (turn === NO_TURN) return { model, clips: [...clips] };

  const matrix = mat4.fromQuat(newMatrix(), turn);
  const back = mat4.transpose(newMatrix(), matrix);
  const skeleton = turnedSkeleton(model.skeleton, turn);
  const parts = model.parts.map((old) => {
    const part = transformedPart(old, () => matrix);
    const { picture, ink, patches, eyes } = part.paint;
    if (picture || ink.length + patches.length + eyes.length > 0) return part;
    // Plain crayon has a grain, which would be drawn out into streaks along the side.
    const { box, uvs } = projectFromFront(part.positions);
    return { ...part, uvs, paint: { ...part.paint, box } };
  });
  const turnedPoses = poses.map((pose) => mat4.multiply(pose, matrix, mat4.multiply(pose, pose, back)));
  return {
    model: { skeleton, parts, inverseBinds: inverseBindsFor(skeleton, turnedPoses) },
    clips: clips.map((clip) => turnedClip(clip, turn)),
  };
}

const turnedSkeleton = ([root, ...rest]: Skeleton, turn: Quat): Skeleton => [
  { ...root, rotation: multiply(turn, root.rotation), translation: rotate(turn, root.translation) },
  ...rest,
];

function turnedClip(clip: Clip, turn: Quat): Clip {
  const root = clip.channels[0];
  const [rotation, translation] = [root.rotation?.slice(), root.translation?.slice()];
  for (let frame = 0; frame < clip.frameCount; frame++) {
    rotation?.set(multiply(turn, quaternionAt(rotation, 4 * frame)), 4 * frame);
    translation?.set(rotate(turn, vectorAt(translation, 3 * frame)), 3 * frame);
  }
  const channels = clip.channels.with(0, {
    ...root,
    ...(rotation && { rotation }),
    ...(translation && { translation }),
  });
  return { ...clip, skeleton: turnedSkeleton(clip.skeleton, turn), channels };
}
