import type { AniMeshError } from '../../errors.ts';
import { cameraError } from './camera-errors.ts';
import { type PictureMessage, type Sighting, TRACKER_FILES, type WorkerMessage } from './protocol.ts';

export interface TrackerListener {
  /** Once at first, and after each sighting: the tracker can take one picture. */
  onIdle(): void;
  onSighting(sighting: Sighting): void;
  onFault(error: AniMeshError): void;
}

export interface Tracker {
  /** Hands the picture over. Call it only when the tracker is idle. */
  track(message: PictureMessage): void;
  close(): void;
}

/** A killed worker sends no event, so silence is the only sign. Compiling shaders can take a slow machine seconds. */
const LONGEST_SILENCE_SECONDS = 20;

/** Starts the worker in the folder `assets`. It knows nothing of cameras: any pictures will do. */
export function startTracker(assets: URL, listener: TrackerListener): Tracker {
  const script = new URL(TRACKER_FILES.worker, assets);
  // A worker's script must come from the page's origin, but it may import one from elsewhere.
  const relay =
    script.origin === location.origin
      ? undefined
      : URL.createObjectURL(new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' }));
  const worker = new Worker(relay ?? script, { type: 'module', name: 'AniMesh tracker' });
  let ready = false;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
    clearTimeout(watchdog);
    if (data.type === 'fault') return listener.onFault(cameraError(data.fault, data.detail));
    if (data.type === 'sighting') listener.onSighting(data.sighting);
    ready = true;
    listener.onIdle();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    listener.onFault(cameraError(ready ? 'stopped' : 'files', event.message ?? `${script} did not load`));
  };

  return {
    track(message) {
      const giveUp = () => listener.onFault(cameraError('stopped', 'The worker does not answer'));
      watchdog = setTimeout(giveUp, 1000 * LONGEST_SILENCE_SECONDS);
      worker.postMessage(message, [message.picture]);
    },
    close() {
      clearTimeout(watchdog);
      worker.onmessage = null;
      worker.onerror = null;
      worker.terminate();
      if (relay) URL.revokeObjectURL(relay);
    },
  };
}
