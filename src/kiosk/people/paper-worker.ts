// Looks at one picture beside the page's thread. `findPaper` starts it, and the picture ends with it.
import { type HeldDrawing, heldDrawing } from './held-drawing.ts';

export type Finding = { drawing: HeldDrawing | undefined } | { fault: string };

function find(picture: ImageBitmap): Finding {
  try {
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!pen) return { fault: 'there is no canvas' };
    pen.drawImage(picture, 0, 0);
    const data = new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
    return { drawing: heldDrawing({ width, height, data }) };
  } catch (error) {
    return { fault: String(error) };
  } finally {
    picture.close();
  }
}

self.onmessage = ({ data }: MessageEvent<ImageBitmap>) => self.postMessage(find(data));
