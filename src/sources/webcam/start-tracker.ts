import {
  type PictureMessage,
  type Sighting,
  type StartMessage,
  TRACKER_FILES,
  type TrackerFault,
  type WebcamSubject,
  type WorkerMessage,
} from './protocol.ts';

export interface TrackerListener {
  /** Once at first, and after each sighting: the tracker can take one picture. */
  onIdle(): void;
  onSighting(sighting: Sighting): void;
  /** At most once, and by then the tracker is closed. */
  onError(fault: TrackerFault, cause: unknown): void;
}

export interface Tracker {
  /** Hands the picture over. Call it only when the tracker is idle. */
  track(message: PictureMessage): void;
  close(): void;
}

/**
 * A killed worker sends no event, so silence is the only sign. These are seconds of it. Loading and the first pictures
 * compile code and shaders, which can take a slow machine long.
 */
const PATIENCE = { starting: 30, running: 4 };
const FIRST_PICTURES = 3;

/** Starts the worker in the folder `assets`. It knows nothing of cameras: any pictures will do. */
export function startTracker(assets: URL, subject: WebcamSubject, listener: TrackerListener): Tracker {
  const script = new URL(TRACKER_FILES.worker, assets);
  // A worker's script must come from the page's origin, but it may import one from elsewhere.
  const relay =
    script.origin === location.origin
      ? undefined
      : URL.createObjectURL(new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  let [closed, ready, awaited] = [false, false, true];
  let [answers, silence, longestSilence] = [0, 0, 0];

  // It counts its own calls and reads no clock, so that a page that was frozen or asleep doesn't blame the worker.
  const watchdog = setInterval(() => {
    const patience = answers < FIRST_PICTURES ? PATIENCE.starting : PATIENCE.running + longestSilence;
    if (awaited && ++silence > patience) fail(ready ? 'stopped' : 'files', 'The worker does not answer');
  }, 1000);

  const close = () => {
    closed = true;
    clearInterval(watchdog);
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    if (relay) URL.revokeObjectURL(relay);
  };
  const fail = (fault: TrackerFault, cause: unknown) => {
    if (closed) return;
    close();
    listener.onError(fault, cause);
  };
  const hear = ({ data }: MessageEvent<WorkerMessage>) => {
    if (answers >= FIRST_PICTURES) longestSilence = Math.max(longestSilence, Math.min(silence, PATIENCE.running));
    silence = 0;
    if (data.type === 'fault') return fail(data.fault, data.detail);
    if (data.type === 'loading') return;
    [ready, awaited] = [true, false];
    if (data.type === 'sighting') {
      answers++;
      listener.onSighting(data.sighting);
    }
    if (!closed) listener.onIdle();
  };

  try {
    worker = new Worker(relay ?? script, { type: 'module', name: 'AniMesh tracker' });
    worker.onmessage = hear;
    worker.onerror = (event) => {
      event.preventDefault();
      fail(ready ? 'stopped' : 'files', event.message ?? `${script} did not load`);
    };
    worker.postMessage({ subject } satisfies StartMessage);
  } catch (error) {
    // A page's security policy can forbid the worker.
    queueMicrotask(() => fail('files', error));
  }

  return {
    track(message) {
      awaited = true;
      worker?.postMessage(message, [message.picture]);
    },
    close,
  };
}
