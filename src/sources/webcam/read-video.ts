// A video file's pictures. It is loaded on first use, since mediabunny is large.
import { BlobSource, CanvasSink, Input, MATROSKA, MP4, QTFF, WEBM, type WrappedCanvas } from 'mediabunny';
import { AniMeshError } from '../../errors.ts';
import type { PictureMessage } from './protocol.ts';

export interface Video {
  readonly frameCount: number;
  /** Upright and in order: every frame, or about `count` spread evenly. */
  pictures(count?: number): AsyncGenerator<PictureMessage>;
  close(): void;
}

/** As long as a take may be, at 60 frames a second. */
const MOST = { seconds: 120, frames: 7200 };
/** The longer side of a picture. The models look at 256 pixels, so more would only cost time. */
const MOST_PIXELS = 1280;

/** Throws `bad-file` or `too-large`, as do its pictures. */
export async function readVideo(file: Blob, name: string): Promise<Video> {
  const input = new Input({ source: new BlobSource(file), formats: [MP4, QTFF, WEBM, MATROSKA] });
  const unreadable = (complaint: string, cause?: unknown) =>
    cause instanceof AniMeshError ? cause : new AniMeshError('bad-file', `${name} ${complaint}`, { cause });
  const tooLarge = (complaint: string) => new AniMeshError('too-large', `${name} ${complaint} Trim it, and try again.`);

  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track) throw unreadable('has no picture in it, or is cut short.');
    if (!(await track.canDecode()))
      throw unreadable("is in a codec that this browser can't decode. Save it as H.264 or VP9, and try again.");
    const start = Math.max(0, await track.getFirstTimestamp());
    const seconds = (await track.computeDuration()) - start;
    if (Math.round(seconds) > MOST.seconds)
      throw tooLarge(`lasts ${Math.round(seconds)} seconds, and the limit is ${MOST.seconds}.`);
    const { packetCount: frameCount } = await track.computePacketStats();
    if (frameCount > MOST.frames) throw tooLarge(`has ${frameCount} frames, and the limit is ${MOST.frames}.`);
    if (!frameCount) throw unreadable('has no picture in it, or is cut short.');

    // These sizes, and the sink, follow the file's rotation.
    const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
    const zoom = Math.min(1, MOST_PIXELS / Math.max(width, height));
    const sink = new CanvasSink(track, { width: Math.max(1, Math.round(zoom * width)), poolSize: 2 });
    return {
      frameCount,
      async *pictures(count) {
        const canvases: AsyncIterable<WrappedCanvas | null> = count
          ? sink.canvasesAtTimestamps(Array.from({ length: count }, (_, i) => start + (seconds * (i + 0.5)) / count))
          : sink.canvases(start);
        let decoded = 0;
        try {
          for await (const frame of canvases) {
            if (!frame) continue;
            decoded++;
            yield { picture: await createImageBitmap(frame.canvas), seconds: frame.timestamp };
          }
          if (!decoded) throw new Error('The decoder gave no frame');
        } catch (error) {
          throw unreadable('is damaged: not all of its frames can be decoded.', error);
        }
      },
      close: () => input.dispose(),
    };
  } catch (error) {
    input.dispose();
    throw unreadable("isn't an MP4, MOV, WebM or MKV video, or is damaged.", error);
  }
}
