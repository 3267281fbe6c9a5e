import type { Source } from '../../../components/values/source.ts';
import type { Box } from '../../../components/values/space.ts';
import type { AniMeshError } from '../../errors.ts';
import type { WebcamSubject } from './protocol.ts';

export interface WebcamOptions {
  /** The folder that holds the tracker's files. Default: `tracker/` beside the page. */
  assets?: string | URL;
  /** The `deviceId` of the camera to use. While that one is missing, any other is used. */
  device?: string | undefined;
  /** As in a mirror, the person's left arm is on the left of the screen. Default true. */
  mirror?: boolean;
  /** The most pictures a second to track, from 1 up. Default: as many as the machine can. */
  rate?: number;
  /** Default `body`. */
  subject?: WebcamSubject;
  /** Only people who stand in it perform. In shares of the picture, not mirrored. Default: all of it. */
  zone?: Box;
}

/**
 * The x and y of its sources' frames are pixels of `video` (`videoWidth` by `videoHeight`), so an inset can draw them
 * over it as they are. z is pixels behind the root. A source that the subject doesn't feed has no frame.
 */
export interface Webcam {
  /** It can be set while the camera stays on. */
  subject: WebcamSubject;
  /** These two can be set at any time, and count from the next picture. */
  rate: number;
  zone: Box;
  /** @internal How many have been tracked so far, with or without anyone in them. */
  readonly pictures: number;
  /** The first performer, under `body` and `pair`. */
  readonly body: Source;
  /** The second performer, under `pair`. */
  readonly partner: Source;
  /** One skeleton with both hands, under `hands`. */
  readonly hands: Source;
  /** Playing, not yet in the page, and the same for the webcam's whole life. Its style mirrors it if asked. */
  readonly video: HTMLVideoElement;
  /** Why tracking has paused, with a message for the person. It resumes by itself, and this is undefined again. */
  readonly interruption: AniMeshError | undefined;
  /** The listener is called as tracking pauses. No source has a frame meanwhile. Returns a function that removes it. */
  onInterrupt(listener: (error: AniMeshError) => void): () => void;
  /**
   * The listener is called once if tracking can't go on, as when the permission is revoked. By then the webcam is
   * closed. Returns a function that removes it.
   */
  onError(listener: (error: AniMeshError) => void): () => void;
  /** Stops the camera and the tracker. */
  close(): void;
}
