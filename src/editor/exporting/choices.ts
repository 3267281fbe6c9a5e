// What the user has chosen in the export dialog, and the options that follow from it.

import { computed, signal } from '@preact/signals';
import type { Box } from '../../../components/values/space.ts';
import { castOf, puppetsOf } from '../../formats/media/cast.ts';
import { type Background, DEFAULTS, type MediaFormat, mostFps, type Settings } from '../../formats/media/options.ts';
import { castAsFilmed, screenOf } from '../../formats/media/scenery.ts';
import { roundOf } from '../../formats/media/timing.ts';
import { watchedSpanOf } from '../../formats/media/video-span.ts';
import type { Puppet } from '../../stage/puppet.ts';
import type { Context } from '../context.ts';
import { KINDS, type KindName } from './kinds.ts';
import { fitLoops, jumpsBetween, loopsThatMiss } from './seam.ts';

/** Whatever is left out follows the format's default. */
export interface Chosen {
  readonly kind: KindName;
  readonly holds: 'creature' | 'scene';
  /** Without a camera, `camera` holds the whole motion. */
  readonly view: 'camera' | 'motion' | 'screen';
  readonly tilt: number;
  readonly size?: number;
  readonly aspect?: number;
  readonly fps?: number;
  readonly background?: Background;
  readonly shadow?: boolean;
  /** In seconds since the round began. The stage's own clock means nothing to the user. */
  readonly start?: number;
  readonly end?: number;
}

export const isMedia = (kind: KindName): kind is MediaFormat => kind in DEFAULTS;

/** A GIF's pixel is there or not, so with nothing behind it a faint shadow can't show. */
export const canShade = (kind: KindName, background?: Background): boolean => kind !== 'gif' || background !== 'none';

export function createChoices({ stage, viewport, puppets, edit }: Context, selected: Puppet) {
  const chosen = signal<Chosen>({
    kind: 'gif',
    holds: 'scene',
    view: 'camera',
    tilt: stage.scene.camera.exists ? 0 : viewport.tilt.value,
  });
  const subject = computed(() =>
    (KINDS[chosen.value.kind].holds ?? chosen.value.holds) === 'scene' &&
    (stage.puppets.length > 1 || isMedia(chosen.value.kind))
      ? stage
      : selected,
  );
  // The list is new after every edit.
  const whole = computed(() => puppets.value && castOf(subject.value));
  /** What there is to choose of the scene. */
  const offers = computed(() => {
    const { kind } = chosen.value;
    const scene = isMedia(kind) && DEFAULTS[kind].camera ? whole.value.scene : undefined;
    return { camera: Boolean(scene && screenOf(whole.value)), backdrop: Boolean(scene?.backdrop || scene?.ground) };
  });
  const camera = computed(() => offers.value.camera && chosen.value.view === 'camera');
  const backdrop = computed(() => offers.value.backdrop && chosen.value.background === undefined);
  const cast = computed(() => castAsFilmed(whole.value, { camera: camera.value, backdrop: backdrop.value }));
  const span = computed(() => {
    const { kind } = chosen.value;
    const { from, to } = (kind === 'mp4' || kind === 'webm' ? watchedSpanOf : roundOf)(cast.value);
    const { start = 0, end = to - from } = chosen.value;
    return { origin: from, start, end };
  });
  const onScreen = (): Box => {
    const [[left, top], [right, bottom]] = [viewport.toStage([0, 0]), viewport.toStage(viewport.size.value)];
    return { left, top, right, bottom };
  };
  /** A format that has no pictures is previewed as a GIF would be, whatever was chosen for those that have. */
  const settings = computed((): Settings => {
    const { kind, view, tilt, size, aspect, fps, background, shadow } = chosen.value;
    if (!isMedia(kind)) return DEFAULTS.gif;
    const { origin, start, end } = span.value;
    const defaults = DEFAULTS[kind];
    return {
      size: size ?? defaults.size,
      aspect,
      frame: view === 'screen' ? onScreen() : undefined,
      fps: Math.min(fps ?? defaults.fps, mostFps(kind)),
      from: origin + start,
      to: origin + end,
      // A scene with only a ground has paper for its sky, as in the studio.
      background:
        backdrop.value || (kind === 'mp4' && background === 'none') ? 'paper' : (background ?? defaults.background),
      shadow: canShade(kind, background) && (shadow ?? defaults.shadow),
      tilt,
      camera: camera.value,
      backdrop: backdrop.value,
    };
  });
  /** The loops to blame, if the file would jump where it starts over. Whoever sets the times wants no loop. */
  const misfits = computed(() => {
    const { kind, start, end } = chosen.value;
    if (kind === 'project' || start !== undefined || end !== undefined) return [];
    const { origin, end: seconds } = span.value;
    const tracks = loopsThatMiss(puppetsOf(subject.value), seconds);
    return tracks.length > 0 && jumpsBetween(whole.value, origin, origin + seconds) ? tracks : [];
  });
  return {
    jumps: computed(() => misfits.value.length > 0),
    /** One undo step. */
    fitLoops() {
      const [tracks, seconds] = [misfits.value, span.value.end];
      edit(() => fitLoops(tracks, seconds));
    },
    chosen: computed(() => chosen.value),
    subject,
    cast,
    offers,
    span,
    settings,
    choose(change: Partial<Chosen>) {
      chosen.value = { ...chosen.value, ...change };
    },
    /** An end that is moved past the other takes it along, and the length stays. */
    chooseTime(which: 'start' | 'end', seconds: number) {
      if (!Number.isFinite(seconds)) return;
      const { start, end } = span.value;
      const at = Math.max(0, seconds);
      const times =
        which === 'start'
          ? { start: at, end: at < end ? end : at + end - start }
          : { start: at > start ? start : Math.max(0, at - end + start), end: at };
      chosen.value = { ...chosen.value, ...times };
    },
  };
}
