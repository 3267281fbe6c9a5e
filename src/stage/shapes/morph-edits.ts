import type { Clip } from '../../../components/values/clip.ts';
import type { MorphDriver, TrackDriver } from '../../../components/values/driver.ts';
import type { Model } from '../../../components/values/model.ts';
import type { PuppetState } from '../../../components/values/puppet-state.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { MEASURE_FLOATS, readMeasure } from '../../../systems/kinematics/measure.ts';
import { restSourcePose } from '../../../systems/kinematics/source-pose.ts';
import { repose } from '../../../systems/schedule.ts';
import { checkNumber } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { commit } from '../core.ts';
import type { Editing } from '../editing.ts';
import { checkedDriver, type MorphDriverOptions } from './check-driver.ts';
import { checkNewName, requireName, withMorphRenamed } from './names.ts';
import { morphNamesOf, type SculptOptions, sculptAlong } from './sculpting.ts';

export interface MorphInfo {
  readonly name: string;
  /** As of the last tick or seek. */
  readonly weight: number;
  /** What it follows in a live performance. */
  readonly driver: MorphDriver | undefined;
  /** @internal What it follows in the clips of tracks, by their ids. */
  readonly trackDrivers: ReadonlyMap<number, MorphDriver>;
}

/** Morphs are named shapes, such as a smile. Key one with `curve('morph', name)`. */
export interface MorphEdits {
  morphs(): MorphInfo[];
  /**
   * Works a soft brush along a line, into the morph of this name, which the first stroke makes. Points are on the puppet
   * as it is posed now, with that morph in full. Returns false, and is no undo step, if nothing moves.
   */
  sculpt(name: string, points: readonly Vec2[], options?: SculptOptions): boolean;
  /** Its keys and drivers go with it. */
  renameMorph(name: string, to: string): void;
  removeMorph(name: string): void;
  /** Holds a weight, over all keys and drivers, until it is given null. It is not in the history. */
  showMorph(name: string, weight: number | null): void;
  /**
   * Lets a morph follow a measure of any live source that has those joints. A take keeps the drivers that it was
   * performed with. With `track`, it follows that track's clip instead. Null ends it.
   */
  driveMorph(name: string, driver: MorphDriverOptions | null, options?: { track?: { readonly id: number } }): void;
}

/** As far as a key may take it. */
const MOST_WEIGHT = 10;

const withLiveDriver = (model: Model, name: string, driver: MorphDriver | undefined): Model => ({
  ...model,
  parts: model.parts.map((part) => {
    const morphs = part.morphs?.map((morph) => (morph.name === name ? { ...morph, driver } : morph));
    return morphs ? { ...part, morphs } : part;
  }),
});

/** What a take keeps of the drivers that it was performed with: those that its source has the joints for. */
export function liveDriversOf({ parts }: Model, { skeleton }: Clip): { drivers?: TrackDriver[] } {
  const [pose, out] = [restSourcePose(skeleton), new Float32Array(MEASURE_FLOATS)];
  const drivers = new Map<string, TrackDriver>();
  for (const { name, driver } of parts.flatMap(({ morphs = [] }) => morphs))
    if (driver && readMeasure(out, driver.measure, skeleton, pose)) drivers.set(name, { ...driver, morph: name });
  return drivers.size > 0 ? { drivers: [...drivers.values()] } : {};
}

export function morphEdits(editing: Editing): MorphEdits {
  const { core, id, state, entity } = editing;
  const { world } = core;
  const names = () => morphNamesOf(state().model);
  const require = (name: string) => requireName('morph', 'name', name, names());
  const change = (next: PuppetState) => commit(core, id, next);
  return {
    morphs() {
      const [slots, weights] = [world.components.Morphing.slots[entity()], world.components.Morphing.weights[entity()]];
      return names().map((name) => ({
        name,
        weight: weights[slots.findIndex((slot) => slot.name === name)],
        driver: slots.find((slot) => slot.name === name && slot.driver)?.driver,
        trackDrivers: new Map(
          state().tracks.flatMap((track) =>
            (track.drivers ?? []).flatMap(({ morph, ...driver }) =>
              morph === name ? [[track.id, driver] as const] : [],
            ),
          ),
        ),
      }));
    },
    sculpt: (name, points, options = {}) => sculptAlong(editing, name, points, options),
    renameMorph(name, to) {
      require(name);
      if (to === name) return;
      checkNewName('morph', 'to', to, names(), true);
      change(withMorphRenamed(state(), name, to));
    },
    removeMorph(name) {
      require(name);
      change(withMorphRenamed(state(), name));
    },
    showMorph(name, weight) {
      if (weight !== null) {
        require(name);
        checkNumber('weight', weight, -MOST_WEIGHT, MOST_WEIGHT);
      }
      const { held } = world.components.Morphing;
      held[entity()] ??= new Map();
      if (weight === null) held[entity()]?.delete(name);
      else held[entity()]?.set(name, weight);
      repose(world, entity());
    },
    driveMorph(name, request, options = {}) {
      require(name);
      if (typeof options !== 'object' || !options) throw badArgument('options', 'must be an object');
      const { model, tracks } = state();
      if (options.track === undefined) {
        const driver = request === null ? undefined : checkedDriver(request, undefined);
        return change({ ...state(), model: withLiveDriver(model, name, driver) });
      }
      const track = tracks.find((other) => other.id === options.track?.id);
      if (!track) throw new AniMeshError('gone', 'options.track is not on this puppet', { argument: 'options.track' });
      if (request !== null && (track.mix || track.clip.keyed))
        throw new AniMeshError('impossible', 'That track has no motion of its own to follow', {
          argument: 'options.track',
        });
      const others = (track.drivers ?? []).filter(({ morph }) => morph !== name);
      const drivers = request === null ? others : [...others, { ...checkedDriver(request, track.clip), morph: name }];
      change({ ...state(), tracks: tracks.with(tracks.indexOf(track), { ...track, drivers }) });
    },
  };
}
