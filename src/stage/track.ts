import type { ChainBinding } from '../../components/values/binding.ts';
import type { Clip } from '../../components/values/clip.ts';
import type { ChainTuning, Mapping } from '../../components/values/mapping.ts';
import type { Path } from '../../components/values/path.ts';
import type { TrackState } from '../../components/values/puppet-state.ts';
import { boneNamed, bonesOf } from '../../systems/kinematics/bones.ts';
import { bindChain } from '../../systems/mapping/bind-chain.ts';
import { endsOf } from '../../systems/mapping/puppet-chains.ts';
import { twinTravel } from '../../systems/mapping/twins.ts';
import { checkFlag, checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { type Core, commit, presentPuppet } from './core.ts';
import { type EffectEdits, effectEdits } from './effects/effect-edits.ts';
import { checkProperty } from './keys/check-keys.ts';
import type { KeyCurve } from './keys/key-curve.ts';
import { isKeyTrack } from './keys/key-track.ts';
import { curvesOfTrack, puppetCurve } from './keys/puppet-curves.ts';
import { type LayerEdits, layerEdits } from './layer-edits.ts';
import { bindClip } from './new-track.ts';
import { changePathOfTrack, pathOfTrack } from './paths.ts';
import { checkTuning } from './requests.ts';
import { takesLike, withoutTrack, withTakeChosen } from './takes.ts';
import { type TimeEdits, timeEdits } from './time-edits.ts';
import { createTrackEditing } from './track-editing.ts';
import { secondsOf, spanOfTrack, type TimeSpan } from './track-time.ts';

/** A clip or keys on a puppet. Each edit is one undo step. The handle throws while its track is gone, and works again after an undo brings it back. */
export interface Track extends TimeEdits<Track>, LayerEdits, EffectEdits {
  readonly id: number;
  /** With its effects on the clip. A key track's has no motion in it: `puppet.copyMotion` gives that. */
  readonly clip: Clip;
  /** Whether it holds a puppet's keys. */
  readonly keyed: boolean;
  /** Those that have keys. */
  readonly curves: readonly KeyCurve[];
  /** The chains that it drives now, with their tuning. Empty for a clip on its own skeleton, which plays joint for joint. */
  readonly mapping: Mapping;
  /** The stage's time at the clip's first frame. */
  readonly start: number;
  readonly speed: number;
  /** How long it takes to play once. */
  readonly seconds: number;
  /** Whether the puppet follows the clip across the stage. */
  readonly travel: boolean;
  /** For a take: itself and the other takes of the same bones, oldest first. */
  readonly takes: readonly Track[];
  /** A take is muted while another is chosen. */
  readonly muted: boolean;
  readonly solo: boolean;
  readonly weight: number;
  readonly additive: boolean;
  readonly mask: readonly string[] | undefined;
  readonly loop: boolean;
  readonly reversed: boolean;
  /** When it plays. An end that is not trimmed is infinite. */
  readonly span: TimeSpan;
  /** In stage space, if it was made by `followPath`. */
  readonly path: Path | undefined;
  /** Closing a path makes the track loop, and opening it ends that. */
  setPath(change: Partial<Path>): void;
  /** Keys of weight multiply `weight`. */
  curve(property: 'weight'): KeyCurve;
  /** Changes how the chain at this index of `mapping` plays. */
  tune(chain: number, tuning: ChainTuning): void;
  /** Plays this take, and mutes the others. */
  choose(): void;
  setTravel(travel: boolean): void;
  remove(): void;
}

const shownChains = ({ binding }: TrackState): ChainBinding[] =>
  binding.chains.filter(({ target, handedOn }) => target.length > 1 && !handedOn);

export function trackHandle(core: Core, puppet: number, id: number): Track {
  const editing = createTrackEditing(core, puppet, id);
  const { state, current, setTracks, replace } = editing;
  return {
    id,
    get clip() {
      return current().clip;
    },
    get mapping() {
      const { skeleton } = current().clip;
      return shownChains(current()).map(
        ({ source, target, mirror = false, reverse = false, strength, curl, phase = 0 }): Mapping[number] => ({
          from: endsOf(skeleton, source),
          to: [target[0], target[target.length - 1]],
          ...{ mirror, reverse, strength, curl, phase },
        }),
      );
    },
    get start() {
      return current().start;
    },
    get speed() {
      return current().speed;
    },
    get seconds() {
      return secondsOf(current());
    },
    get travel() {
      const { request } = current();
      return request.travel ?? !request.mapping;
    },
    get takes() {
      return takesLike(state().tracks, current()).map((take) => trackHandle(core, puppet, take.id));
    },
    get muted() {
      return current().muted ?? false;
    },
    get path() {
      return pathOfTrack(editing);
    },
    setPath: (change) => changePathOfTrack(editing, change),
    get keyed() {
      return isKeyTrack(current());
    },
    get curves() {
      return curvesOfTrack(core, puppet, current());
    },
    get solo() {
      return current().solo ?? false;
    },
    get weight() {
      return current().weight;
    },
    get additive() {
      return current().additive ?? false;
    },
    get mask() {
      return current().mask;
    },
    get loop() {
      return current().loop;
    },
    get reversed() {
      return current().speed < 0;
    },
    get span() {
      return spanOfTrack(current());
    },
    ...timeEdits(editing, (other) => trackHandle(core, puppet, other)),
    ...layerEdits(editing),
    ...effectEdits(editing),
    curve(property) {
      checkProperty(property, 'track');
      return puppetCurve(core, puppet, property, undefined, current().id);
    },
    tune(index, tuning) {
      checkOptions(tuning);
      const track = current();
      const old = Number.isInteger(index) ? shownChains(track)[index] : undefined;
      if (!old) throw badArgument('chain', `must be an index of the track's mapping, but is ${index}`);
      const tuned = { ...old, ...checkTuning('', tuning) };
      const bones = bonesOf(state().model.skeleton);
      const path = old.target.map((name) => boneNamed(bones, name));
      // Only these two move the samples. A severed chain then plays all of its source, and not its old share.
      const resampled = tuned.curl !== old.curl || Boolean(tuned.reverse) !== Boolean(old.reverse);
      const chain = resampled ? bindChain({ ...tuned, share: undefined }, bones, path) : tuned;
      const chains = track.binding.chains.map((other) => (other === old ? chain : other));
      replace({ ...track, binding: { ...track.binding, chains } });
    },
    choose() {
      if (!current().take) throw new AniMeshError('impossible', `Track ${id} is not a take`);
      setTracks(withTakeChosen(state().tracks, current()));
    },
    setTravel(travel) {
      checkFlag('travel', travel);
      const track = current();
      // A part that was cut off or merged on has no root of its own to travel with.
      if (track.mix || track.clip.keyed || track.binding.twinBase !== undefined) return;
      const request = { ...track.request, travel };
      const { travel: old, twins, twinScale } = track.binding;
      const rebound =
        twins.length > 0 && track.binding.chains.length === 0
          ? twinTravel(track.clip.skeleton, twinScale, travel)
          : old
            ? { ...old, sideways: travel }
            : bindClip(track.recorded ?? track.clip, state().model.skeleton, request).travel;
      replace({ ...track, request, binding: { ...track.binding, travel: rebound } });
    },
    remove: () => setTracks(withoutTrack(state().tracks, current())),
  };
}

export function addTrack(core: Core, puppet: number, track: Omit<TrackState, 'id'>, layer?: number): Track {
  const { state } = presentPuppet(core, puppet);
  if (layer !== undefined) checkNumber('layer', layer, 0);
  const added = { ...track, id: ++core.lastId };
  const tracks = state.tracks.toSpliced(layer ?? Infinity, 0, added);
  commit(core, puppet, { ...state, tracks: added.take ? withTakeChosen(tracks, added) : tracks });
  return trackHandle(core, puppet, added.id);
}
