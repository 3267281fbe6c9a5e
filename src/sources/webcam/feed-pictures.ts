import type { PictureMessage } from './protocol.ts';

export interface PictureFeed {
  /** Asks for one picture: the one on show if it is new, or else the next. */
  request(): void;
  close(): void;
}

/**
 * Takes pictures from a playing video on demand, and at most `rate()` a second. Those that nobody asked for are
 * dropped, so no lag builds up.
 */
export function feedPictures(
  video: HTMLVideoElement,
  deliver: (message: PictureMessage) => void,
  rate = () => Infinity,
): PictureFeed {
  let wanted = false;
  let closed = false;
  /** When the picture on show arrived, unless it has been taken. */
  let freshSince: number | undefined;
  let dueSeconds = -Infinity;

  const take = () => {
    if (!wanted || freshSince === undefined || freshSince < dueSeconds) return;
    const seconds = freshSince;
    // Half a turn may be made up, so that a rate near the camera's own doesn't fall to every second picture.
    dueSeconds = Math.max(dueSeconds + 1 / rate(), seconds + 0.5 / rate());
    wanted = false;
    freshSince = undefined;
    createImageBitmap(video).then(
      (picture) => (closed ? picture.close() : deliver({ picture, seconds })),
      () => {
        // A video has no picture for a moment when its size changes. The next one will do.
        wanted = true;
      },
    );
  };

  const onPicture = (milliseconds: number) => {
    freshSince = milliseconds / 1000;
    callback = video.requestVideoFrameCallback(onPicture);
    take();
  };
  let callback = video.requestVideoFrameCallback(onPicture);

  return {
    request() {
      wanted = true;
      take();
    },
    close() {
      closed = true;
      video.cancelVideoFrameCallback(callback);
    },
  };
}
