// The `animesh/webcam` entry point. It is small: MediaPipe loads in a worker, when a camera or a video is opened.
export { openWebcam } from './open-webcam.ts';
export type { WebcamSubject } from './protocol.ts';
export { type TrackVideoOptions, trackVideo } from './track-video.ts';
export type { Webcam, WebcamOptions } from './webcam.ts';
