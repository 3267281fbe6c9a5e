import type { Box } from '../../../components/values/space.ts';
import { checkFlag, checkOptions, checkSeconds } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { badArgument } from '../../errors.ts';
import { safeName } from './file-name.ts';

/** `'paper'`, `'none'` for see-through, or a colour such as `0x87ceeb`. */
export type Background = 'paper' | 'none' | number;

export interface MediaOptions {
  /** The longer side in pixels, from 16 to 4,096. */
  size?: number;
  /** Width over height. By default it is the frame's own. */
  aspect?: number;
  /** What the picture must show, in stage space. By default it holds the whole motion, or what the camera sees. */
  frame?: Box;
  /** Whether a stage is filmed through its camera, if it has one. Default true, except with a `frame` or in a sheet. */
  camera?: boolean;
  /** Whether a stage's backdrop and ground show. Default true, except with a `background` or in a sheet. */
  backdrop?: boolean;
  /** From 1 to 120, and at most 50 in a GIF. */
  fps?: number;
  /** The stage's times. By default they span one round of the motion. The frame at `to` is left out, so that it loops. */
  from?: number;
  to?: number;
  background?: Background;
  /** Whether each puppet has its shadow on the ground. */
  shadow?: boolean;
  /** As `StageView.tilt`, in radians. Default 0. */
  tilt?: number;
  /** Called with the share that is done, up to 1. */
  onProgress?(share: number): void;
  /** Cancels the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface FramesOptions extends MediaOptions {
  /** Names the frames. Only its letters and digits are kept. Default `'creature'`. */
  name?: string;
}

export type VideoFormat = 'mp4' | 'webm';
export type MediaFormat = VideoFormat | 'gif' | 'png' | 'sheet';

/** Options with their format's defaults filled in. */
export type Settings = MediaOptions &
  Required<Pick<MediaOptions, 'size' | 'fps' | 'background' | 'shadow' | 'tilt' | 'camera' | 'backdrop'>>;

/** The longest side that phones can draw and hold as one texture. */
export const MOST_SIDE = 4096;
export const LEAST_SIDE = 16;
/** Browsers slow down a GIF whose frames last under two hundredths of a second. */
export const mostFps = (format: MediaFormat): number => (format === 'gif' ? 50 : 120);

const WHOLE = { shadow: true, tilt: 0, camera: true, backdrop: true };
/** A game has a scene and casts shadows of its own, so a sheet has neither. */
export const DEFAULTS: Record<MediaFormat, Settings> = {
  gif: { size: 480, fps: 25, background: 'paper', ...WHOLE },
  mp4: { size: 1080, fps: 30, background: 'paper', ...WHOLE },
  webm: { size: 1080, fps: 30, background: 'paper', ...WHOLE },
  png: { size: 720, fps: 30, background: 'none', ...WHOLE },
  sheet: { size: 256, fps: 24, background: 'none', shadow: false, tilt: 0, camera: false, backdrop: false },
};

export function settingsOf(format: MediaFormat, options: MediaOptions): Settings {
  checkOptions(options);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings: Settings = {
    ...DEFAULTS[format],
    ...(options.frame !== undefined && { camera: false }),
    ...(options.background !== undefined && { backdrop: false }),
    ...Object.fromEntries(given),
  };
  const { size, aspect, frame, fps, from, to, background, shadow, tilt, onProgress, signal } = settings;
  checkNumber('size', size, LEAST_SIDE, MOST_SIDE);
  checkNumber('fps', fps, 1, mostFps(format));
  checkNumber('tilt', tilt, -Math.PI, Math.PI);
  if (aspect !== undefined) checkNumber('aspect', aspect, 1 / 8, 8);
  if (frame !== undefined) checkFrame(frame);
  if (from !== undefined) checkSeconds('from', from);
  if (to !== undefined) checkSeconds('to', to);
  checkFlag('shadow', shadow);
  checkFlag('camera', settings.camera);
  checkFlag('backdrop', settings.backdrop);
  if (settings.camera && frame) throw badArgument('camera', "can't be true together with a frame");
  if (settings.camera && format === 'sheet')
    throw badArgument('camera', "can't be true in a sheet, whose anchor holds still");
  if (background !== 'paper' && background !== 'none' && (background & 0xffffff) !== background)
    throw badArgument('background', "must be 'paper', 'none' or a colour from 0x000000 to 0xffffff");
  if (format === 'mp4' && background === 'none')
    throw badArgument('background', "can't be 'none' in an MP4, which has no transparency. WebM has");
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw badArgument('onProgress', 'must be a function');
  if (signal !== undefined && !(signal instanceof AbortSignal)) throw badArgument('signal', 'must be an AbortSignal');
  return settings;
}

export function nameOf({ name = '' }: FramesOptions): string {
  if (typeof name !== 'string') throw badArgument('name', 'must be a string');
  return safeName(name);
}

function checkFrame(frame: Box): void {
  for (const side of ['left', 'top', 'right', 'bottom'] as const) checkNumber(`frame.${side}`, frame?.[side]);
  if (frame.right <= frame.left || frame.bottom <= frame.top) throw badArgument('frame', 'must have an area');
}
