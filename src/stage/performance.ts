import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { forgetEntity } from '../../components/store.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import type { Source } from '../../components/values/source.ts';
import { TICKS_PER_SECOND } from '../../components/world.ts';
import { onGrid } from '../../systems/capture/grid.ts';
import { clipOfFrames, FLOATS_PER_JOINT } from '../../systems/capture/record.ts';
import { buildSkeleton } from '../../systems/kinematics/build-skeleton.ts';
import { quaternionAt } from '../../systems/kinematics/quaternion.ts';
import { checkOptions } from '../check-values.ts';
import { checkList, checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { checkDescription } from '../sources/check-source.ts';
import { asOneStep, type Core, presentPuppet } from './core.ts';
import { inRounds } from './in-rounds.ts';
import { despawnLiveTrack, spawnLiveTrack } from './live-tracks.ts';
import { SEAM_SECONDS } from './new-track.ts';
import { checkRequest } from './requests.ts';
import { liveDriversOf } from './shapes/morph-edits.ts';
import { takesLike } from './takes.ts';
import { addTrack, type Track } from './track.ts';

export interface KeepOptions {
  name?: string;
  /** Keeps only this much of its start. */
  seconds?: number;
  /**
   * The take is filled up to whole rounds of the first of these that it does not replace, with the performer absent, so
   * that the two stay in step.
   */
  inStepWith?: readonly Track[];
}

/** A live source driving a puppet, over all its tracks. It is not in the history, but the takes that it keeps are. */
export interface LivePerformance {
  /** False once it has ended, or its puppet has left the stage. */
  readonly active: boolean;
  /** The length of the take so far, or undefined if none is being recorded. */
  readonly recordedSeconds: number | undefined;
  /** @internal Whether it moves this puppet: its own, or one that was cut or copied from that since. */
  drives(puppet: { readonly id: number }): boolean;
  /** Starts a take, in place of any that is under way. It takes no more frames after two minutes. */
  record(): void;
  /**
   * Ends the take and puts it on the puppet as a looping track, in one undo step. Earlier takes of the same bones are
   * muted. Returns undefined if the source was never there. The live source goes on over the new track until `end`.
   */
  keep(options?: KeepOptions): Track | undefined;
  /** Lets go of the puppet, and drops any take that is under way. */
  end(): void;
}

export const LONGEST_TAKE_SECONDS = 120;

export function startPerformance(core: Core, puppet: number, source: Source, options: MappingOptions): LivePerformance {
  const { world } = core;
  const { LiveMapping, Recording, Rig, PerformanceTrack } = world.components;
  const { entity, state } = presentPuppet(core, puppet);
  if (typeof source?.latest !== 'function') throw badArgument('source', 'must have a function `latest`');
  const skeleton = buildSkeleton(checkDescription('source', source).joints);
  checkOptions(options);
  const request = checkRequest(options, skeleton, state.model.skeleton);
  const track = spawnLiveTrack(world, entity, source, skeleton, request);
  const stride = skeleton.length * FLOATS_PER_JOINT;

  // The entity's id is recycled once it is gone, so the request tells whether it is still ours.
  const isActive = () => LiveMapping.request[track] === request;
  const isRecording = () => isActive() && hasComponent(world, track, Recording);
  const followers = () => world.liveTracks.filter((live) => LiveMapping.leader[live] === track);
  const puppetOf = (live: number) => Rig.id[PerformanceTrack.puppet[live]];
  return {
    get active() {
      return isActive();
    },
    get recordedSeconds() {
      return isRecording() ? Recording.frameCount[track] / TICKS_PER_SECOND : undefined;
    },
    drives: ({ id }) => isActive() && [track, ...followers()].some((live) => puppetOf(live) === id),
    record() {
      if (!isActive()) throw new AniMeshError('gone', 'The performance has ended');
      addComponent(world, track, Recording);
      Recording.frames[track] = new Float32Array(LONGEST_TAKE_SECONDS * TICKS_PER_SECOND * stride);
      Recording.frameCount[track] = 0;
    },
    keep(options = {}) {
      checkOptions(options);
      const { name = 'take', seconds = LONGEST_TAKE_SECONDS, inStepWith = [] } = options;
      if (typeof name !== 'string') throw badArgument('name', 'must be a string');
      checkNumber('seconds', seconds, 0);
      checkList('inStepWith', inStepWith);
      for (const [i, other] of inStepWith.entries())
        checkNumber(`inStepWith[${i}].seconds`, other?.seconds, 1 / TICKS_PER_SECOND, LONGEST_TAKE_SECONDS);
      if (!isRecording()) throw new AniMeshError('impossible', 'No take is being recorded');
      const frameCount = Math.min(Recording.frameCount[track], Math.ceil(seconds * TICKS_PER_SECOND));
      const recorded = Recording.frames[track].subarray(0, frameCount * stride);
      const clipOf = (frames: Float32Array) => {
        const exact = clipOfFrames(name, skeleton, TICKS_PER_SECOND, frames);
        return source.noisy ? onGrid(exact) : exact;
      };
      const performed = clipOf(recorded);
      const binding = LiveMapping.transfer[track]?.binding;
      removeComponent(world, track, Recording);
      forgetEntity(Recording, track);
      const present =
        frameCount > 0 && performed.channels.some(({ presence }) => presence?.some((value) => value > 0) ?? true);
      if (!binding || !present) return undefined;
      const replaced = takesLike(presentPuppet(core, puppet).state.tracks, { clip: performed, binding, take: true });
      const loop = inStepWith.find(({ id }) => !replaced.some((other) => other.id === id));
      const { frames, speed } = loop
        ? inRounds(recorded, skeleton.length, loop.seconds)
        : { frames: recorded, speed: 1 };
      const clip = loop ? clipOf(frames) : performed;
      const timing = { start: Recording.start[track], speed, weight: 1, loop: true, seam: SEAM_SECONDS, take: true };
      const driven = (id: number) => liveDriversOf(presentPuppet(core, id).state.model, clip);
      return asOneStep(core, () => {
        for (const live of followers()) {
          const share = LiveMapping.transfer[live]?.binding;
          const axes = quaternionAt(PerformanceTrack.axes, 4 * live);
          if (share)
            addTrack(core, puppetOf(live), {
              clip,
              request: { mapping: [] },
              binding: share,
              axes,
              ...timing,
              ...driven(puppetOf(live)),
            });
        }
        return addTrack(core, puppet, { clip, request, binding, ...timing, ...driven(puppet) });
      });
    },
    end() {
      if (isActive()) despawnLiveTrack(world, track);
    },
  };
}
