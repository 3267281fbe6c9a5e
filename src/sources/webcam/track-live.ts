// A tracker on a playing video, which is replaced when it fails or when its subject changes.
import type { AniMeshError } from '../../errors.ts';
import { backOff } from './back-off.ts';
import { cameraError } from './camera-errors.ts';
import { feedPictures } from './feed-pictures.ts';
import type { Area, Sighting, WebcamSubject } from './protocol.ts';
import { startTracker } from './start-tracker.ts';

export interface LiveListener {
  /** The most pictures that it wants in a second. */
  rate(): number;
  /** Returns where the tracker is not to look in the next picture. */
  onSighting(sighting: Sighting): readonly Area[];
  /** Why the tracker is out of action, or undefined when it is ready. */
  onPause(reason: AniMeshError | undefined): void;
  /** The very first tracker didn't start, and no other is tried. */
  onError(error: AniMeshError): void;
}

export interface LiveTracking {
  /** A new worker takes the place of the old, since a worker never gives a model's memory back. */
  turnTo(subject: WebcamSubject): void;
  close(): void;
}

export function trackLive(
  video: HTMLVideoElement,
  assets: URL,
  first: WebcamSubject,
  listener: LiveListener,
): LiveTracking {
  let subject = first;
  let hasWorked = false;

  const start = (): (() => void) => {
    let ready = false;
    let ignore: readonly Area[] = [];
    const feed = feedPictures(video, (message) => tracker.track({ ...message, ignore }), listener.rate);
    const tracker = startTracker(assets, subject, {
      onIdle() {
        feed.request();
        if (ready) return;
        [ready, hasWorked] = [true, true];
        listener.onPause(undefined);
      },
      onSighting(sighting) {
        ignore = listener.onSighting(sighting);
      },
      onError(fault, cause) {
        feed.close();
        if (!hasWorked) return listener.onError(cameraError(fault === 'graphics' ? fault : 'files', cause));
        retry.later();
        listener.onPause(cameraError(fault === 'files' ? 'unloaded' : 'stopped', cause));
      },
    });
    return () => {
      feed.close();
      tracker.close();
    };
  };
  const close = () => {
    retry.cancel();
    stop();
  };
  const restart = () => {
    close();
    stop = start();
  };
  const retry = backOff(restart);
  let stop = start();

  return {
    turnTo(next) {
      subject = next;
      restart();
    },
    close,
  };
}
