import { AniMeshError } from '../../errors.ts';

/** For the person at the camera: what happened, and what to do about it. */
const MESSAGES = {
  insecure: 'The camera only works on a secure page. Open this page over https, or at localhost.',
  unsupported: "This browser can't track a body. Try a recent Chrome, Edge, Firefox or Safari.",
  refused: "The camera is blocked. Allow it for this page in the browser's address bar, then try again.",
  missing: 'No camera was found. Plug one in, then try again.',
  busy: "The camera won't start. Close other programs that use it, then try again.",
  unplugged: 'The camera was unplugged or switched off. Connect it, then turn it on again.',
  files: "The body tracker couldn't be loaded. Check your connection, then try again.",
  graphics: "Body tracking needs WebGL. Turn on graphics acceleration in the browser's settings, then try again.",
  stopped: 'The body tracker stopped. Turn the camera on again.',
} as const;

export type CameraFault = keyof typeof MESSAGES;

export const cameraError = (fault: CameraFault, cause?: unknown): AniMeshError =>
  new AniMeshError('camera', MESSAGES[fault], { cause });
