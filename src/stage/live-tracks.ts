// The entities of tracks that follow a live source.
import { addComponents } from 'bitecs';
import type { BindingRequest } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Source } from '../../components/values/source.ts';
import { despawnEntity, spawnEntity, type World } from '../../components/world.ts';
import { createPoseSolver } from '../../systems/capture/pose-solver.ts';
import { bindLive, findBinding } from '../../systems/mapping/mapping.ts';
import { refit } from '../../systems/mapping/refit.ts';
import { transferPose } from '../../systems/retarget/transfer.ts';

export function spawnLiveTrack(
  world: World,
  puppet: number,
  source: Source,
  skeleton: Skeleton,
  request: BindingRequest,
): number {
  const { Rig, PerformanceTrack, Capture, LiveMapping } = world.components;
  const track = spawnEntity(world);
  addComponents(world, track, [PerformanceTrack, Capture, LiveMapping]);
  PerformanceTrack.puppet[track] = puppet;
  PerformanceTrack.weight[track] = 1;
  Capture.source[track] = source;
  Capture.frame[track] = null;
  Capture.positions[track] = new Float32Array(3 * source.joints.length);
  Capture.speeds[track] = new Float32Array(source.joints.length);
  Capture.solver[track] = createPoseSolver(skeleton);
  Capture.solver[track].pose.presence.fill(0);
  LiveMapping.request[track] = request;
  LiveMapping.seenSeconds[track] = new Float32Array(skeleton.length);
  Rig.tracks[puppet].push(track);
  world.liveTracks.push(track);
  return track;
}

export function despawnLiveTrack(world: World, track: number): void {
  const { Rig, PerformanceTrack } = world.components;
  for (const list of [Rig.tracks[PerformanceTrack.puppet[track]], world.liveTracks])
    list.splice(list.indexOf(track), 1);
  despawnEntity(world, track);
}

const liveTracksOf = (world: World, puppet: number): number[] =>
  world.liveTracks.filter((track) => world.components.PerformanceTrack.puppet[track] === puppet);

export function despawnLiveTracks(world: World, puppet: number): void {
  for (const track of liveTracksOf(world, puppet)) despawnLiveTrack(world, track);
}

/** After an edit of the skeleton a given mapping is carried over, and an automatic one is found anew. */
export function rebindLiveTracks(world: World, puppet: number, before: Skeleton): void {
  const { Rig, Capture, LiveMapping, PerformanceTrack } = world.components;
  for (const track of liveTracksOf(world, puppet)) {
    const old = LiveMapping.transfer[track];
    if (!old) continue;
    const given = LiveMapping.request[track].mapping;
    bindLive(world, track, given ? refit(old.binding, before, Rig.model[puppet].skeleton) : findBinding(world, track));
    const [transfer, pose] = [LiveMapping.transfer[track], PerformanceTrack.pose[track]];
    if (!transfer || !pose) continue;
    // The puppet stays where the performer had taken it, and is posed at once, so that the edit shows no blink.
    transfer.travel.set(old.travel.subarray(0, transfer.travel.length));
    transferPose(transfer, Capture.solver[track].pose, 0, pose, 0);
  }
}
