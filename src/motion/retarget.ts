// Retargeting with constraints (Gleicher 1998): the joints' angles are carried over, the travel is scaled about the
// floor, and a spacetime solve puts back what the new proportions broke: feet on the ground, hands at their objects.
// Unlike the paper it finds the contacts itself, and a footprint lies where the new foot falls on average, so a stride
// suits the new legs. On the same tree a foot slides only as the source's does; on another, not at all.
import type { Clip } from '../../components/values/clip.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { invert, NO_TURN, rotate } from '../../systems/kinematics/quaternion.ts';
import { add, scale, subtract, vectorAt } from '../../systems/kinematics/vector.ts';
import { checkClip } from '../check-values.ts';
import { checkList } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import type { ConstraintMiss } from './constrain.ts';
import { groundVelocity } from './contacts/find-contacts.ts';
import { channelOf, withChannels } from './kit/channels.ts';
import { fellowJoints } from './kit/on-skeleton/by-joint.ts';
import { firstFork, statureOf, travelScale } from './kit/on-skeleton/stature.ts';
import { counterpartsOn, onSkeletonOf } from './kit/on-skeleton.ts';
import { positionIn, rotationIn, sizeOf, worldFrames } from './kit/world.ts';
import { type JointSpan, spanOf } from './spacetime/arguments.ts';
import { liesFlat } from './spacetime/figure.ts';
import { footprints } from './spacetime/footprints.ts';
import { ALL_AXES, type Goal } from './spacetime/goal.ts';
import { ledToGoals } from './spacetime/lead-to-goals.ts';
import { meetGoals } from './spacetime/meet-goals.ts';
import { type ConstrainOptions, settingsOf } from './spacetime/settings.ts';

/** `strength` is the share of the solve alone: at 0 the angles are only carried over. */
export interface RetargetOptions extends ConstrainOptions {
  /** Joints of the source, and when the new body's are to be where those are. Default: none. */
  readonly reach?: readonly JointSpan[];
  /** The source's joints that touch the ground. Default: as `findContacts` has them. */
  readonly feet?: readonly string[];
}

/** `joint` is one of the new skeleton. */
export interface RetargetMiss extends Omit<ConstraintMiss, 'constraint'> {
  /** Its index in `options.reach`. A foot that misses its contact has none. */
  readonly reach?: number;
}

/** A model or a clip serves too. */
export type RetargetBody = Skeleton | { readonly skeleton: Skeleton };

function skeletonOf(body: RetargetBody): Skeleton {
  const skeleton: Skeleton = Array.isArray(body) ? body : ((body as Clip | undefined)?.skeleton ?? []);
  const isSound = (joint: Skeleton[number], index: number) =>
    typeof joint?.name === 'string' &&
    Number.isInteger(joint.parent) &&
    (index === 0 ? joint.parent === -1 : joint.parent >= 0 && joint.parent < index) &&
    [joint.translation, joint.rotation, joint.scale].every((list) => list?.length >= 3 && list.every(Number.isFinite));
  if (!(Array.isArray(skeleton) && skeleton.length > 1 && skeleton.every(isSound)))
    throw badArgument('skeleton', 'must be a skeleton, or a model or a clip that has one');
  return skeleton;
}

function lowered(clip: Clip, by: number): Clip {
  let mover = firstFork(clip.skeleton);
  while (mover > 0 && !clip.channels[mover].translation) mover = clip.skeleton[mover].parent;
  const { parent } = clip.skeleton[mover];
  const [world, translation] = [worldFrames(clip, mover), channelOf(clip, mover, 'translation')];
  for (let frame = 0; frame < clip.frameCount; frame++) {
    const toParent = parent < 0 ? NO_TURN : invert(rotationIn(world, frame, parent));
    const shift = rotate(toParent, [0, by / (world.scales[parent] ?? 1), 0]);
    translation.set(add(vectorAt(translation, 3 * frame), shift), 3 * frame);
  }
  return withChannels(clip, new Map([[mover, { translation }]]));
}

/** The result stands on the source's floor. One of another structure with nothing to reach for stays on its own. */
export function retarget(
  clip: Clip,
  body: RetargetBody,
  options: RetargetOptions = {},
): { clip: Clip; misses: RetargetMiss[] } {
  checkClip(clip);
  const skeleton = skeletonOf(body);
  const example = 'channels' in body ? (body as Clip) : undefined;
  if (example) checkClip(example, 'skeleton');
  const settings = settingsOf(options);
  const { reach = [], feet } = options;
  checkList('options.reach', reach);
  const spans = Array.from(reach, (span, i) => spanOf(clip, `options.reach[${i}]`, span));

  const posed = onSkeletonOf(clip, skeleton, example);
  const counterparts = counterpartsOn(clip, skeleton, example);
  const fellows = fellowJoints(clip.skeleton, skeleton);
  const theirs = worldFrames(clip);
  const axes = !fellows && liesFlat(worldFrames(posed), sizeOf(skeleton)) ? [0, 1] : ALL_AXES;
  const reaches = spans.map(({ joint, first, last }, i): Goal => {
    const argument = `options.reach[${i}].joint`;
    if (counterparts[joint] < 0)
      throw new AniMeshError('impossible', `The new body has no joint like ${JSON.stringify(reach[i].joint)}`, {
        argument,
      });
    return { joint: counterparts[joint], first, last, placeAt: (frame) => positionIn(theirs, frame, joint), axes };
  });

  const growth = travelScale(clip, firstFork(clip.skeleton), posed, firstFork(skeleton));
  const [theirFloor, ownFloor] = [statureOf(clip).floor, statureOf(posed).floor];
  const floor = fellows || reaches.length > 0 ? theirFloor : ownFloor;
  const carried = ledToGoals(lowered(posed, floor - ownFloor), clip, reaches);
  const belt = scale(fellows ? [0, 0, 0] : groundVelocity(carried), 1 / clip.fps);
  const driftOf = (joint: number, frame: number) =>
    fellows
      ? scale(
          subtract(positionIn(theirs, frame, fellows[joint]), positionIn(theirs, frame - 1, fellows[joint])),
          growth,
        )
      : belt;
  const floors = [theirFloor, floor] as const;
  const carrying = { source: clip, carried, counterparts, growth, floors, driftOf, axes, hasSpareFeet: !fellows };
  const goals = [...reaches, ...footprints(carrying, feet)];

  const met = meetGoals(carried, goals, settings);
  const misses = met.shortfalls.map(({ goal, frame, distance }) => ({
    ...(goal < reaches.length && { reach: goal }),
    joint: skeleton[goals[goal].joint].name,
    time: frame / clip.fps,
    distance,
  }));
  return { clip: met.clip, misses };
}
