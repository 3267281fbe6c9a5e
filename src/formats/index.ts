// The `animesh/formats` entry point. It needs neither a DOM nor Node's modules.
export type { Asset, ReadAssetOptions } from './asset.ts';
export { writeBvh } from './bvh/write-bvh.ts';
export { turnToProfile } from './gltf/profile.ts';
export { writeGlb } from './gltf/write-glb.ts';
export type { Exportable } from './media/cast.ts';
export type { Background, FramesOptions, MediaOptions, VideoFormat } from './media/options.ts';
export { writeGif } from './media/write-gif.ts';
export { writePngFrames } from './media/write-png-frames.ts';
export { type SpriteSheet, writeSpriteSheet } from './media/write-sprite-sheet.ts';
export { canWriteVideo, type VideoOptions, writeVideo } from './media/write-video.ts';
export { openStage } from './project/read-project.ts';
export { saveStage } from './project/write-project.ts';
export { readAsset } from './read-asset.ts';
export { readSound } from './sound/read-sound.ts';
