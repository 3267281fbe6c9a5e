// AssemblyScript, which `assets/build-simd.js` compiles into `../compiled.ts`.
export { useColumns } from './columns';
export { blendLeaf } from './control';
export { blendTrack, clearPose, poseJoints } from './layer-blend';
export { sampleFrames } from './retarget';
export { skinFlat } from './skin-flat';
export { placeJoints, skinVertices } from './skinning';
export { applySprings, stepFollowers } from './springs';
