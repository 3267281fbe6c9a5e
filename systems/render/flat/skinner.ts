// The SIMD loop loads only once a page has made a crowd, so a game with one hero fetches no WebAssembly.
import { type FlatSkin, LEAST_CROWD } from '../../../components/values/simd.ts';
import type { FlatSkinner } from '../../simd/skin-flat.ts';
import { skinFlat } from '../../skinning/skin-flat.ts';

let partsMade = 0;
let fastSkinnerOf: ((skin: FlatSkin) => FlatSkinner) | undefined;

async function loadSimd(): Promise<void> {
  try {
    fastSkinnerOf = (await import('../../simd/skin-flat.ts')).shareFlatMemory();
  } catch {
    // The plain loop serves.
  }
}

export function createSkinner(skin: FlatSkin): (rows: Float32Array, positions: Float32Array) => void {
  if (++partsMade === LEAST_CROWD) void loadSimd();
  let skinFast: FlatSkinner | undefined;
  return (rows, positions) => {
    skinFast ??= fastSkinnerOf?.(skin);
    if (!skinFast?.(rows, positions)) skinFlat(skin, rows, positions);
  };
}
