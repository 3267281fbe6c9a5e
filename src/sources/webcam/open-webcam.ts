import { type AniMeshError, badArgument } from '../../errors.ts';
import { createSource } from '../create-source.ts';
import { bodyDescription } from './body-skeleton.ts';
import { cameraError } from './camera-errors.ts';
import { assetsFolder, checkRate, checkSubject, checkZone } from './check-options.ts';
import { frameReader } from './frame-reader.ts';
import { handsDescription } from './hand-skeleton.ts';
import { openCamera } from './open-camera.ts';
import { WHOLE_PICTURE } from './play-zone.ts';
import type { WebcamSubject } from './protocol.ts';
import { trackLive } from './track-live.ts';
import type { Webcam, WebcamOptions } from './webcam.ts';

type Listener = (error: AniMeshError) => void;

const SUBJECTS: readonly WebcamSubject[] = ['body', 'pair', 'hands'];

/**
 * Turns on the camera, and tracks its subject in a worker. No picture leaves the page.
 * Rejects with the code `camera` and a message for the person, and then leaves nothing running.
 */
export async function openWebcam(options: WebcamOptions = {}): Promise<Webcam> {
  const { assets, device, mirror = true } = options;
  let { rate = Infinity, subject = 'body', zone = WHOLE_PICTURE } = options;
  if (typeof mirror !== 'boolean') throw badArgument('options.mirror', 'must be true or false');
  checkSubject('options.subject', subject, SUBJECTS);
  if (device !== undefined && typeof device !== 'string') throw badArgument('options.device', "must be a camera's id");
  checkRate('options.rate', rate);
  zone = checkZone('options.zone', zone);
  if (typeof document === 'undefined') throw cameraError('unsupported');
  const folder = assetsFolder(assets);

  const sources = [bodyDescription, bodyDescription, handsDescription].map((describe) =>
    createSource(describe(mirror)),
  );
  const [body, partner, hands] = sources;
  const [interruptListeners, faultListeners] = [new Set<Listener>(), new Set<Listener>()];
  /** Several things can be wrong at once, and tracking resumes when none is. */
  const pauses = new Map<'camera' | 'tracker' | 'page', AniMeshError>();
  const closing = new AbortController();
  let read = frameReader(subject, mirror);
  let pictures = 0;
  let fault: AniMeshError | undefined;
  /** A picture from before this time would bring a stale pose. */
  let resumedSeconds = 0;
  let opening: { resolve(): void; reject(error: AniMeshError): void };

  const clear = () => {
    for (const source of sources) source.push(null);
  };
  const pause = (part: 'camera' | 'tracker' | 'page', reason: AniMeshError | undefined) => {
    if (closing.signal.aborted || reason?.message === pauses.get(part)?.message) return;
    if (reason) pauses.set(part, reason);
    else pauses.delete(part);
    resumedSeconds = performance.now() / 1000;
    clear();
    if (reason) tell(interruptListeners, reason);
  };
  const close = () => {
    closing.abort();
    tracking.close();
    camera.close();
    pauses.clear();
    clear();
  };
  const onError = (error: AniMeshError) => {
    close();
    fault = error;
    opening.reject(error);
    tell(faultListeners, error);
  };

  const camera = await openCamera({ onPause: (reason) => pause('camera', reason), onError }, device);
  if (mirror) camera.video.style.transform = 'scaleX(-1)';
  const tracking = trackLive(camera.video, folder, subject, {
    rate: () => rate,
    onSighting(sighting) {
      if (pauses.size || sighting.seconds < resumedSeconds) return [];
      const fed = subject === 'hands' ? [hands] : [body, partner];
      const { frames, ignore } = read(sighting, zone);
      pictures++;
      for (const [i, frame] of frames.entries()) fed[i].push(frame);
      return ignore;
    },
    onPause(reason) {
      if (!reason) opening.resolve();
      pause('tracker', reason);
    },
    onError,
  });
  // A hidden page gets no pictures.
  const watchPage = () => pause('page', document.hidden ? cameraError('hidden') : undefined);
  document.addEventListener('visibilitychange', watchPage, { signal: closing.signal });
  watchPage();
  await new Promise<void>((resolve, reject) => {
    opening = { resolve, reject };
  });

  return {
    get subject() {
      return subject;
    },
    set subject(next) {
      checkSubject('subject', next, SUBJECTS);
      if (next === subject) return;
      subject = next;
      read = frameReader(subject, mirror);
      clear();
      if (!closing.signal.aborted) tracking.turnTo(subject);
    },
    get rate() {
      return rate;
    },
    set rate(next) {
      rate = checkRate('rate', next);
    },
    get zone() {
      return zone;
    },
    set zone(next) {
      zone = checkZone('zone', next);
    },
    get pictures() {
      return pictures;
    },
    body,
    partner,
    hands,
    video: camera.video,
    get interruption() {
      return [...pauses.values()].at(-1);
    },
    onInterrupt: (listener) => listen(interruptListeners, listener),
    onError(listener) {
      const past = fault;
      if (past) queueMicrotask(() => listener(past));
      return listen(faultListeners, listener);
    },
    close,
  };
}

function listen(listeners: Set<Listener>, listener: Listener): () => void {
  if (typeof listener !== 'function') throw badArgument('listener', 'must be a function');
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Each on its own, so that one that throws doesn't silence the others. */
function tell(listeners: Set<Listener>, error: AniMeshError): void {
  for (const listener of listeners) queueMicrotask(() => listener(error));
}
