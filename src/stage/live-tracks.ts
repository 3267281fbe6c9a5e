// The entities of tracks that follow a live source.
import { addComponents } from 'bitecs';
import type { Binding } from '../../components/values/binding.ts';
import type { Model } from '../../components/values/model.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Source } from '../../components/values/source.ts';
import type { Quat } from '../../components/values/space.ts';
import { despawnEntity, type World } from '../../components/world.ts';
import { capture } from '../../systems/capture/capture.ts';
import { catchUp } from '../../systems/capture/catch-up.ts';
import { copyCapture, startCapture } from '../../systems/capture/start-capture.ts';
import { sameTree } from '../../systems/kinematics/lineage.ts';
import { multiply, quaternionAt } from '../../systems/kinematics/quaternion.ts';
import { bindLive, findBinding, mapping } from '../../systems/mapping/mapping.ts';
import { refit } from '../../systems/mapping/refit.ts';
import { retargetLive } from '../../systems/retarget/retarget.ts';
import { repose } from '../../systems/schedule.ts';
import { ABOUT_X } from './carry-tracks.ts';
import { stackTracks } from './spawn.ts';
import { spawnTrack } from './spawn-tracks.ts';

export function spawnLiveTrack(
  world: World,
  puppet: number,
  source: Source,
  skeleton: Skeleton,
  request: MappingOptions,
): number {
  const { Rig, Capture, LiveMapping } = world.components;
  world.live ??= { capture, mapping, catchUp, rebind: rebindLiveTracks };
  const track = spawnTrack(world, puppet, { weight: 1 });
  addComponents(world, track, [Capture, LiveMapping]);
  LiveMapping.leader[track] = 0;
  startCapture(world, track, source, skeleton);
  LiveMapping.request[track] = request;
  LiveMapping.bindings[track] = new WeakMap();
  LiveMapping.seenSeconds[track] = new Float32Array(skeleton.length);
  stackTracks(world, puppet, [...Rig.tracks[puppet], track]);
  world.liveTracks.push(track);
  return track;
}

export function despawnLiveTrack(world: World, track: number): void {
  const { Rig, PerformanceTrack, LiveMapping } = world.components;
  for (const other of world.liveTracks.filter((live) => LiveMapping.leader[live] === track))
    despawnLiveTrack(world, other);
  const puppet = PerformanceTrack.puppet[track];
  const others = Rig.tracks[puppet].filter((other) => other !== track);
  stackTracks(world, puppet, others);
  world.liveTracks.splice(world.liveTracks.indexOf(track), 1);
  despawnEntity(world, track);
}

export const liveTracksOf = (world: World, puppet: number): number[] =>
  world.liveTracks.filter((track) => world.components.PerformanceTrack.puppet[track] === puppet);

export function despawnLiveTracks(world: World, puppet: number): void {
  for (const track of liveTracksOf(world, puppet)) despawnLiveTrack(world, track);
}

/** Before a cut: says how each live track will lie on what is left. */
export function carryLiveTracks(world: World, puppet: number, model: Model, carry: (old: Binding) => Binding): void {
  const { transfer, bindings } = world.components.LiveMapping;
  for (const track of liveTracksOf(world, puppet)) {
    const old = transfer[track];
    if (old) bindings[track].set(model, carry(old.binding));
  }
}

/** A severed part or a copy goes on following the performer, for as long as the puppet that it came from does. */
export function shareLiveTracks(world: World, from: number, to: number, carry: (old: Binding) => Binding): void {
  const { Capture, LiveMapping, PerformanceTrack } = world.components;
  for (const leader of liveTracksOf(world, from)) {
    const old = LiveMapping.transfer[leader];
    if (!old) continue;
    const track = spawnLiveTrack(world, to, Capture.source[leader], Capture.solver[leader].skeleton, { mapping: [] });
    LiveMapping.leader[track] = LiveMapping.leader[leader] || leader;
    PerformanceTrack.axes.copyWithin(4 * track, 4 * leader, 4 * leader + 4);
    copyCapture(world, leader, track);
    bindLive(world, track, carry(old.binding));
    const travel = LiveMapping.transfer[track]?.travel;
    travel?.set(old.travel.subarray(0, travel.length));
    retargetLive(world, track, 0);
  }
  repose(world, to);
}

function turnLiveTrack(world: World, track: number, turn: Quat): void {
  const { axes } = world.components.PerformanceTrack;
  axes.set(multiply(turn, quaternionAt(axes, 4 * track)), 4 * track);
}

export function turnLiveTracks(world: World, puppet: number, turn: Quat): void {
  for (const track of liveTracksOf(world, puppet)) {
    turnLiveTrack(world, track, turn);
    retargetLive(world, track, 0);
  }
}

/** After an edit of the skeleton a given mapping is carried over, and an automatic one is found anew. */
function rebindLiveTracks(world: World, puppet: number, before: Model): void {
  const { Rig, LiveMapping } = world.components;
  const model = Rig.model[puppet];
  const sameRoles = model.skeleton.every(({ role }, joint) => role === before.skeleton[joint]?.role);
  const mirrored = Boolean(model.mirrored) !== Boolean(before.mirrored) && sameTree(before.skeleton, model.skeleton);
  if (sameRoles && !mirrored && !model.sketch && sameTree(before.skeleton, model.skeleton)) return;
  for (const track of liveTracksOf(world, puppet)) {
    const old = LiveMapping.transfer[track];
    if (!old) continue;
    const bindings = LiveMapping.bindings[track].set(before, old.binding);
    const given = LiveMapping.request[track].mapping;
    bindLive(
      world,
      track,
      bindings.get(model) ?? (given ? refit(old.binding, before.skeleton, model.skeleton) : findBinding(world, track)),
    );
    // An automatic mapping finds the sides of a mirrored puppet by itself. A given one must be mirrored with it.
    if (given && mirrored) turnLiveTrack(world, track, ABOUT_X);
    // The puppet stays where the performer had taken it, and is posed at once, so that the edit shows no blink.
    const travel = LiveMapping.transfer[track]?.travel;
    travel?.set(old.travel.subarray(0, travel.length));
    retargetLive(world, track, 0);
  }
}
