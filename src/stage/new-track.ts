import type { Binding } from '../../components/values/binding.ts';
import type { Clip } from '../../components/values/clip.ts';
import type { MappingOptions, TrackState } from '../../components/values/puppet-state.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { worldPoseAt } from '../../systems/kinematics/source-pose.ts';
import { bind } from '../../systems/mapping/bind.ts';
import { motionOfClip } from '../../systems/mapping/motion.ts';
import { checkClip, checkFlag, checkOptions, checkSeconds } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';

import { checkRequest } from './requests.ts';

export interface TrackTiming {
  /** The stage's time at the clip's first frame. It may be negative. Default 0. */
  start?: number;
  /** Default 1. */
  speed?: number;
}

export interface PlayOptions extends MappingOptions, TrackTiming {
  /** Default true. Outside its span, a track that doesn't loop holds its end poses. */
  loop?: boolean;
  /** Default 1. */
  weight?: number;
  /** How many of the puppet's tracks apply before this one. Default: all. */
  layer?: number;
}

/** Nobody made a take or a stranger's file to loop, so its end eases into its start over this long. */
export const SEAM_SECONDS = 0.3;

export function bindClip(clip: Clip, skeleton: Skeleton, request: MappingOptions): Binding {
  return bind(
    { skeleton: clip.skeleton, firstPose: worldPoseAt(clip, 0), motion: () => motionOfClip(clip) },
    skeleton,
    request,
  );
}

/** By clip, skeleton and request. Puppets that share a binding also share its retargeted frames. */
export type KnownBindings = WeakMap<Clip, WeakMap<Skeleton, Map<string, Binding>>>;

function bindOnce(clip: Clip, skeleton: Skeleton, request: MappingOptions, known: KnownBindings): Binding {
  const ofClip = known.get(clip) ?? new WeakMap();
  const ofSkeleton: Map<string, Binding> = ofClip.get(skeleton) ?? new Map();
  const key = JSON.stringify(request);
  const binding = ofSkeleton.get(key) ?? bindClip(clip, skeleton, request);
  known.set(clip, ofClip.set(skeleton, ofSkeleton.set(key, binding)));
  return binding;
}

export function checkTiming(timing: TrackTiming): TrackTiming {
  checkOptions(timing);
  if (timing.start !== undefined) checkSeconds('start', timing.start);
  if (timing.speed !== undefined) checkNumber('speed', timing.speed, -1e6, 1e6);
  return timing;
}

/** Checks the options, and binds the clip. */
export function newTrack(
  clip: Clip,
  skeleton: Skeleton,
  options: PlayOptions,
  known: KnownBindings = new WeakMap(),
): Omit<TrackState, 'id'> {
  checkClip(clip);
  if (clip.keyed) throw badArgument('clip', "is a key track's, and has no motion in it. Use puppet.copyMotion");
  const { start = 0, speed = 1 } = checkTiming(options);
  const { loop = true, weight = 1 } = options;
  checkFlag('loop', loop);

  checkNumber('weight', weight, -100, 100);
  const request = checkRequest(options, clip.skeleton, skeleton);
  const binding = bindOnce(clip, skeleton, request, known);
  const asItIs = request.mapping || (binding.twins.length > 0 && binding.chains.length === 0);
  return { clip, request, binding, start, loop, speed, weight, seam: asItIs ? 0 : SEAM_SECONDS };
}
