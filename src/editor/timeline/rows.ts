// What the panel lists, as values. A puppet's rows are made anew only when its state is, so an edit redraws one group.
import { computed } from '@preact/signals';
import type { Key } from '../../../components/values/curve.ts';
import type { PuppetState, TrackState } from '../../../components/values/puppet-state.ts';
import type { Fades } from '../../stage/cross-fades.ts';
import type { KeyCurve } from '../../stage/keys/key-curve.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import type { Track } from '../../stage/track.ts';
import { extentOf, playingTracks, secondsOf, spanOfTrack } from '../../stage/track-time.ts';
import type { Context } from '../context.ts';
import { partsMovedBy } from '../ui/chain-names.ts';
import { curveLabel } from './curve-names.ts';
import { shownFades } from './track-shape.ts';
import type { Region } from './view.ts';

export interface CurveRow {
  readonly id: string;
  /** Undefined for the scene's. */
  readonly puppet?: Puppet;
  readonly curve: KeyCurve;
  readonly label: string;
  readonly keys: readonly Key[];
  readonly times: readonly number[];
}

/** `from` and `to` are its bar's ends. Those of a loop that is not trimmed are infinite. */
export interface TrackRow extends Region, Fades {
  readonly id: number;
  readonly puppet: Puppet;
  readonly track: Track;
  readonly state: TrackState;
  /** Among the puppet's tracks. */
  readonly index: number;
  readonly label: string;
  /** Such as "2 legs, tail". */
  readonly note: string;
  /** Of one round. */
  readonly seconds: number;
  /** Muted, or silenced by another's solo. */
  readonly silent: boolean;
  readonly curves: readonly CurveRow[];
}

export interface PuppetRows {
  readonly puppet: Puppet;
  readonly state: PuppetState;
  /** The one on top first. */
  readonly tracks: readonly TrackRow[];
}

export const timesIn = (tracks: readonly TrackRow[]): number[] =>
  tracks.flatMap(({ from, to, curves }) => [from, to, ...curves.flatMap(({ times }) => times)].filter(Number.isFinite));

function curveRow(owner: number | 'scene', curve: KeyCurve, puppet?: Puppet): CurveRow {
  const { property, name, keys } = curve;
  const label = curveLabel(property, name, puppet);
  return { id: `${owner} ${property} ${name}`, puppet, curve, label, keys, times: keys.map(({ time }) => time) };
}

/** A track that plays once holds its poses beyond its bar. Keys begin with the first of them. */
function barOf(state: TrackState, curves: readonly CurveRow[]): Region {
  const [span, extent] = [spanOfTrack(state), extentOf(state)];
  if (state.loop) return span;
  const firsts = curves.flatMap(({ curve, times }) => (curve.property === 'weight' ? [] : times[0]));
  const first = Math.min(...firsts);
  return span.from === -Infinity && first <= extent.to ? { ...extent, from: first } : extent;
}

function puppetRows(puppet: Puppet, state: PuppetState): PuppetRows {
  const playing = playingTracks(state.tracks);
  const fades = shownFades(playing);
  const tracks = puppet.tracks.map((track, index): TrackRow => {
    const own = state.tracks[index];
    const curves = track.curves.map((curve) => curveRow(track.id, curve, puppet));
    let parts: string | undefined;
    return {
      ...{ id: track.id, puppet, track, state: own, index, curves, label: own.clip.name },
      ...barOf(own, curves),
      ...(fades[playing.indexOf(own)] ?? { fadeIn: 0, fadeOut: 0 }),
      seconds: secondsOf(own),
      silent: !playing.includes(own),
      // Only rows that are shown pay for it.
      get note() {
        parts ??= partsMovedBy(puppet, [own.clip]);
        return [own.additive && 'added', own.mask ? 'masked' : parts].filter(Boolean).join(', ');
      },
    };
  });
  return { puppet, state, tracks: tracks.reverse() };
}

export function createRows({ stage, puppets: present }: Context) {
  const known = new WeakMap<Puppet, PuppetRows>();
  const puppets = computed(() =>
    present.value.map((puppet) => {
      const [old, state] = [known.get(puppet), stateOf(puppet)];
      const rows = old?.state === state ? old : puppetRows(puppet, state);
      known.set(puppet, rows);
      return rows;
    }),
  );
  // The list of puppets is new after every edit, also after one of the scene.
  const scene = computed(() => present.value && stage.scene.curves.map((curve) => curveRow('scene', curve)));
  const tracks = computed(() => puppets.value.flatMap((rows) => rows.tracks));
  return {
    puppets,
    scene,
    tracks,
    curves: computed(() => [...tracks.value.flatMap((row) => row.curves), ...scene.value]),
  };
}

export type Rows = ReturnType<typeof createRows>;
