// Crowds of one made-up animal of 32 bones, in AniMesh and in three.js.
import { AnimationClip, AnimationMixer, Bone, QuaternionKeyframeTrack, Skeleton } from 'three';
import { createStage, modelFromSkeleton, platformerController } from '../../src/index.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { unbranchedPaths } from '../../systems/mapping/abstraction.ts';
import { wriggle } from '../support/arbitraries.js';
import { treeOf } from '../support/skeletons.js';

export const PUPPETS = 200;
const BONES_PER_LIMB = 8;
/** Two legs and two arms, in radians. */
const HEADINGS = [1.3, 1.85, 3.5, -0.35];

const jointsOf = (boneLength) => [
  { name: 'root', parent: null, position: [0, 0, 0] },
  ...HEADINGS.flatMap((heading, limb) =>
    range(BONES_PER_LIMB).map((i) => ({
      name: `limb${limb}_${i}`,
      parent: i ? `limb${limb}_${i - 1}` : 'root',
      position: [boneLength * (i + 1) * Math.cos(heading), boneLength * (i + 1) * Math.sin(heading), 0],
    })),
  ),
];
const JOINTS = jointsOf(20);
export const MODEL = modelFromSkeleton(JOINTS);
export const modelLike = (puppet) => modelFromSkeleton(jointsOf(20 + puppet / 20));

// biome-ignore format: a row for each clip
const CLIPS = [
  [[0, 0, 1], [1, 2, 3], [0, 1, 1]],
  [[1, 0, 2], [0, 1, -3], [2, 1, 1]],
].map((axes) => wriggle(JOINTS, axes));
const MAPPING = unbranchedPaths(treeOf(JOINTS)).map((path) => {
  const ends = [path[0], path.at(-1)].map((joint) => JOINTS[joint].name);
  return { from: ends, to: ends };
});
const startOf = (puppet, clip) => ((puppet * (clip + 1)) / PUPPETS) % 1;

// What a member of a crowd may do. Each takes the puppet and its number.

export function twoTracks(puppet, p) {
  for (const [c, clip] of CLIPS.entries())
    puppet.play(clip, { mapping: MAPPING, start: -startOf(p, c), weight: c ? 0.5 : 1 });
}

/** It blends a walk and a run, each at a speed of its own. */
export function platformer(puppet, p) {
  puppet.setController(platformerController());
  puppet.controls.set('speed', 0.85 + p / (5 * PUPPETS));
}

export const springs = (puppet) => puppet.setDynamics({ spring: 0.6, squash: 0.5 });

export function ourCrowd({ count = PUPPETS, modelOf = () => MODEL, does = [twoTracks], stage = createStage() } = {}) {
  for (const p of range(count)) {
    const puppet = stage.add(modelOf(p));
    for (const deed of does) deed(puppet, p);
  }
  return stage;
}

/** Makes a stage as a page does whose CSP forbids WebAssembly. */
export function withoutWebAssembly(make) {
  const { Module } = WebAssembly;
  WebAssembly.Module = undefined;
  try {
    const stage = make();
    stage.advance(0);
    return stage;
  } finally {
    WebAssembly.Module = Module;
  }
}

/** The same 32 rotations from the same keys. It gets no pivots, so it has four transforms fewer to pose. */
export function threeCrowd() {
  const clips = CLIPS.map(({ channels, frameCount, fps }) => {
    const times = range(frameCount).map((frame) => frame / fps);
    const tracks = channels
      .filter(({ rotation }) => rotation)
      .map(({ rotation }, i) => new QuaternionKeyframeTrack(`${JOINTS[i + 1].name}.quaternion`, times, rotation));
    return new AnimationClip('wriggle', -1, tracks);
  });
  const crowd = range(PUPPETS).map((p) => {
    const bones = JOINTS.map(({ name }) => Object.assign(new Bone(), { name }));
    for (const [i, { parent }] of treeOf(JOINTS).entries()) bones[parent]?.add(bones[i].translateX(20));
    bones[0].updateMatrixWorld();
    const mixer = new AnimationMixer(bones[0]);
    for (const [c, clip] of clips.entries()) mixer.clipAction(clip).setEffectiveWeight(0.5).play().time = startOf(p, c);
    return { root: bones[0], mixer, skeleton: new Skeleton(bones) };
  });
  return {
    advance(seconds) {
      for (const { root, mixer, skeleton } of crowd) {
        mixer.update(seconds);
        root.updateMatrixWorld();
        skeleton.update();
      }
    },
  };
}
