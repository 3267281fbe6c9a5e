// The `animesh/formats` entry point. It needs neither a DOM nor Node's modules.
export type { Asset, ReadOptions } from './asset.ts';
export { writeGlb } from './gltf/write-glb.ts';
export { readAsset } from './read-asset.ts';
