// @mediapipe/tasks-vision comes without models, and we download nothing. Google's older @mediapipe/pose package
// holds the same weights, so the `.task` file is put together from those.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type Zippable, zipSync } from 'fflate';
import { ALIGNMENT, addMetadata } from './add-metadata.ts';

const POSE_MODELS = [
  { entry: 'pose_detector.tflite', from: 'pose_solution_packed_assets.data', mean: 127.5, deviation: 127.5 },
  { entry: 'pose_landmarks_detector.tflite', from: 'pose_landmark_full.tflite', mean: 0, deviation: 255 },
];

export const packageFile = (specifier: string): string => createRequire(import.meta.url).resolve(specifier);

export async function poseTask(): Promise<Uint8Array> {
  const models: Record<string, Uint8Array> = {};
  for (const { entry, from, ...normalisation } of POSE_MODELS) {
    models[entry] = addMetadata(await readFile(packageFile(`@mediapipe/pose/${from}`)), normalisation);
  }
  return packTask(models);
}

/** A zip entry's header without its name, and the header of the extra field that pads it. */
const HEADER_BYTES = 30 + 4;
/** An id that zip readers don't know, and so skip. */
const PADDING_FIELD = 0x414d;

/** An uncompressed zip whose entries start on aligned bytes. Its date is fixed, so that every build is the same. */
function packTask(models: Record<string, Uint8Array>): Uint8Array {
  const entries: Zippable = {};
  let end = 0;
  for (const [name, bytes] of Object.entries(models)) {
    const unpadded = end + HEADER_BYTES + name.length;
    const start = Math.ceil(unpadded / ALIGNMENT) * ALIGNMENT;
    entries[name] = [bytes, { extra: { [PADDING_FIELD]: new Uint8Array(start - unpadded) } }];
    end = start + bytes.length;
  }
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) });
}
