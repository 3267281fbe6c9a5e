// The tracker's worker. It is bundled on its own by assets/tracker, and never imported.
import type { PoseLandmarker } from '@mediapipe/tasks-vision';
import { type PictureMessage, TRACKER_FILES, type TrackerFault, type WorkerMessage } from '../protocol.ts';
import { createLandmarker, usableDelegates } from './create-landmarker.ts';
import { guardFetch } from './guard-fetch.ts';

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

function answerPictures(landmarker: PoseLandmarker): void {
  let origin: number | undefined;
  let stamp = 0;
  self.onmessage = ({ data: { picture, seconds } }: MessageEvent<PictureMessage>) => {
    try {
      // One timestamp that is not a whole, strictly rising number of milliseconds breaks the landmarker for good.
      origin ??= seconds;
      stamp = Math.max(stamp + 1, Math.round(1000 * (seconds - origin)));
      const { landmarks, worldLandmarks } = landmarker.detectForVideo(picture, stamp);
      const bodies = landmarks.map((image, i) => ({ image, world: worldLandmarks[i] }));
      send({ type: 'sighting', sighting: { seconds, width: picture.width, height: picture.height, bodies } });
    } catch (error) {
      fail('stopped', error);
    } finally {
      picture.close();
    }
  };
}

async function start(): Promise<void> {
  const delegates = usableDelegates();
  if (!delegates.length) return fail('graphics', 'WebGL 2 is not available in a worker');
  const [wasm, model] = await Promise.all([download(TRACKER_FILES.wasm), download(TRACKER_FILES.pose)]);
  for (const delegate of delegates) {
    try {
      answerPictures(await createLandmarker({ wasm, model }, delegate, () => fail('stopped', 'WebGL context lost')));
      return send({ type: 'ready' });
    } catch (error) {
      if (delegate === delegates.at(-1)) throw error;
    }
  }
}

start().catch((error) => fail('files', error));
