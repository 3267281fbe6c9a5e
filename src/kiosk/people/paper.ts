import type { Model } from '../../../components/values/model.ts';
import type { Finding } from './paper-worker.ts';

export interface Paper {
  readonly model: Model;
  readonly preview: ImageBitmap | ImageData;
}

/** A worker that is killed sends no event. */
const PATIENCE_SECONDS = 30;

function search(picture: ImageBitmap): Promise<Finding> {
  const worker = new Worker(new URL('./paper-worker.ts', import.meta.url), { type: 'module', name: 'AniMesh paper' });
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Finding>((resolve) => {
    timer = setTimeout(resolve, 1000 * PATIENCE_SECONDS, { fault: 'its worker does not answer' });
    worker.onmessage = ({ data }: MessageEvent<Finding>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ fault: event.message ?? 'its worker did not load' });
    };
    worker.postMessage(picture, [picture]);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

/** The cut-out of a drawing that is held up to the camera, or undefined if none is. Rejects if the search breaks down. */
export async function findPaper(video: HTMLVideoElement): Promise<Paper | undefined> {
  // A video has no picture while its camera is away.
  const picture = await createImageBitmap(video).catch(() => undefined);
  if (!picture) return undefined;
  const finding = await search(picture);
  if ('fault' in finding) throw new Error(`The search for a paper drawing failed: ${finding.fault}`);
  if (!finding.drawing) return undefined;
  const { model, preview } = finding.drawing;
  return { model, preview: new ImageData(new Uint8ClampedArray(preview.data), preview.width, preview.height) };
}
