import type { Binding } from '../../components/values/binding.ts';
import type { Mapping } from '../../components/values/mapping.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import { type Bone, boneNamed, pathBetween } from '../../systems/kinematics/bones.ts';
import { sameTree } from '../../systems/kinematics/lineage.ts';
import { diagonalOf, isFlat } from '../../systems/kinematics/polyline.ts';
import { DEGREE, leastBy, mean } from '../../systems/kinematics/scalar.ts';
import { shapedBones } from '../../systems/kinematics/shaped-pose.ts';
import { restSourcePose, worldPoseOf } from '../../systems/kinematics/source-pose.ts';
import { angleBetween, subtract } from '../../systems/kinematics/vector.ts';
import { bind } from '../../systems/mapping/bind.ts';
import { facingOf, type Limb, limbAlong, limbsOf } from '../../systems/mapping/limbs.ts';
import { directionIn, type Motion, motionOfClip, type Positions } from '../../systems/mapping/motion.ts';
import { chainPairs, onOppositeSides, unlikeness } from '../../systems/mapping/pair-puppets.ts';
import { mainView } from '../../systems/mapping/planes.ts';
import { chainAround, endsOf } from '../../systems/mapping/puppet-chains.ts';
import { checkClip } from '../check-values.ts';
import { checkList, checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { requireJoint } from '../modeling/shape.ts';
import { mirroredTrack } from './carry-tracks.ts';
import type { CopiedMotion } from './copy-motion.ts';
import { checkTiming, newTrack, SEAM_SECONDS, type TrackTiming } from './new-track.ts';
import { checkRequest } from './requests.ts';

export interface PasteOptions extends TrackTiming {
  /** For one limb's motion: a bone of each chain that is to play it. Default: the limb that is most like it. */
  onto?: readonly string[];
  /** Each chain of `onto` lags the one before by this share of the loop. Default 0. */
  phaseStep?: number;
  /** By hand, from chains of the puppet that was copied. */
  mapping?: Mapping;
}

type NewTrack = Omit<TrackState, 'id'>;

const TOPPLED = 35 * DEGREE;
const positionsOf = (bones: readonly Bone[]) => bones.map(({ position }) => position);

export function pastedTrack({ model, offsets }: PuppetState, copied: CopiedMotion, options: PasteOptions): NewTrack {
  checkClip(copied?.clip);
  // A clip of its own, since tracks that share one are shown and tuned as one motion.
  const clip = { ...copied.clip };
  const { start = copied.start, speed = 1 } = checkTiming(options);
  const bones = shapedBones(model.skeleton, offsets);
  const motion = motionOfClip(clip);
  const flattens = isFlat(positionsOf(bones)) && !motion.poses.every(isFlat);
  const trackWith = (mapping: Mapping, more: Partial<Binding> = {}): NewTrack => {
    const request = checkRequest({ mapping }, clip.skeleton, model.skeleton);
    const firstPose = worldPoseOf(clip.skeleton, restSourcePose(clip.skeleton));
    const binding = {
      ...bind({ skeleton: clip.skeleton, firstPose, motion: () => motion }, model.skeleton, request),
      ...more,
    };
    return {
      clip,
      request,
      binding: flattens ? inView(binding, motion) : binding,
      start,
      speed,
      weight: 1,
      loop: true,
      seam: SEAM_SECONDS,
    };
  };

  if (options.mapping) return trackWith(options.mapping);
  if (copied.chain) return trackWith(limbMapping(motion.bones, copied.chain, bones, options));
  if (options.onto) throw badArgument('onto', 'is for the motion of one limb');
  // Motion in depth needs all the care that a file's gets, to read on a drawing.
  if (flattens) return newTrack(clip, model.skeleton, { start, speed, travel: false });

  const twinScale = diagonalOf(positionsOf(bones)) / (diagonalOf(positionsOf(motion.bones)) || 1);
  const everyJoint = model.skeleton.map(({ name }, source) => ({ target: name, source }));
  const turnsRound = facingOf(limbsOf(bones)) !== facingOf(limbsOf(motion.bones));
  const { mapping, alike } = chainPairs(motion, bones, turnsRound);
  const whole =
    alike && sameTree(clip.skeleton, model.skeleton)
      ? trackWith([], { twins: everyJoint, twinScale })
      : trackWith(mapping, { twins: topples(motion) ? [] : everyJoint.slice(0, 1), twinScale });
  return turnsRound ? mirroredTrack(whole) : whole;
}

/** Lying down, rolling and tumbling depend on the shape that does them. Another body would end up on its nose. */
function topples({ bones, poses }: Motion): boolean {
  const lean = (pose: Positions) =>
    mean(
      bones[0].children.map((bone) =>
        angleBetween(directionIn(pose, 0, bone), subtract(bones[bone].position, bones[0].position)),
      ),
    );
  return poses.some((pose) => lean(pose) > TOPPLED);
}

function limbMapping(
  source: readonly Bone[],
  from: [string, string],
  bones: readonly Bone[],
  { onto, phaseStep = 0 }: PasteOptions,
): Mapping {
  checkNumber('phaseStep', phaseStep, -1, 1);
  if (onto !== undefined) checkList('onto', onto, 1);
  const [first, last] = from.map((name, end) => requireJoint(source, `motion.chain[${end}]`, name));
  const limb = limbAlong(source, pathBetween(source, first, last));
  const chainOf = (name: string, i: number): Limb => {
    const bone = requireJoint(bones, `onto[${i}]`, name);
    if (bone === 0) throw badArgument(`onto[${i}]`, 'must name a bone, but names the root');
    return limbAlong(bones, chainAround(bones, bone));
  };
  const likest = () => leastBy(limbsOf(bones), (other) => unlikeness(other, limb)) ?? chainOf(bones[1].name, 0);
  const turnsRound = facingOf(limbsOf(bones)) !== facingOf(limbsOf(source));
  return (onto?.map(chainOf) ?? [likest()]).map((target, i) => ({
    from,
    to: endsOf(bones, target.path),
    mirror: limb.role === 'leg' && target.role === 'leg' ? turnsRound : onOppositeSides(limb, target),
    phase: i * phaseStep,
  }));
}

/** Turns each chain's main plane of motion into the page. */
function inView(binding: Binding, { skeleton, bones, poses }: Motion): Binding {
  const cornersOf = (source: readonly number[]) => source.map((joint) => boneNamed(bones, skeleton[joint].name));
  const chains = binding.chains.map((chain) => ({
    ...chain,
    frame: mainView({ poses }, { corners: cornersOf(chain.source) }),
  }));
  return { ...binding, chains };
}
