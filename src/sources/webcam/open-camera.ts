// A camera that shows in one video element, and comes back to it after it was unplugged.
import type { AniMeshError } from '../../errors.ts';
import { backOff } from './back-off.ts';
import { type CameraFault, cameraError } from './camera-errors.ts';

export interface Camera {
  readonly video: HTMLVideoElement;
  close(): void;
}

export interface CameraListener {
  /** Why there is no picture, or undefined when there is one again. */
  onPause(reason: AniMeshError | undefined): void;
  /** The permission was taken away. */
  onError(error: AniMeshError): void;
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

/** A browser may ignore a device that is only wished for. So it is demanded, and if it is gone any other will do. */
async function streamFrom(devices: MediaDevices, device: string | undefined): Promise<MediaStream> {
  try {
    if (device) return await devices.getUserMedia({ video: { ...WANTED, deviceId: { exact: device } } });
  } catch (error) {
    if (FAULTS[(error as Error).name] !== 'missing') throw error;
  }
  return devices.getUserMedia({ video: WANTED });
}

/** Resolves once the video plays. */
export async function openCamera(listener: CameraListener, device?: string): Promise<Camera> {
  if (globalThis.isSecureContext === false) throw cameraError('insecure');
  const devices = globalThis.navigator?.mediaDevices;
  if (!devices?.getUserMedia || !('requestVideoFrameCallback' in HTMLVideoElement.prototype))
    throw cameraError('unsupported');

  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  let track: MediaStreamTrack | undefined;
  let closed = false;

  const disconnect = () => {
    if (track) Object.assign(track, { onended: null, onmute: null, onunmute: null }).stop();
    track = undefined;
    video.srcObject = null;
  };
  const report = () => listener.onPause(track?.muted ? cameraError('muted') : undefined);
  const onended = () => {
    disconnect();
    retry.later();
    listener.onPause(cameraError('unplugged'));
  };

  /** Returns why it failed, if it did. */
  const connect = async (): Promise<{ fault: CameraFault; cause: unknown } | undefined> => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const stream = await streamFrom(devices, device);
      [track] = stream.getVideoTracks();
      if (closed) return void disconnect();
      video.srcObject = stream;
      // Disconnecting makes the pending play() reject.
      timer = setTimeout(disconnect, 1000 * FIRST_PICTURE_SECONDS);
      await video.play();
      if (track.readyState === 'ended') throw new Error('The camera ended as it started');
      Object.assign(track, { onended, onmute: report, onunmute: report });
      return void report();
    } catch (cause) {
      const fault = (!track && FAULTS[(cause as Error).name]) || 'busy';
      disconnect();
      return { fault, cause };
    } finally {
      clearTimeout(timer);
    }
  };
  const retry = backOff(async () => {
    const failure = await connect();
    if (!failure || closed) return;
    if (failure.fault === 'refused') listener.onError(cameraError('refused', failure.cause));
    else retry.later();
  });

  const failure = await connect();
  if (failure) throw cameraError(failure.fault, failure.cause);

  // A browser pauses a video that is taken out of the page, but hiding the picture must not stop the tracking.
  const resume = () => video.play().catch(() => undefined);
  video.addEventListener('pause', resume);
  devices.addEventListener('devicechange', retry.hurry);
  return {
    video,
    close() {
      closed = true;
      retry.cancel();
      devices.removeEventListener('devicechange', retry.hurry);
      video.removeEventListener('pause', resume);
      disconnect();
    },
  };
}
