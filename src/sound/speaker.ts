// Howler's shared audio context, and the loading of sounds into it.
import { strFromU8 } from 'fflate';
import { Howl, Howler } from 'howler';

/**
 * Howler decodes a data address in place, where it would fetch a blob's, which a page's CSP may forbid. It asks the
 * browser about the format that the address names, but Web Audio then decodes by the content.
 */
export function load(bytes: Uint8Array, onError?: () => void): Howl {
  return new Howl({ src: [`data:audio/wav;base64,${btoa(strFromU8(bytes, true))}`], onloaderror: onError });
}

/** Howler would keep what it can't play yet, and play it all at once later. So nothing is given to it until then. */
export function canPlay(howl: Howl): boolean {
  if (Howler.ctx?.state !== 'running' || howl.state() !== 'loaded') return false;
  // Howler misses it when a browser starts the context by itself.
  (Howler as { state?: string }).state = 'running';
  return true;
}

/** The audio's own clock, in seconds. */
export const audioTime = (): number => Howler.ctx.currentTime;

/** Starts the context at a gesture, and keeps it running until the signal aborts. */
export function keepAwake(signal: AbortSignal): void {
  // Howler would suspend it after half a minute of silence, and what comes next would count as locked.
  Howler.autoSuspend = false;
  const wake = () => {
    if (Howler.ctx && Howler.ctx.state !== 'running') Howler.ctx.resume().catch(() => {});
  };
  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, { signal, capture: true });
}
