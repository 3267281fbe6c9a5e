// Onto a tree of another shape, through the mapping that the stage would find.
import type { Binding } from '../../../../components/values/binding.ts';
import type { Clip } from '../../../../components/values/clip.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../../../components/values/packed.ts';
import type { Skeleton } from '../../../../components/values/skeleton.ts';
import { boneNamed, bonesOf } from '../../../../systems/kinematics/bones.ts';
import { multiplyInto, turnBetweenInto } from '../../../../systems/kinematics/packed.ts';
import { isFlat } from '../../../../systems/kinematics/polyline.ts';
import { NO_TURN } from '../../../../systems/kinematics/quaternion.ts';
import { restRotations } from '../../../../systems/kinematics/rest-pose.ts';
import { leastBy, range } from '../../../../systems/kinematics/scalar.ts';
import { slerpInto } from '../../../../systems/kinematics/slerp.ts';
import { worldPoseAt } from '../../../../systems/kinematics/source-pose.ts';
import { bindAutomatically } from '../../../../systems/mapping/automatic.ts';
import { motionOfClip } from '../../../../systems/mapping/motion.ts';
import { bindTwins } from '../../../../systems/mapping/twins.ts';
import { createRetargetedClip, sampleClip } from '../../../../systems/retarget/retargeted-clip.ts';
import { channelOf, withChannels } from '../channels.ts';
import { aimLimbs, limbPairs } from './aim-limbs.ts';
import { onStillBase, raised, withTravel } from './hips.ts';
import { atRest, atUsualLengths, facingViewer, standing } from './standing.ts';
import { firstFork, statureOf } from './stature.ts';

/** `posed` is the example's skeleton in the rest pose that the binding goes by. */
function bindingOf(clip: Clip, example: Clip): { binding: Binding; posed: Skeleton } {
  const exact = bindTwins(clip.skeleton, example.skeleton, {});
  if (exact) return { binding: exact, posed: example.skeleton };
  const posed = facingViewer(standing(atUsualLengths(example)));
  const bones = bonesOf(posed);
  const asSeen = isFlat(bones.map(({ position }) => position));
  const motion = { ...motionOfClip(clip), ...(!asSeen && { seen: undefined }) };
  // Backs and feet turn against this pose, so one that stands is better than a first frame in mid-stride.
  const firstPose = worldPoseAt(atRest(standing(clip)), 0);
  return { binding: bindAutomatically(motion, firstPose, bones, {}), posed };
}

const isInDepth = ({ twins, chains }: Binding): boolean => twins.length > 0 && chains.length > 0;

function played(clip: Clip, binding: Binding, skeleton: Skeleton): Clip {
  const retargeted = createRetargetedClip(clip, binding, skeleton);
  const { turned, shifted, size } = retargeted.transfer.layout;
  const still: Clip = { ...clip, skeleton, channels: skeleton.map(() => ({})) };
  const rotations = Array.from(turned, (joint) => channelOf(still, joint, 'rotation'));
  const translations = Array.from(shifted, (joint) => channelOf(still, joint, 'translation'));
  // The root's parent, -1, finds no turn at the start.
  const rests = new Float32Array([NO_TURN, ...restRotations(skeleton)].flat());
  const pose = new Float32Array(size);
  for (let frame = 0; frame < clip.frameCount; frame++) {
    sampleClip(retargeted, { from: 0, to: size, phase: 0 }, frame, pose);
    turned.forEach((joint, slot) => {
      const [out, at, from] = [rotations[slot], 4 * frame, slot * TURN_STRIDE];
      slerpInto(out, at, rests, 0, pose, from, pose[from + 4]);
      multiplyInto(out, at, out, at, rests, 4 * (joint + 1));
      turnBetweenInto(out, at, rests, 4 * (skeleton[joint].parent + 1), out, at);
    });
    translations.forEach((out, slot) => {
      const from = turned.length * TURN_STRIDE + slot * SHIFT_STRIDE;
      for (let k = 0; k < 3; k++) out[3 * frame + k] += pose[from + k] * pose[from + 3];
    });
  }
  const turning = withChannels(still, new Map(rotations.map((rotation, slot) => [turned[slot], { rotation }])));
  return withChannels(turning, new Map(translations.map((translation, slot) => [shifted[slot], { translation }])));
}

export function carriedByMapping(clip: Clip, example: Clip): Clip {
  const { skeleton } = example;
  const { binding, posed } = bindingOf(clip, example);
  const inDepth = isInDepth(binding);
  // The result is the target's own motion, and no longer a view of a performer.
  const { tracked: _, ...onPage } = played(clip, binding, posed);
  let carried: Clip = inDepth ? aimLimbs(onPage, clip, limbPairs(clip, example), binding.neutral) : onPage;
  const fork = firstFork(skeleton);
  const top = binding.twins.find(({ target }) => inDepth || boneNamed(skeleton, target) === fork);
  if (top) {
    const hips = boneNamed(skeleton, top.target);
    const inPlace = onStillBase(carried, hips, inDepth ? posed : standing(example));
    carried = withTravel(inPlace, hips, clip, top.source, statureOf(example, hips).floor);
  } else if (example.tracked) carried = raised(carried, statureOf(example).floor - statureOf(carried).floor);
  const channels = carried.channels.map((own, joint) => {
    const changed = (['rotation', 'translation'] as const).filter(
      (kind) => posed[joint][kind] !== skeleton[joint][kind],
    );
    return { ...own, ...Object.fromEntries(changed.map((kind) => [kind, channelOf(carried, joint, kind)])) };
  });
  return { ...carried, skeleton, channels };
}

export function mappedJoints(clip: Clip, example: Clip): number[] {
  const { skeleton } = example;
  const { binding } = bindingOf(clip, example);
  const { chains, twins } = binding;
  const counterparts = clip.skeleton.map(() => -1);
  const ends = new Set<number>();
  for (const { source, target, samples } of chains.filter((chain) => chain.target.length > 0)) {
    const reached = [0, ...samples].slice(-target.length);
    source.forEach((joint, i) => {
      const last = i === source.length - 1;
      // Of several bones that take the same turn, the last one ends where the source's does.
      const nearest = leastBy(range(target.length).reverse(), (k) => Math.abs(reached[k] - i)) ?? 0;
      counterparts[joint] = boneNamed(skeleton, target[last ? target.length - 1 : i && nearest]);
    });
    ends.add(source[source.length - 1]);
  }
  for (const { source, target } of twins) counterparts[source] = boneNamed(skeleton, target);
  for (const { from, to } of isInDepth(binding) ? limbPairs(clip, example) : [])
    for (const [i, joint] of from.entries()) counterparts[joint] = to[i];
  // Fingers and toes go with the end of their limb.
  for (const [joint, { parent }] of clip.skeleton.entries()) {
    if (counterparts[joint] >= 0 || !ends.has(parent)) continue;
    counterparts[joint] = counterparts[parent];
    ends.add(joint);
  }
  return counterparts;
}
