// A tracker that is given one picture after another, and is waited for.
import { AniMeshError } from '../../errors.ts';
import { cameraError } from './camera-errors.ts';
import type { PictureMessage, Sighting, TrackerFault, WebcamSubject } from './protocol.ts';
import { startTracker, type Tracker } from './start-tracker.ts';

export interface PatientTracker {
  /** Closes the picture when it is done. Rejects with the code `camera`, or with the signal's reason. */
  look(message: PictureMessage): Promise<Sighting>;
  close(): void;
}

/** A worker that dies is replaced, and gets the same picture. One that kills this many is given up. */
const MOST_ATTEMPTS = 3;

export function patientTracker(
  assets: URL,
  subject: WebcamSubject,
  name: string,
  signal?: AbortSignal,
): PatientTracker {
  let tracker: Tracker | undefined;
  let sighting: Sighting;
  let wake: (() => void) | undefined;
  let failure: { fault: TrackerFault; cause: unknown } | undefined;
  let looks = 0;

  /** Until the worker is idle or dead. */
  const settled = async (): Promise<boolean> => {
    signal?.throwIfAborted();
    if (!failure)
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    signal?.throwIfAborted();
    return !failure;
  };
  const start = () => {
    failure = undefined;
    tracker = startTracker(assets, subject, {
      onIdle: () => wake?.(),
      onSighting(found) {
        sighting = found;
      },
      onError(fault, cause) {
        failure = { fault, cause };
        wake?.();
      },
    });
    return settled();
  };
  const close = () => {
    signal?.removeEventListener('abort', close);
    tracker?.close();
    wake?.();
  };
  signal?.addEventListener('abort', close);

  return {
    async look({ picture, seconds, ignore }) {
      try {
        signal?.throwIfAborted();
        for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
          if ((failure || !tracker) && !(await start())) break;
          // MediaPipe's own smoothing lags, and all but stops when it takes the pictures to be a second apart.
          tracker?.track({ picture: await createImageBitmap(picture), seconds: looks++, ignore });
          if (await settled()) return { ...sighting, seconds };
        }
      } finally {
        picture.close();
      }
      const { fault = 'stopped', cause } = failure ?? {};
      const advice = fault === 'stopped' ? 'The tracker keeps stopping.' : cameraError(fault).message;
      throw new AniMeshError('camera', `${name} can't be tracked. ${advice}`, { cause });
    },
    close,
  };
}
