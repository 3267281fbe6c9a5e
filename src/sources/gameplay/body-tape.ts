// One body's final poses, a row a tick.
import type { JointChannels } from '../../../components/values/clip.ts';
import type { PuppetState } from '../../../components/values/puppet-state.ts';
import { TICKS_PER_SECOND, type World } from '../../../components/world.ts';
import { invert, multiply, NO_TURN } from '../../../systems/kinematics/quaternion.ts';
import { restRotations } from '../../../systems/kinematics/rest-pose.ts';
import { cumulativeOffsets } from '../../../systems/kinematics/shaped-pose.ts';
import { morphSlotsOf } from '../../../systems/skinning/morphs.ts';
import { FOOTING, LOWEST, lowestOf } from './ground.ts';
import type { RecordedBody } from './recording.ts';
import { addRow, createTape, readRows, rowAt, timeOf } from './tape.ts';

/** A row holds its time, the look, the footing, each joint's rotation, translation and scale, and the morphs. */
const [LOOK, GROUND, JOINTS, JOINT] = [1, 6, 6 + FOOTING, 10];

export type BodyTape = ReturnType<typeof createBodyTape>;

export const createBodyTape = ({ model, offsets }: PuppetState, order: number, from: number, keptSeconds: number) => ({
  model,
  offsets,
  order,
  from,
  to: Infinity,
  paints: [] as string[],
  tape: createTape(JOINTS + JOINT * model.skeleton.length + morphSlotsOf(model).length, keptSeconds),
});

/** Without a `footing` the ground is level. */
export function writePose(
  { tape, paints }: BodyTape,
  world: World,
  puppet: number,
  time: number,
  footing?: Float64Array,
): void {
  const { Rig, Pose, Look, Morphing } = world.components;
  let at = addRow(tape, time) + LOOK;
  const { values } = tape;
  for (let k = 0; k < 4; k++) values[at++] = Look.tint[4 * puppet + k];
  if (!paints.includes(Look.paint[puppet])) paints.push(Look.paint[puppet]);
  values[at++] = paints.indexOf(Look.paint[puppet]);
  if (footing) values.set(footing, at);
  else values[at + LOWEST] = lowestOf(world, puppet);
  at += FOOTING;
  const joints = Rig.joints[puppet];
  for (let i = 0; i < joints.length; i++) {
    for (let k = 0; k < 4; k++) values[at++] = Pose.localRotation[4 * joints[i] + k];
    for (let k = 0; k < 3; k++) values[at++] = Pose.localTranslation[3 * joints[i] + k];
    for (let k = 0; k < 3; k++) values[at++] = Pose.localScale[3 * joints[i] + k];
  }
  const weights = Morphing.weights[puppet];
  for (let i = 0; i < weights.length; i++) values[at++] = weights[i];
}

export function recordedBody({ tape, paints, ...body }: BodyTape, since: number, until: number): RecordedBody {
  const { model, offsets } = body;
  const row = rowAt(tape, since);
  const frameCount = tape.end - row;
  const read = (column: number, count: number) =>
    readRows(tape, row, column, count, new Float32Array(frameCount * count));
  const unlessStill = (column: number, rest: readonly number[]) => {
    const values = read(column, 3);
    return values.some((value, i) => value !== Math.fround(rest[i % 3])) ? values : undefined;
  };
  const channels = model.skeleton.map(({ translation, scale }, joint): JointChannels => {
    const at = JOINTS + JOINT * joint;
    return { rotation: read(at, 4), translation: unlessStill(at + 4, translation), scale: unlessStill(at + 7, scale) };
  });
  const morphs = morphSlotsOf(model).map(({ name }, i) => ({
    name,
    weights: read(JOINTS + JOINT * channels.length + i, 1),
  }));
  // A limb that modeling has bent is at rest so, and another body must not take the bend for motion.
  const rest = restRotations(model.skeleton);
  const shaped = cumulativeOffsets(model.skeleton, offsets).map((turn, joint) => multiply(turn, rest[joint]));
  const skeleton = offsets.size
    ? model.skeleton.map((joint, i) => ({
        ...joint,
        rotation: multiply(invert(shaped[joint.parent] ?? NO_TURN), shaped[i]),
      }))
    : model.skeleton;
  return {
    ...body,
    clip: { name: 'Gameplay', fps: TICKS_PER_SECOND, frameCount, skeleton, channels, morphs },
    start: timeOf(tape, row) - since,
    from: Math.max(body.from, since) - since,
    to: Math.min(body.to, until) - since,
    look: read(LOOK, GROUND - LOOK),
    paints: [...paints],
    footing: read(GROUND, FOOTING),
  };
}
