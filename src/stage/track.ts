import type { Binding } from '../../components/values/binding.ts';
import type { Clip } from '../../components/values/clip.ts';
import type { Mapping } from '../../components/values/mapping.ts';
import type { BindingRequest, TrackState } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { worldPoseAt } from '../../systems/kinematics/source-pose.ts';
import { bind } from '../../systems/mapping/bind.ts';
import { motionOfClip } from '../../systems/mapping/motion.ts';
import { twinTravel } from '../../systems/mapping/twins.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError } from '../errors.ts';
import { checkClip, checkFlag, checkOptions, checkSeconds } from './check-values.ts';
import { type Core, commit, presentPuppet } from './core.ts';
import { checkRequest } from './requests.ts';

export interface PlayOptions extends BindingRequest {
  /** The stage's time at the clip's first frame. It may be negative. Default 0. */
  start?: number;
  /** Default true. Outside its span, a track that doesn't loop holds its end poses. */
  loop?: boolean;
  /** Default 1. */
  speed?: number;
  /** Default 1. */
  weight?: number;
  /** How many of the puppet's tracks apply before this one. Default: all. */
  layer?: number;
}

/** A clip on a puppet. The handle throws while its track is gone, and works again after an undo brings it back. */
export interface Track {
  readonly id: number;
  readonly clip: Clip;
  /** The chains that it drives now. Empty for a clip on its own skeleton, which plays joint for joint. */
  readonly mapping: Mapping;
  /** Whether the puppet follows the clip across the stage. */
  readonly travels: boolean;
  /** One undo step. */
  setTravel(travel: boolean): void;
  /** One undo step. */
  remove(): void;
}

/** Nobody made a take or a stranger's file to loop, so its end eases into its start over this long. */
export const SEAM_SECONDS = 0.3;

export function bindClip(clip: Clip, skeleton: Skeleton, request: BindingRequest): Binding {
  return bind(
    { skeleton: clip.skeleton, firstPose: worldPoseAt(clip, 0), motion: () => motionOfClip(clip) },
    skeleton,
    request,
  );
}

/** Checks the options, and binds the clip. */
export function newTrack(clip: Clip, skeleton: Skeleton, options: PlayOptions): Omit<TrackState, 'id'> {
  checkClip(clip);
  checkOptions(options);
  const { start = 0, loop = true, speed = 1, weight = 1 } = options;
  checkSeconds('start', start);
  checkFlag('loop', loop);
  checkNumber('speed', speed, -1e6, 1e6);
  checkNumber('weight', weight, -100, 100);
  const request = checkRequest(options, clip.skeleton, skeleton);
  const binding = bindClip(clip, skeleton, request);
  const asItIs = request.mapping || binding.twins.length > 0;
  return { clip, request, binding, start, loop, speed, weight, seam: asItIs ? 0 : SEAM_SECONDS };
}

export function addTrack(core: Core, puppet: number, track: Omit<TrackState, 'id'>, layer?: number): Track {
  const { state } = presentPuppet(core, puppet);
  if (layer !== undefined) checkNumber('layer', layer, 0);
  const id = ++core.lastId;
  commit(core, puppet, { ...state, tracks: state.tracks.toSpliced(layer ?? Infinity, 0, { ...track, id }) });
  return trackHandle(core, puppet, id);
}

export function trackHandle(core: Core, puppet: number, id: number): Track {
  const current = (): TrackState => {
    const track = presentPuppet(core, puppet).state.tracks.find((other) => other.id === id);
    if (!track) throw new AniMeshError('gone', `Track ${id} is not on its puppet`);
    return track;
  };
  const replace = (...tracks: TrackState[]) => {
    const { state } = presentPuppet(core, puppet);
    commit(core, puppet, { ...state, tracks: state.tracks.toSpliced(state.tracks.indexOf(current()), 1, ...tracks) });
  };
  return {
    id,
    get clip() {
      return current().clip;
    },
    get mapping() {
      const { binding, clip } = current();
      const ends = (names: readonly string[]): [string, string] => [names[0], names[names.length - 1]];
      return binding.chains
        .filter(({ target, handedOn }) => target.length > 1 && !handedOn)
        .map(({ source, target }) => ({
          from: ends(source.map((joint) => clip.skeleton[joint].name)),
          to: ends(target),
        }));
    },
    get travels() {
      const { request } = current();
      return request.travel ?? !request.mapping;
    },
    setTravel(travel) {
      checkFlag('travel', travel);
      const track = current();
      // A part that was cut off or merged on has no root of its own to travel with.
      if (track.mix || track.binding.twinBase !== undefined) return;
      const { skeleton } = presentPuppet(core, puppet).state.model;
      const request = { ...track.request, travel };
      const { travel: old, twins, twinScale } = track.binding;
      const rebound = twins.length
        ? twinTravel(track.clip.skeleton, twinScale, travel)
        : old
          ? { ...old, sideways: travel }
          : bindClip(track.clip, skeleton, request).travel;
      replace({ ...track, request, binding: { ...track.binding, travel: rebound } });
    },
    remove: () => replace(),
  };
}
