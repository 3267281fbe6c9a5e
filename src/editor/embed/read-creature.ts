// Loaded when a file is first opened, since a game that only draws needs none of the schemas.
import { unzipSync } from 'fflate';
import { AniMeshError } from '../../errors.ts';
import { checkLimit } from '../../formats/limits.ts';
import { readProject } from '../../formats/project/read-project.ts';
import type { Contents } from '../../stage/contents.ts';

/** A creature's file unpacks to a few times its size. One that was made to fill the memory unpacks to a thousand times. */
const MOST_UNPACKING = 32;

export function readCreature(bytes: Uint8Array, name: string, mostBytes: number): Contents {
  let unpacked = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unpacked += originalSize;
        checkLimit(name, unpacked, MOST_UNPACKING * mostBytes, 'bytes, unpacked');
        return false;
      },
    });
  } catch (error) {
    // The reader has better words for a damaged zip.
    if (error instanceof AniMeshError) throw error;
  }
  return readProject(bytes, name);
}
