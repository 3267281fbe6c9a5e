import type { Clip } from '../../components/values/clip.ts';
import type { Controller } from '../../components/values/controller.ts';
import type { PuppetProperty } from '../../components/values/curve.ts';
import type { Dynamics } from '../../components/values/dynamics.ts';
import type { Mapping } from '../../components/values/mapping.ts';
import type { Model, PropLayer } from '../../components/values/model.ts';
import type { MappingOptions, PuppetState } from '../../components/values/puppet-state.ts';
import type { JointPose } from '../../components/values/skeleton.ts';
import type { Source } from '../../components/values/source.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { rotate } from '../../systems/kinematics/quaternion.ts';
import { checkFlag, checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import type { Posed } from '../modeling/posed.ts';
import { attach, letGo } from './attach/attach-edits.ts';
import { commitCarrier } from './attach/keep-riders.ts';
import { type Carriers, carriersOf } from './attach/link-riders.ts';
import { bodyEdits, type MergePlace } from './body-edits.ts';
import { checkController } from './control/check-controller.ts';
import { type Controls, controlsOf } from './control/controls.ts';
import { type CopiedMotion, copyMotion } from './copy-motion.ts';
import { asOneStep, type Core, commit, presentPuppet } from './core.ts';
import { checkDynamics, NO_DYNAMICS } from './dynamics.ts';
import { createEditing, type Editing } from './editing.ts';
import { checkProperty } from './keys/check-keys.ts';
import type { KeyCurve } from './keys/key-curve.ts';
import { curvesOfTrack, puppetCurve } from './keys/puppet-curves.ts';
import { createMatcher } from './matcher.ts';
import { mirrorLimb } from './mirror-limb.ts';
import { newTrack, type PlayOptions } from './new-track.ts';
import { type PaintEdits, paintEdits } from './paint-edits.ts';
import { type PasteOptions, pastedTrack } from './paste-motion.ts';
import { addPathTrack, type PathOptions } from './paths.ts';
import { type LivePerformance, startPerformance } from './performance.ts';
import { type LimbOptions, mirrorPuppet, type PlaceEdits, placeEdits } from './place-edits.ts';
import { type PinEdits, pinEdits } from './posing/pin-edits.ts';
import { type PoseEdits, poseEdits } from './posing/pose-edits.ts';
import { turnIntoProp } from './props.ts';
import { type PosedMesh, posedJoints, posedMesh, posedOf, wholeTurns } from './read-pose.ts';
import { type MorphEdits, morphEdits } from './shapes/morph-edits.ts';
import { type PaintChoices, paintChoices } from './shapes/paint-choices.ts';
import { type SkeletonEdits, skeletonEdits } from './skeleton-edits.ts';
import { type EventEdits, eventEdits } from './sound/event-edits.ts';
import { type StrokeEdits, strokeEdits } from './stroke-edits.ts';
import { addTrack, type Track, trackHandle } from './track.ts';

/** A model on a stage. Each edit is one undo step. The handle throws while its puppet is gone. */
export interface Puppet
  extends PaintEdits,
    PaintChoices,
    MorphEdits,
    PlaceEdits,
    PoseEdits,
    PinEdits,
    EventEdits,
    StrokeEdits,
    SkeletonEdits {
  readonly id: number;
  readonly model: Model;
  /** In the order in which they apply. */
  readonly tracks: readonly Track[];
  /** Those of all its key tracks. */
  readonly curves: readonly KeyCurve[];
  readonly dynamics: Dynamics;
  /** From 0, which holds it at rest, to 1. It scales every track from the next tick on, and is not in the history. */
  liveliness: number;
  /** Shows it this far from where it would stand, from the next tick on. It is no edit, so a game may call it in every frame. */
  displace(x: number, y: number): void;
  readonly controller: Controller | undefined;
  /** Its controller's parameters and states, which are not in the history. */
  readonly controls: Controls;

  /** As of the last tick or seek, in stage space, parents first. */
  joints(): JointPose[];
  /** As of the last tick or seek, in stage space. */
  mesh(): PosedMesh;
  /** The sub-skeleton that this pose picks, by where its chains point. */
  match(pose: readonly JointPose[]): Mapping;

  /** With a mapping, the clip's first frame is the neutral pose. Without, the mapping is automatic. */
  play(clip: Clip, options?: PlayOptions): Track;
  /** Its root goes along a smooth line through these points of the stage, at an even speed. */
  followPath(points: readonly Vec2[], options?: PathOptions): Track;
  /** Takes its bones out, or moves a prop behind the creatures (the default) or in front of them. */
  makeProp(layer?: PropLayer): void;
  /** With a mapping, the pose of the source's `joints` is the neutral pose. */
  perform(source: Source, options?: MappingOptions): LivePerformance;
  /** The keys of a property. `name` says which joint or morph. The first key makes a key track, above all others. */
  curve(property: PuppetProperty, name?: string): KeyCurve;
  /** Follow-through, and squash and stretch. What is left out stays as it is. */
  setDynamics(dynamics: Partial<Dynamics>): void;
  /** It plays over the timeline. Undefined takes it off. */
  setController(controller: Controller | undefined): void;
  /** All its motion as it shows, or that of the limb which this bone is in. It is no edit. */
  copyMotion(options?: { limb?: string }): CopiedMotion;
  /** Adds a copied motion as a track, whatever the structure of the puppet that it came from. */
  pasteMotion(motion: CopiedMotion, options?: PasteOptions): Track;

  /**
   * Cuts along a segment, as the puppet is posed now. Returns this puppet, which keeps the root's side, and the new
   * ones. A cut that parts nothing changes nothing, and returns none.
   */
  cut(from: Vec2, to: Vec2): Puppet[];
  /** Takes a bone and all below it off, as a new puppet. */
  sever(limb: string): Puppet;
  /** Grafts another puppet on, with its motion. It leaves the stage, and its joints are renamed only on a clash. */
  merge(other: Puppet, at: MergePlace): void;
  /** The joint of another puppet that it rides on. */
  readonly attachment: { readonly carrier: Puppet; readonly joint: string } | undefined;
  /** From where it is seen now, it moves and turns with the bone that ends at this joint. */
  attach(carrier: Puppet, joint: string): void;
  /** Ends its attachment. It stays where it is seen now. */
  letGo(): void;
  /** A new puppet in the same place, with the same motion. `mirror` flips both left to right. */
  copy(options?: LimbOptions & { mirror?: boolean }): Puppet;
  /** Flips the puppet left to right, or a limb about its own line, with the motion. */
  mirror(options?: LimbOptions): void;
  /** Takes the puppet off the stage, or a limb off the puppet. */
  remove(options?: LimbOptions): void;
}

/** Where a handle keeps what the library's own modules need of it. */
const INSIDE = Symbol('inside');
type PuppetHandle = Puppet & { readonly [INSIDE]: Editing };

export const isPuppet = (value: unknown): value is Puppet => INSIDE in Object(value);

export const editingOf = (puppet: Puppet): Editing => (puppet as PuppetHandle)[INSIDE];

export const stateOf = (puppet: Puppet): PuppetState => editingOf(puppet).state();

export const carriersOfPuppet = (puppet: Puppet): Carriers => carriersOf(editingOf(puppet).core.present, puppet.id);

export const posedPuppet = (puppet: Puppet): Posed => posedOf(editingOf(puppet).core.world, editingOf(puppet).entity());

/** How far the tracks have turned a bone, with all above it, clockwise on screen. */
export function screenTurnOf(puppet: Puppet, bone: number): number {
  const { core, entity } = editingOf(puppet);
  const [x, y] = rotate(wholeTurns(core.world, entity())[bone], [1, 0, 0]);
  return Math.atan2(y, x);
}

export function puppetHandle(core: Core, id: number, handleOf: (id: number) => Puppet): PuppetHandle {
  const { world } = core;
  const editing = createEditing(core, id);
  const { state, entity } = editing;
  const body = bodyEdits(editing);
  const match = createMatcher();
  return {
    [INSIDE]: editing,
    id,
    get model() {
      return state().model;
    },
    get tracks() {
      return state().tracks.map((track) => trackHandle(core, id, track.id));
    },
    get curves() {
      return state()
        .tracks.flatMap((track) => curvesOfTrack(core, id, track))
        .filter(({ property }) => property !== 'weight');
    },
    curve(property, name) {
      checkProperty(property, 'puppet', name);
      return puppetCurve(core, id, property, name);
    },
    get dynamics() {
      return state().dynamics ?? NO_DYNAMICS;
    },
    setDynamics: (wanted) =>
      commit(core, id, { ...state(), dynamics: checkDynamics(wanted, state().dynamics ?? NO_DYNAMICS) }),
    get controller() {
      return state().controller;
    },
    controls: controlsOf(core, id),
    setController(wanted) {
      const { controller, ...rest } = state();
      if (wanted === controller) return;
      commit(core, id, wanted === undefined ? rest : { ...rest, controller: checkController(wanted) });
    },
    get liveliness() {
      return world.components.Rig.liveliness[entity()];
    },
    set liveliness(value) {
      checkNumber('liveliness', value, 0, 1);
      world.components.Rig.liveliness[entity()] = value;
    },
    displace(x, y) {
      checkNumber('x', x);
      checkNumber('y', y);
      const at = 2 * entity();
      world.components.Rig.displacement[at] = x;
      world.components.Rig.displacement[at + 1] = y;
    },
    joints: () => posedJoints(world, entity()),
    mesh: () => posedMesh(world, entity()),
    match: (pose) => match(state(), pose),
    play: (clip, options = {}) =>
      addTrack(core, id, newTrack(clip, state().model.skeleton, options, core.bindings), options.layer),
    followPath: (points, options = {}) => trackHandle(core, id, addPathTrack(editing, points, options)),
    makeProp: (layer = 'behind') => turnIntoProp(editing, layer),
    perform: (source, options = {}) => startPerformance(core, id, source, options),
    copyMotion(options = {}) {
      checkOptions(options);
      return copyMotion(core, state(), options.limb);
    },
    pasteMotion: (motion, options = {}) => addTrack(core, id, pastedTrack(state(), motion, options)),
    ...skeletonEdits(editing),
    ...paintEdits(editing),
    ...paintChoices(editing),
    ...morphEdits(editing),
    ...eventEdits(editing),
    ...placeEdits(editing),
    ...poseEdits(editing),
    ...pinEdits(editing),
    get attachment() {
      const { attachment } = state();
      const holds = attachment && world.components.Attachment.carrier[entity()];
      return holds ? { carrier: handleOf(attachment.carrier), joint: attachment.joint } : undefined;
    },
    attach(carrier, joint) {
      if (!isPuppet(carrier) || editingOf(carrier).core !== core)
        throw badArgument('carrier', 'must be a puppet of the same stage');
      attach(core, id, carrier.id, joint);
    },
    letGo: () => letGo(core, id),
    ...strokeEdits(editing),
    cut: (from, to) => body.cut(from, to).map(handleOf),
    sever: (limb) => handleOf(body.sever(limb)),
    merge(other, at) {
      if (!isPuppet(other) || editingOf(other).core !== core)
        throw badArgument('other', 'must be a puppet of the same stage');
      body.merge(other.id, at);
    },
    copy(options = {}) {
      checkOptions(options);
      const { limb, mirror = false } = options;
      checkFlag('mirror', mirror);
      return asOneStep(core, () => {
        const copy = body.copy(limb);
        if (mirror) mirrorPuppet(createEditing(core, copy));
        return handleOf(copy);
      });
    },
    mirror(options = {}) {
      checkOptions(options);
      if (options.limb === undefined) mirrorPuppet(editing);
      else mirrorLimb(editing, options.limb);
    },
    remove(options = {}) {
      checkOptions(options);
      presentPuppet(core, id);
      if (options.limb === undefined) commitCarrier(core, id, undefined);
      else body.removeLimb(options.limb);
    },
  };
}
