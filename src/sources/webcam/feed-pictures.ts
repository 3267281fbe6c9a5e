import type { PictureMessage } from './protocol.ts';

export interface PictureFeed {
  /** Asks for one picture: the one on show if it is new, or else the next. */
  request(): void;
  close(): void;
}

/** Takes pictures from a playing video on demand. Those that nobody asked for are dropped, so no lag builds up. */
export function feedPictures(video: HTMLVideoElement, deliver: (message: PictureMessage) => void): PictureFeed {
  let wanted = false;
  let closed = false;
  /** When the picture on show arrived, unless it has been taken. */
  let freshSince: number | undefined;

  const take = () => {
    if (!wanted || freshSince === undefined) return;
    const seconds = freshSince;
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
