// Another creature plays a recorded body. Its limbs take that one's turns, and it comes as near to the recorded ground.
import type { TrackState } from '../../components/values/puppet-state.ts';
import { standOnGround } from '../../systems/constraints/footing.ts';
import { turnInView } from '../../systems/constraints/reach-joint.ts';
import { NO_TURN } from '../../systems/kinematics/quaternion.ts';
import { slerpInto } from '../../systems/kinematics/slerp.ts';
import { restSourcePose, worldPoseOf } from '../../systems/kinematics/source-pose.ts';
import { poseJoint } from '../../systems/layer-blend/layer-blend.ts';
import { bind } from '../../systems/mapping/bind.ts';
import { motionOfClip } from '../../systems/mapping/motion.ts';
import { chainPairs } from '../../systems/mapping/pair-puppets.ts';
import { tick } from '../../systems/schedule.ts';
import { skinPuppet } from '../../systems/skinning/skinning.ts';
import { dropAt, FOOTING, LOWEST, lowestOf } from '../sources/gameplay/ground.ts';
import { frameOf, type RecordedBody, type RecordedSubject, ROOT, sampleAt } from '../sources/gameplay/recording.ts';
import { type Core, presentPuppet } from '../stage/core.ts';
import type { SavedPuppet } from '../stage/saved-puppet.ts';
import type { Anatomy } from './anatomy.ts';
import { embody, MAIN } from './embody.ts';
import { createSteering } from './steering.ts';

/** A head or a tail that plays an arm or a leg takes this share of its swing, or a snake would thrash. */
const MISCAST = 0.25;
/** A long body takes this share of an upright one's lean, or it would run on its nose. */
const LONG_LEAN = 0.2;

const roleOf = ({ bones }: Anatomy, joint: string) => bones.find(({ name }) => name === joint)?.role;
const isLimb = (role: string | undefined) => role === 'arm' || role === 'leg';

/** Each limb plays the one that is most like it, as in a paste. The mirror image, if the two were drawn facing apart. */
function borrowedTrack({ clip, start }: RecordedBody, source: Anatomy, target: Anatomy): TrackState {
  const { skeleton } = target.model;
  const motion = motionOfClip(clip);
  const turnsRound = source.facing !== target.facing;
  const mapping = chainPairs(motion, target.bones, turnsRound).mapping.map((pair) => ({
    ...pair,
    strength: isLimb(roleOf(source, pair.from[1])) && !isLimb(roleOf(target, pair.to[1])) ? MISCAST : 1,
  }));
  const request = { mapping };
  const firstPose = worldPoseOf(clip.skeleton, restSourcePose(clip.skeleton));
  const binding = {
    ...bind({ skeleton: clip.skeleton, firstPose, motion: () => motion }, skeleton, request),
    twins: [{ target: skeleton[0].name, source: 0 }],
  };
  const axes = turnsRound ? ([1, 0, 0, 0] as const) : undefined;
  return { id: 1, clip, request, binding, axes, start, speed: 1, weight: 1, loop: false, seam: 0 };
}

const restingLowest = ({ bones }: Anatomy): number =>
  Math.max(...bones.map(({ position, radius }) => position[1] + radius));

/** As the recorded player would have fitted this skin. `at` is a sample of its root. */
export const scaleToFit = ({ width, height }: Anatomy['skin'], at: Float64Array): number =>
  Math.min(at[10] / height, at[11] / width);

/** Puts it into the world. Returns a function that runs one tick, at the clock's time. */
export function standInFor(
  core: Core,
  played: RecordedBody,
  placing: RecordedSubject['root'],
  source: Anatomy,
  body: SavedPuppet,
  target: Anatomy,
): () => void {
  const { world } = core;
  const { Rig, Pose, Steering } = world.components;
  const { model, offsets, floor, skin } = target;
  const state = { model, offsets, tracks: [borrowedTrack(played, source, target)] };
  embody(core, { ...body, states: new Map(body.states).set(body.id, state) }, undefined);
  const puppet = presentPuppet(core, MAIN).entity;
  const [root] = Rig.joints[puppet];
  const at = new Float64Array(ROOT.length);
  /** From the recorded body's units to its own, so that a hill or a hop is as large on the screen. */
  let factor = skin.height / source.skin.height;
  const way = source.facing * target.facing;
  const [from, to] = [source, target].map(restingLowest);
  const { footing, clip } = played;
  const upright = new Float32Array(NO_TURN);
  let frame = 0;
  const dropUnder = (x: number) =>
    factor * dropAt(footing, FOOTING * frame, (way * (x - floor.x)) / (factor * source.skin.height));
  const steering = createSteering(world, puppet, target);
  steering.ground = (x) => floor.y + dropUnder(x);
  steering.refit(target);
  const footwork = Steering.footwork[puppet];

  /** How far it may sink before it comes nearer to that ground than the recorded body did. */
  function roomOver(ground?: typeof dropUnder): number {
    skinPuppet(world, puppet);
    return to + factor * (footing[FOOTING * frame + LOWEST] - from) - lowestOf(world, puppet, ground);
  }
  function sink(depth: number): void {
    Pose.shift[3 * root + 1] += depth;
    poseJoint(world, root);
  }

  function stand(): void {
    // A long body lay along the slope, which this one finds for itself.
    const rise = dropUnder(floor.x + skin.height / 2) - dropUnder(floor.x - skin.height / 2);
    if (source.long) turnInView(world, puppet, root, -Math.atan(rise / skin.height));
    else if (target.long) slerpInto(Pose.turn, 4 * root, upright, 0, Pose.turn, 4 * root, LONG_LEAN);
    poseJoint(world, root);
    const rest = clip.skeleton[0].translation[0];
    Pose.shift[3 * root] = way * factor * ((clip.channels[0].translation?.[3 * frame] ?? rest) - rest);
    sink(roomOver());
    // Here and not among the constraints, so that a head or a belly can then be kept out of a hill.
    Steering.footwork[puppet] = footwork;
    standOnGround(world, puppet, false);
    steering.letGo();
    sink(Math.min(0, roomOver(dropUnder)));
  }

  world.hostSystems.posed = [stand];
  return () => {
    frame = frameOf(played, world.clock.seconds);
    if (placing) {
      sampleAt(placing, ROOT, world.clock.seconds, at);
      factor = scaleToFit(source.skin, at) / scaleToFit(skin, at);
    }
    tick(world);
    world.events.fired.length = 0;
  };
}
