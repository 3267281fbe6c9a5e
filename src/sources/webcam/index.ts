// The `animesh/webcam` entry point. It is small: MediaPipe loads in a worker, when a camera is opened.
export { openWebcam, type Webcam, type WebcamOptions } from './open-webcam.ts';
