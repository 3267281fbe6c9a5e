import type { Clip } from '../../components/values/clip.ts';
import type { Mapping } from '../../components/values/mapping.ts';
import type { Model } from '../../components/values/model.ts';
import type { BindingRequest, PuppetState } from '../../components/values/puppet-state.ts';
import type { JointPose } from '../../components/values/skeleton.ts';
import type { Source } from '../../components/values/source.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { shapedBones } from '../../systems/kinematics/shaped-pose.ts';
import { relay } from '../../systems/mapping/relay.ts';
import { checkNumber } from '../checks.ts';
import { addStrokes } from '../modeling/add-strokes.ts';
import { checkOptions } from './check-values.ts';
import { type Core, commit, presentPuppet } from './core.ts';
import { createEditing } from './editing.ts';
import { carryLiveTracks } from './live-tracks.ts';
import { createMatcher } from './matcher.ts';
import { type Performance, startPerformance } from './performance.ts';
import { type PosedMesh, posedJoints, posedMesh, screenTurn } from './read-pose.ts';
import { type SkeletonEdits, skeletonEdits } from './skeleton-edits.ts';
import { addTrack, bindClip, newTrack, type PlayOptions, type Track, trackHandle } from './track.ts';

/** A model on a stage. Each edit is one undo step. The handle throws while its puppet is gone. */
export interface Puppet extends SkeletonEdits {
  readonly id: number;
  readonly model: Model;
  /** In the order in which they apply. */
  readonly tracks: readonly Track[];
  /** From 0, which holds it at rest, to 1. It scales every track from the next tick on, and is not in the history. */
  liveliness: number;

  /** As of the last tick or seek, in stage space, parents first. */
  joints(): JointPose[];
  /** As of the last tick or seek, in stage space. */
  mesh(): PosedMesh;
  /** The sub-skeleton that this pose picks, by where its chains point. */
  match(pose: readonly JointPose[]): Mapping;

  /** With a mapping, the clip's first frame is the neutral pose. Without, the mapping is automatic. */
  play(clip: Clip, options?: PlayOptions): Track;
  /** With a mapping, the pose of the source's `joints` is the neutral pose. */
  perform(source: Source, options?: BindingRequest): Performance;

  /**
   * Adds strokes to a drawn puppet, over its rest pose, and rigs it anew. Its tracks are carried to the new skeleton.
   * Unlike all other edits it does not keep the names of joints.
   */
  draw(strokes: readonly (readonly Vec2[])[], options?: { radii?: readonly (readonly number[])[] }): void;
  /** Takes the puppet off the stage. */
  remove(): void;
}

/** Where a handle keeps what the library's own modules need of it. */
export const INSIDE = Symbol('inside');
export type PuppetHandle = Puppet & { readonly [INSIDE]: Core };

export const stateOf = (puppet: Puppet): PuppetState =>
  presentPuppet((puppet as PuppetHandle)[INSIDE], puppet.id).state;

/** How far the tracks have turned the bone that ends at a joint of the skeleton, clockwise on screen. */
export function screenTurnOf(puppet: Puppet, joint: number): number {
  const core = (puppet as PuppetHandle)[INSIDE];
  return screenTurn(core.world, presentPuppet(core, puppet.id).entity, joint);
}

export function puppetHandle(core: Core, id: number): PuppetHandle {
  const { world } = core;
  const editing = createEditing(core, id);
  const { state, entity } = editing;
  const match = createMatcher();
  return {
    [INSIDE]: core,
    id,
    get model() {
      return state().model;
    },
    get tracks() {
      return state().tracks.map((track) => trackHandle(core, id, track.id));
    },
    get liveliness() {
      return world.components.Rig.liveliness[entity()];
    },
    set liveliness(value) {
      checkNumber('liveliness', value, 0, 1);
      world.components.Rig.liveliness[entity()] = value;
    },
    joints: () => posedJoints(world, entity()),
    mesh: () => posedMesh(world, entity()),
    match: (pose) => match(state(), pose),
    play: (clip, options = {}) => addTrack(core, id, newTrack(clip, state().model.skeleton, options), options.layer),
    perform: (source, options = {}) => startPerformance(core, id, source, options),
    ...skeletonEdits(editing),
    draw(strokes, options = {}) {
      checkOptions(options);
      const before = state();
      const { model, offsets } = addStrokes(before, strokes, options.radii);
      const [old, bones] = [shapedBones(before.model.skeleton, before.offsets), bonesOf(model.skeleton)];
      const tracks = before.tracks.map((track) => ({
        ...track,
        binding: track.request.mapping
          ? relay(track.binding, old, bones)
          : bindClip(track.clip, model.skeleton, track.request),
      }));
      carryLiveTracks(world, entity(), model, (binding) => relay(binding, old, bones));
      commit(core, id, { model, offsets, tracks });
    },
    remove() {
      presentPuppet(core, id);
      commit(core, id, undefined);
    },
  };
}
