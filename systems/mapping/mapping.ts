import { hasComponent } from 'bitecs';
import type { Binding } from '../../components/values/binding.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { bonesOf } from '../kinematics/bones.ts';
import { restSourcePose, worldPoseOf } from '../kinematics/source-pose.ts';
import { createTransfer } from '../retarget/create-transfer.ts';
import { bind } from './bind.ts';
import { IN_VIEW } from './offer.ts';

/** Hysteresis: a joint must stay in view for this long before the mapping counts on it, and then it goes on counting. */
const SEEN_SECONDS = 0.4;

/**
 * Finds which chains each live source drives: when it is first seen, and again when more of the performer
 * comes into view. In all other ticks the mapping holds, and nothing is allocated.
 */
export function mapping(world: World): void {
  const { Capture, LiveMapping, Recording } = world.components;
  for (let i = 0; i < world.liveTracks.length; i++) {
    const track = world.liveTracks[i];
    if (!Capture.frame[track]) continue;
    const seenSeconds = LiveMapping.seenSeconds[track];
    const { presence } = Capture.solver[track].pose;
    let seesMore = false;
    for (let joint = 0; joint < presence.length; joint++) {
      if (seenSeconds[joint] >= SEEN_SECONDS) continue;
      seenSeconds[joint] = presence[joint] >= IN_VIEW ? seenSeconds[joint] + TICK_SECONDS / world.clock.pace : 0;
      seesMore ||= seenSeconds[joint] >= SEEN_SECONDS;
    }
    // A take plays back through one mapping, so the performer must see that one throughout.
    const settled = LiveMapping.request[track].mapping || hasComponent(world, track, Recording);
    if (!LiveMapping.transfer[track] || (seesMore && !settled)) bindLive(world, track, findBinding(world, track));
  }
}

export function findBinding({ components }: World, track: number): Binding {
  const { Capture, LiveMapping, PerformanceTrack, Rig } = components;
  const { joints, repertoire = [], limbs = [] } = Capture.source[track];
  const { skeleton } = Capture.solver[track];
  const motion = () => {
    const bones = bonesOf(skeleton);
    const settledIn = bones.map(({ joint }) => LiveMapping.seenSeconds[track][joint] >= SEEN_SECONDS);
    // Until anything has settled in view, go by what the frame shows.
    const seen = settledIn.includes(true)
      ? settledIn
      : bones.map((_, i) => (Capture.frame[track]?.presence?.[i] ?? 1) >= IN_VIEW);
    return { skeleton, bones, poses: [joints.map(({ position }) => position), ...repertoire], firstFrame: 0, seen };
  };
  const { skeleton: target } = Rig.model[PerformanceTrack.puppet[track]];
  const fingertips = limbs.flatMap(({ chain, folds }) => (folds ? [chain[1]] : []));
  return bind(
    { skeleton, firstPose: worldPoseOf(skeleton, restSourcePose(skeleton)), fingertips, motion },
    target,
    LiveMapping.request[track],
  );
}

/** Puts a binding to work on a live track. */
export function bindLive({ components }: World, track: number, binding: Binding): void {
  const { Capture, LiveMapping, PerformanceTrack, Rig } = components;
  const { skeleton } = Rig.model[PerformanceTrack.puppet[track]];
  const transfer = createTransfer(binding, Capture.solver[track].skeleton, skeleton, () => true);
  LiveMapping.transfer[track] = transfer;
  PerformanceTrack.layout[track] = transfer.layout;
  PerformanceTrack.pose[track] = new Float32Array(transfer.layout.size);
}
