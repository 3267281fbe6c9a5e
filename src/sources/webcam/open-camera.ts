import { type CameraFault, cameraError } from './camera-errors.ts';

export interface Camera {
  readonly video: HTMLVideoElement;
  readonly track: MediaStreamTrack;
  close(): void;
}

/**
 * The model looks at 256 pixels, so a larger picture would only cost time. But the browser must take the camera's
 * nearest size as it is: cropping to ours would cut off outstretched arms.
 */
const WANTED = { facingMode: 'user', width: 640, height: 480, frameRate: 30, resizeMode: 'none' };
/** A camera that another program holds may open, and then never give a picture. */
const FIRST_PICTURE_SECONDS = 15;

const FAULTS: Record<string, CameraFault> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotSupportedError: 'unsupported',
};

/** Resolves once the video plays. */
export async function openCamera(): Promise<Camera> {
  if (globalThis.isSecureContext === false) throw cameraError('insecure');
  if (
    !globalThis.navigator?.mediaDevices?.getUserMedia ||
    !('requestVideoFrameCallback' in HTMLVideoElement.prototype)
  ) {
    throw cameraError('unsupported');
  }
  const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED }).catch((error: Error) => {
    throw cameraError(FAULTS[error.name] ?? 'busy', error);
  });

  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  video.srcObject = stream;
  // A browser pauses a video that is taken out of the page, but hiding the picture must not stop the tracking.
  const resume = () => video.play().catch(() => undefined);
  video.addEventListener('pause', resume);
  const close = () => {
    video.removeEventListener('pause', resume);
    for (const track of stream.getTracks()) track.stop();
    video.srcObject = null;
  };

  // Closing makes the pending play() reject.
  const timer = setTimeout(close, 1000 * FIRST_PICTURE_SECONDS);
  try {
    await video.play();
  } catch (error) {
    close();
    throw cameraError('busy', error);
  } finally {
    clearTimeout(timer);
  }
  return { video, track: stream.getVideoTracks()[0], close };
}
