// A crowd's tick against three.js: sample two clips, blend them, pose the skeleton, and write the matrix palette.
import { AnimationClip, AnimationMixer, Bone, QuaternionKeyframeTrack, Skeleton } from 'three';
import { createStage, modelFromSkeleton } from '../../../src/index.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { unbranchedPaths } from '../../../systems/mapping/abstraction.ts';
import { wriggle } from '../../support/arbitraries.js';
import { treeOf } from '../../support/skeletons.js';
import { figure, millisecondsOf } from '../timing.js';

const PUPPETS = 200;
const [LIMBS, BONES_PER_LIMB] = [4, 8];
const ROUNDS = 40;
const TICKS_PER_ROUND = 15;

const JOINTS = [
  { name: 'root', parent: null, position: [0, 0, 0] },
  ...range(LIMBS).flatMap((limb) =>
    range(BONES_PER_LIMB).map((i) => ({
      name: `limb${limb}_${i}`,
      parent: i ? `limb${limb}_${i - 1}` : 'root',
      position: [20 * (i + 1) * Math.cos(1.5 * limb), 20 * (i + 1) * Math.sin(1.5 * limb), 0],
    })),
  ),
];
// biome-ignore format: a row for each clip
const CLIPS = [
  [[0, 0, 1], [1, 2, 3], [0, 1, 1]],
  [[1, 0, 2], [0, 1, -3], [2, 1, 1]],
].map((axes) => wriggle(JOINTS, axes));
const startOf = (puppet, clip) => (puppet * (clip + 1)) / PUPPETS;

function ourCrowd() {
  const stage = createStage();
  const model = modelFromSkeleton(JOINTS);
  const mapping = unbranchedPaths(treeOf(JOINTS)).map((path) => {
    const ends = [path[0], path.at(-1)].map((joint) => JOINTS[joint].name);
    return { from: ends, to: ends };
  });
  for (const p of range(PUPPETS)) {
    const puppet = stage.add(model);
    for (const [c, clip] of CLIPS.entries()) puppet.play(clip, { mapping, start: -startOf(p, c), weight: c ? 0.5 : 1 });
  }
  return () => stage.advance(1 / 60);
}

/** The same 32 rotations from the same keys. It gets no pivots, so it has four transforms fewer to pose. */
function threeCrowd() {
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
    for (const [c, clip] of clips.entries())
      mixer.clipAction(clip).setEffectiveWeight(0.5).play().time = startOf(p, c) % 1;
    return { root: bones[0], mixer, skeleton: new Skeleton(bones) };
  });
  return () => {
    for (const { root, mixer, skeleton } of crowd) {
      mixer.update(1 / 60);
      root.updateMatrixWorld();
      skeleton.update();
    }
  };
}

export function measure() {
  const ticks = [ourCrowd(), threeCrowd()];
  // The two take turns, so that whatever else the machine does slows both alike.
  const round = () => ticks.map((tick) => millisecondsOf(() => range(TICKS_PER_ROUND).forEach(tick)) / TICKS_PER_ROUND);
  range(8).forEach(round);
  const rounds = range(ROUNDS).map(round);
  return [
    figure(
      `${PUPPETS} puppets, ${LIMBS * BONES_PER_LIMB} bones, two tracks`,
      rounds.map(([ours]) => ours),
    ),
    figure(
      'the same in three.js',
      rounds.map(([, theirs]) => theirs),
    ),
    figure(
      "our time over three.js's",
      rounds.map(([ours, theirs]) => ours / theirs),
      '×',
    ),
  ];
}
