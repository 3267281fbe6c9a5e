// The tracker's worker. It is bundled on its own by assets/tracker, and never imported.
import {
  type PictureMessage,
  type StartMessage,
  TRACKER_FILES,
  type TrackerFault,
  type WebcamSubject,
  type WorkerMessage,
} from '../protocol.ts';
import { createCover } from './cover.ts';
import { createLandmarker, type Landmarker, usableDelegates } from './create-landmarker.ts';
import { guardFetch } from './guard-fetch.ts';
import { createStamper } from './timestamps.ts';

const script = import.meta.url;
const folder = new URL('.', script).href;
self.fetch = guardFetch(self.fetch.bind(self), folder, [folder, `${self.origin}/`, `blob:${self.origin}/`]);

const send = (message: WorkerMessage) => self.postMessage(message);
const fail = (fault: TrackerFault, error: unknown) => send({ type: 'fault', fault, detail: String(error) });

async function download(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  // Many servers answer an unknown address with their front page.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
  if (!response.ok || isPage) throw new Error(`${name} is missing (status ${response.status})`);
  return response.arrayBuffer();
}

function answerPictures(landmarker: Landmarker): void {
  const [stampAt, cover] = [createStamper(), createCover()];
  self.onmessage = ({ data: { picture, seconds, ignore = [] } }: MessageEvent<PictureMessage>) => {
    try {
      const found = landmarker(cover(picture, ignore), stampAt(seconds));
      send({ type: 'sighting', sighting: { seconds, width: picture.width, height: picture.height, ...found } });
    } catch (error) {
      fail('stopped', error);
    } finally {
      picture.close();
    }
  };
}

async function start(subject: WebcamSubject): Promise<void> {
  const delegates = usableDelegates();
  if (!delegates.length) return fail('graphics', 'WebGL 2 is not available in a worker');
  const names = [TRACKER_FILES.wasm, subject === 'hands' ? TRACKER_FILES.hand : TRACKER_FILES.pose];
  const [wasm, model] = await Promise.all(names.map(download));
  const onContextLost = () => fail('stopped', 'WebGL context lost');
  for (const delegate of delegates) {
    try {
      answerPictures(await createLandmarker(subject, { wasm, model }, delegate, onContextLost));
      return send({ type: 'ready' });
    } catch (error) {
      if (delegate === delegates.at(-1)) throw error;
    }
  }
}

self.onmessage = ({ data: { subject } }: MessageEvent<StartMessage>) => {
  // This is how the page tells a slow download from a dead worker.
  const pulse = setInterval(() => send({ type: 'loading' }), 1000);
  start(subject)
    .catch((error) => fail('files', error))
    .finally(() => clearInterval(pulse));
};
