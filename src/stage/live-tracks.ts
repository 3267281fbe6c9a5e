// The entities of tracks that follow a live source.
import { addComponents } from 'bitecs';
import type { Binding } from '../../components/values/binding.ts';
import type { Model } from '../../components/values/model.ts';
import type { BindingRequest } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Source } from '../../components/values/source.ts';
import { despawnEntity, spawnEntity, type World } from '../../components/world.ts';
import { createPoseSolver } from '../../systems/capture/pose-solver.ts';
import { sameTree } from '../../systems/kinematics/lineage.ts';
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
  LiveMapping.bindings[track] = new WeakMap();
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

/** Before an edit that does not keep the names of joints: says how given mappings will lie on the new model. */
export function carryLiveTracks(world: World, puppet: number, model: Model, carry: (old: Binding) => Binding): void {
  const { request, transfer, bindings } = world.components.LiveMapping;
  for (const track of liveTracksOf(world, puppet)) {
    const old = transfer[track];
    if (old && request[track].mapping) bindings[track].set(model, carry(old.binding));
  }
}

/** After an edit of the skeleton a given mapping is carried over, and an automatic one is found anew. */
export function rebindLiveTracks(world: World, puppet: number, before: Model): void {
  const { Rig, Capture, LiveMapping, PerformanceTrack } = world.components;
  for (const track of liveTracksOf(world, puppet)) {
    const old = LiveMapping.transfer[track];
    if (!old) continue;
    const [model, bindings] = [Rig.model[puppet], LiveMapping.bindings[track]];
    const sameRoles = model.skeleton.every(({ role }, joint) => role === before.skeleton[joint]?.role);
    if (sameRoles && !model.sketch && sameTree(before.skeleton, model.skeleton)) continue;
    bindings.set(before, old.binding);
    const binding = LiveMapping.request[track].mapping
      ? (bindings.get(model) ?? refit(old.binding, before.skeleton, model.skeleton))
      : findBinding(world, track);
    bindLive(world, track, binding);
    const [transfer, pose] = [LiveMapping.transfer[track], PerformanceTrack.pose[track]];
    if (!transfer || !pose) continue;
    // The puppet stays where the performer had taken it, and is posed at once, so that the edit shows no blink.
    transfer.travel.set(old.travel.subarray(0, transfer.travel.length));
    transferPose(transfer, Capture.solver[track].pose, 0, pose, 0);
  }
}
