import { addComponent, addComponents } from 'bitecs';
import type { Binding } from '../../components/values/binding.ts';
import type { Clip } from '../../components/values/clip.ts';
import type { PoseLayout, RetargetedClip } from '../../components/values/packed.ts';
import type { PuppetState, TrackState } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { spawnEntity, type World } from '../../components/world.ts';
import { packCurve } from '../../systems/keys/pack-curve.ts';
import { NO_TURN } from '../../systems/kinematics/quaternion.ts';
import { createRetargetedClip } from '../../systems/retarget/retargeted-clip.ts';
import { fadesOf } from './cross-fades.ts';
import { bindingAsPlayed } from './effects/binding-as-played.ts';
import type { ClipMemory, passagesOf, processed } from './effects/clip-effects.ts';
import { worksOnBody } from './effects/kinds.ts';
import type { BodyMemory, Solution } from './effects/solve-on-body.ts';
import { addKeys } from './keys/spawn-keys.ts';
import { maskSlots } from './masks.ts';
import { despawnTrack, respawnJoints, spawnRig, stackTracks } from './spawn.ts';
import { addMix } from './spawn-mix.ts';
import { jointsMovedBy } from './takes.ts';
import { playingTracks, spanOfTrack } from './track-time.ts';

/** What follows from the values in the history, kept for as long as they are. */
export interface RetargetCache {
  /** A binding belongs to one tree of joints. */
  readonly frames: WeakMap<Binding, WeakMap<Clip, RetargetedClip>>;
  readonly onClip: ClipMemory;
  readonly onBody: BodyMemory;
  /** Without them, effects on the body are left out, and no effect can be edited. */
  effects?: EffectTools | undefined;
}

export interface EffectTools {
  readonly processed: typeof processed;
  readonly passagesOf: typeof passagesOf;
  solve(puppet: PuppetState, track: TrackState, cache: RetargetCache): Solution;
}

export const createRetargetCache = (): RetargetCache => ({
  frames: new WeakMap(),
  onClip: new WeakMap(),
  onBody: new WeakMap(),
});

export function spawnTrack(
  world: World,
  puppet: number,
  { weight, additive, axes = NO_TURN, reach = 1 }: Pick<TrackState, 'weight' | 'additive' | 'axes' | 'reach'>,
): number {
  const { PerformanceTrack, Layer } = world.components;
  const track = spawnEntity(world);
  addComponents(world, track, [PerformanceTrack, Layer]);
  PerformanceTrack.puppet[track] = puppet;
  PerformanceTrack.weight[track] = PerformanceTrack.share[track] = weight;
  PerformanceTrack.axes.set(axes, 4 * track);
  PerformanceTrack.reach[track] = reach;
  Layer.additive[track] = Number(Boolean(additive));
  Layer.from[track] = -Infinity;
  Layer.to[track] = Infinity;
  Layer.fadeIn[track] = Layer.fadeOut[track] = 0;
  return track;
}

/** A controller's tracks and live ones are not in the history. They stay, and apply last. */
export function respawnTracks(world: World, puppet: number, puppetState: PuppetState, cache: RetargetCache): void {
  const { model, tracks } = puppetState;
  const { Rig, Control, PerformanceTrack, Layer, Playback } = world.components;
  const controlled = Control.machine[puppet]?.layers.map(({ track }) => track) ?? [];
  const live = Rig.tracks[puppet].filter((track) => controlled.includes(track) || world.liveTracks.includes(track));
  for (const track of Rig.tracks[puppet]) if (!live.includes(track)) despawnTrack(world, track);
  const playing = playingTracks(tracks);
  const fades = fadesOf(playing, jointsMovedBy);
  const spawned = tracks.map((state) => {
    const { fadeIn, fadeOut } = fades[playing.indexOf(state)] ?? { fadeIn: 0, fadeOut: 0 };
    const plays = playing.includes(state);
    const solved = plays && worksOnBody(state) ? cache.effects?.solve(puppetState, state, cache).retargeted : undefined;
    const layer = solved ? { weight: state.weight, additive: state.additive } : plays ? state : { ...state, weight: 0 };
    const track = spawnTrack(world, puppet, layer);
    const layout = solved ? addClip(world, track, solved) : addSource(world, track, state, model.skeleton, cache);
    PerformanceTrack.layout[track] = layout;
    PerformanceTrack.pose[track] = new Float32Array(layout.size);
    addComponent(world, track, Playback);
    Playback.start[track] = state.start;
    Playback.speed[track] = state.speed;
    Playback.loop[track] = Number(state.loop);
    Playback.seam[track] = state.seam;
    Playback.drivers[track] = state.drivers;
    const weights = state.curves?.find(({ property }) => property === 'weight');
    ({ from: Layer.from[track], to: Layer.to[track] } = spanOfTrack(state));
    Layer.fadeIn[track] = fadeIn;
    Layer.fadeOut[track] = fadeOut;
    Layer.weights[track] = weights && packCurve(weights);
    Layer.mask[track] = state.mask && maskSlots(state.mask, layout, model.skeleton);
    return track;
  });
  stackTracks(world, puppet, [...spawned, ...live]);
}

/** A mix, keys or a clip. */
function addSource(world: World, track: number, state: TrackState, target: Skeleton, cache: RetargetCache): PoseLayout {
  if (state.mix) {
    const understudy = spawnRig(world);
    respawnJoints(world, understudy, state.mix);
    respawnTracks(world, understudy, state.mix, cache);
    return addMix(world, track, understudy, state.binding, target);
  }
  if (state.clip.keyed) return addKeys(world, track, state, target);
  const ofBinding = cache.frames.get(state.binding) ?? new WeakMap();
  const clip = ofBinding.get(state.clip) ?? createRetargetedClip(state.clip, bindingAsPlayed(state), target);
  cache.frames.set(state.binding, ofBinding.set(state.clip, clip));
  return addClip(world, track, clip);
}

function addClip(world: World, track: number, clip: RetargetedClip): PoseLayout {
  world.components.Playback.clip[track] = clip;
  return clip.transfer.layout;
}
