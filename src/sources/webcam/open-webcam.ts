import type { Source, SourceFrame } from '../../../components/values/source.ts';
import { type AniMeshError, badArgument } from '../../errors.ts';
import { bodyFrame } from './body-frame.ts';
import { bodyRepertoire, relaxedBody } from './body-skeleton.ts';
import { cameraError } from './camera-errors.ts';
import { feedPictures } from './feed-pictures.ts';
import { openCamera } from './open-camera.ts';
import { startTracker, type Tracker } from './start-tracker.ts';

export interface WebcamOptions {
  /** The folder that holds the tracker's files. Default: `tracker/` beside the page. */
  assets?: string | URL;
  /** As in a mirror, the person's left arm is on the left of the screen. Default true. */
  mirror?: boolean;
}

export interface Webcam {
  /**
   * The person in view. The x and y of its frames are pixels of `video` (`videoWidth` by `videoHeight`), so an inset
   * can draw them over it as they are. z is pixels behind the hips.
   */
  readonly body: Source;
  /** Playing, and not yet in the page. Its style mirrors it when the body is mirrored. */
  readonly video: HTMLVideoElement;
  /** Stops the camera and the tracker. */
  close(): void;
  /**
   * The listener is called once if the camera or the tracker fails, by which time the webcam is closed.
   * Returns a function that removes it.
   */
  onFault(listener: (error: AniMeshError) => void): () => void;
}

/**
 * Turns on the camera, and tracks one person in a worker. No picture leaves the page.
 * Rejects with the code `camera` and a message for that person, and then leaves nothing running.
 */
export async function openWebcam({ assets = 'tracker/', mirror = true }: WebcamOptions = {}): Promise<Webcam> {
  if (typeof mirror !== 'boolean') throw badArgument('options.mirror', 'must be true or false');
  if (typeof document === 'undefined') throw cameraError('unsupported');
  const folder = folderAt(assets);
  const camera = await openCamera();
  if (mirror) camera.video.style.transform = 'scaleX(-1)';

  const listeners = new Set<(error: AniMeshError) => void>();
  const feed = feedPictures(camera.video, (message) => tracker?.track(message));
  let tracker: Tracker | undefined;
  let latest: SourceFrame | null = null;
  let fault: AniMeshError | undefined;

  const close = () => {
    camera.track.onended = null;
    feed.close();
    tracker?.close();
    camera.close();
    latest = null;
  };

  await new Promise<void>((resolve, reject) => {
    const fail = (error: AniMeshError) => {
      close();
      fault = error;
      reject(error);
      // Each on its own, so that one that throws doesn't silence the others.
      for (const listener of listeners) queueMicrotask(() => listener(error));
    };
    camera.track.onended = () => fail(cameraError('unplugged'));
    try {
      tracker = startTracker(folder, {
        onIdle() {
          resolve();
          feed.request();
        },
        onSighting({ bodies: [body], ...picture }) {
          latest = body ? bodyFrame(body, { ...picture, mirror }) : null;
        },
        onFault: fail,
      });
    } catch (error) {
      fail(cameraError('files', error));
    }
  });

  return {
    body: {
      joints: relaxedBody(mirror),
      repertoire: bodyRepertoire(mirror),
      noisy: true,
      // A muted camera, as under a privacy switch, sends no picture that could replace the last pose.
      latest: () => (camera.track.muted ? null : latest),
    },
    video: camera.video,
    close,
    onFault(listener) {
      const past = fault;
      if (past) queueMicrotask(() => listener(past));
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

function folderAt(assets: string | URL): URL {
  if (!(typeof assets === 'string' || assets instanceof URL) || !URL.canParse(assets, document.baseURI)) {
    throw badArgument('options.assets', 'must be the address of a folder');
  }
  const folder = new URL(assets, document.baseURI);
  if (!folder.pathname.endsWith('/')) folder.pathname += '/';
  return folder;
}
