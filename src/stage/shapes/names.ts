// The names of morphs and paints, and what becomes of the keys, drivers and clips that use one when it changes.
import type { Clip } from '../../../components/values/clip.ts';
import type { Curve } from '../../../components/values/curve.ts';
import type { Part } from '../../../components/values/model.ts';
import type { PuppetState, TrackState } from '../../../components/values/puppet-state.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { PLAIN } from '../../modeling/paint/named-paints.ts';

export const LONGEST_NAME = 40;
/** Each paint has textures of its own, and each morph a step for every vertex. */
const MOST = { paint: 16, morph: 64 };
type Kind = keyof typeof MOST;
const WORDS = { paint: 'paint', morph: 'shape' };

/** `replaces` is for a new name of one that is there. */
export function checkNewName(
  kind: Kind,
  argument: string,
  name: string,
  taken: readonly string[],
  replaces = false,
): void {
  if (typeof name !== 'string' || name.trim() === '' || name.length > LONGEST_NAME)
    throw badArgument(argument, `must have 1 to ${LONGEST_NAME} letters`);
  if (taken.includes(name) || (kind === 'paint' && name.toLowerCase() === 'plain'))
    throw new AniMeshError('impossible', `There is a ${WORDS[kind]} called “${name}” already`, { argument });
  if (!replaces && taken.length >= MOST[kind])
    throw new AniMeshError('too-large', `There is no room for more than ${MOST[kind]} ${WORDS[kind]}s`, { argument });
}

export function requireName(kind: Kind, argument: string, name: string, names: readonly string[]): void {
  if (!names.includes(name))
    throw new AniMeshError('gone', `${argument} names no ${kind}: ${JSON.stringify(name)}`, { argument });
}

/** Without a new name, those of the old one are left out. */
const renamed = <T extends { readonly name?: string }>(items: readonly T[], from: string, to?: string): T[] =>
  items.flatMap((item) => (item.name !== from ? item : to === undefined ? [] : { ...item, name: to }));

function partRenamed(part: Part, key: 'morphs' | 'paints', from: string, to?: string): Part {
  const { [key]: items, ...rest } = part;
  if (!items?.some(({ name }) => name === from)) return part;
  const left = renamed<{ name: string }>(items, from, to);
  return { ...rest, ...(left.length > 0 && { [key]: left }) };
}

function everywhere(
  state: PuppetState,
  ofPart: (part: Part) => Part,
  ofTrack: (track: TrackState) => TrackState,
): PuppetState {
  const tracks = state.tracks.flatMap((old) => {
    const track = ofTrack(old.mix ? { ...old, mix: everywhere(old.mix, ofPart, ofTrack) } : old);
    const emptied = track.clip.keyed && !track.mix && old.curves?.length && !track.curves?.length;
    return emptied ? [] : track;
  });
  return { ...state, model: { ...state.model, parts: state.model.parts.map(ofPart) }, tracks };
}

/** With no new name, it goes, and so do its keys and drivers. */
export function withMorphRenamed(state: PuppetState, from: string, to?: string): PuppetState {
  const clips = new Map<Clip, Clip>();
  const isOurs = (name: string) => (curve: Curve) => curve.property === 'morph' && curve.name === name;
  return everywhere(
    state,
    (part) => partRenamed(part, 'morphs', from, to),
    (track) => {
      const { curves, drivers } = track;
      const changed = { ...track };
      // Keys of the new name may be left from a part that was cut off.
      if (curves?.some(isOurs(from)))
        changed.curves = curves
          .filter((curve) => to === undefined || !isOurs(to)(curve))
          .flatMap((curve) => (isOurs(from)(curve) ? renamed([curve], from, to) : curve));
      if (drivers)
        changed.drivers = drivers.flatMap((one) =>
          one.morph !== from ? one : to === undefined ? [] : { ...one, morph: to },
        );
      for (const which of ['clip', 'recorded'] as const) {
        const clip = track[which];
        if (!clip?.morphs?.some(({ name }) => name === from)) continue;
        changed[which] = clips.get(clip) ?? { ...clip, morphs: renamed(clip.morphs, from, to) };
        clips.set(clip, changed[which]);
      }
      return changed;
    },
  );
}

/** With no new name, it goes, and its keys pick the plain paint. */
export const withPaintRenamed = (state: PuppetState, from: string, to?: string): PuppetState =>
  everywhere(
    state,
    (part) => partRenamed(part, 'paints', from, to),
    (track) => {
      const curves = track.curves?.flatMap((curve) => {
        if (!curve.choices?.includes(from)) return curve;
        const choices = curve.choices.map((choice) => (choice === from ? (to ?? PLAIN) : choice));
        return choices.every((choice) => choice === PLAIN) ? [] : { ...curve, choices };
      });
      return curves ? { ...track, curves } : track;
    },
  );
