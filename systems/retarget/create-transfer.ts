import { mat3, mat4 } from 'gl-matrix';
import type { Binding, ChainBinding } from '../../components/values/binding.ts';
import type { Clip } from '../../components/values/clip.ts';
import {
  type ChainMemory,
  type Drive,
  type PhaseSpan,
  SCALE_STRIDE,
  SHIFT_STRIDE,
  type Transfer,
  TURN_STRIDE,
} from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { type Bone, boneNamed, bonesAlong, bonesOf } from '../kinematics/bones.ts';
import { invert, multiply, NO_TURN } from '../kinematics/quaternion.ts';
import { newMatrix, restMatrices, restRotations } from '../kinematics/rest-pose.ts';
import { parentsOf } from '../kinematics/source-pose.ts';
import { createTravelMemory } from './travel.ts';

/**
 * Lays a binding out for the tick: names become indices, and all working memory is made here.
 * `stretches` tells whether a source joint's translation ever changes. Twins also play a `clip`'s scales and morphs.
 */
export function createTransfer(
  binding: Binding,
  source: Skeleton,
  target: Skeleton,
  stretches: (joint: number) => boolean,
  clip?: Clip,
): Transfer {
  const turned: number[] = [];
  const slotOf = (joint: number): number => (turned.includes(joint) ? turned.indexOf(joint) : turned.push(joint) - 1);
  const bones = bonesOf(target);
  const drives = binding.chains.flatMap((chain, index) => drivesOf(chain, index, bones, slotOf));

  const twins = binding.twins.map((twin) => ({ joint: boneNamed(target, twin.target), source: twin.source }));
  const sourceOf = new Map(twins.map(({ joint, source: twin }) => [joint, twin]));
  const baseOf = (joint: number): number =>
    joint < 0 ? (binding.twinBase ?? -1) : (sourceOf.get(joint) ?? baseOf(target[joint].parent));
  const twinTurns = twins.map(({ joint, source: twin }) => ({
    slot: slotOf(joint),
    base: baseOf(target[joint].parent),
    source: twin,
  }));
  const stretching = twins.flatMap(({ joint }, i) => {
    // Whichever joint is the root now, it is the one that travels.
    const twin = joint === 0 ? 0 : boneNamed(source, binding.twins[i].formerly ?? target[joint].name);
    return twin >= 0 && stretches(twin) && !(joint === 0 && binding.travel) ? [{ joint, twin }] : [];
  });
  const [sourceRest, targetRest] = [restMatrices(source), restMatrices(target)];
  const sourceRotations = restRotations(source);
  // The puppet's rest is the source's neutral pose, so a bone stretches along itself as it lies in that pose.
  const neutralAxes = (joint: number): mat4 => {
    const turn = mat4.fromQuat(newMatrix(), multiply(binding.neutral[joint], invert(sourceRotations[joint])));
    return mat4.multiply(turn, turn, sourceRest[joint]);
  };
  const twinFrame = mat4.fromQuat(newMatrix(), binding.twinFrame ?? NO_TURN);
  const twinShifts = stretching.map(({ joint, twin }) => ({
    source: twin,
    axes: axesBetween(
      mat4.multiply(newMatrix(), twinFrame, twin > 0 ? neutralAxes(source[twin].parent) : newMatrix()),
      targetRest[target[joint].parent],
      binding.twinScale,
    ),
  }));

  const shifted = Int32Array.from([...stretching.map(({ joint }) => joint), ...(binding.travel ? [0] : [])]);
  // Of the joints that share a source joint, the first takes its scale, and hands it down.
  const scaling = twinTurns.filter(({ base, source: twin }) => base !== twin && clip?.channels[twin].scale);
  const scaled = Int32Array.from(scaling, ({ slot }) => turned[slot]);
  const morphed = twins.length > 0 ? (clip?.morphs ?? []).map(({ name }) => name) : [];
  const size =
    turned.length * TURN_STRIDE + shifted.length * SHIFT_STRIDE + scaled.length * SCALE_STRIDE + morphed.length;
  return {
    binding,
    source,
    parents: parentsOf(source),
    layout: { turned: Int32Array.from(turned), shifted, scaled, morphed, size },
    drives,
    spans: spansOf(binding, drives, size),
    twinTurns,
    twinShifts,
    twinScales: scaling.map(({ source: twin }) => twin),
    chains: binding.chains.map(createChainMemory),
    inverseNeutral: new Float32Array(binding.neutral.flatMap(invert)),
    worldRotations: new Float32Array(4 * source.length),
    worldPositions: new Float32Array(3 * source.length),
    worldTurns: new Float32Array(
      twins.length > 0 || binding.chains.some(({ reading }) => reading.kind === 'spatial') ? 4 * source.length : 0,
    ),
    facing: new Float32Array(NO_TURN),
    travel: createTravelMemory(binding.travel),
    scratch: new Float32Array(11),
    started: false,
  };
}

/** Each bone turns by its sample less its parent's. That holds whichever way the chain runs through the tree. */
function drivesOf(
  chain: ChainBinding,
  index: number,
  bones: readonly Bone[],
  slotOf: (joint: number) => number,
): Drive[] {
  const path = chain.target.map((name) => boneNamed(bones, name));
  const driven = path.length === 1 ? path : bonesAlong(path);
  return driven.map((bone, i) => {
    const above = driven.indexOf(bones[bone].parent);
    const from =
      above >= 0 ? { chain: index, sample: chain.samples[above] } : (chain.ridesOn ?? { chain: index, sample: 0 });
    return {
      slot: slotOf(bones[bone].driver),
      fromChain: from.chain,
      from: from.sample,
      chain: index,
      to: chain.samples[i],
    };
  });
}

/** Slots are numbered as the drives first reach them, so each chain's lie together. */
function spansOf({ chains }: Binding, drives: readonly Drive[], size: number): PhaseSpan[] {
  const phases: number[] = [];
  for (const { slot, chain } of drives) phases[slot] = chains[chain].phase ?? 0;
  // Twins and shifts come after the drives, and never lag.
  const starts = [...phases, 0]
    .map((phase, slot) => ({ from: slot * TURN_STRIDE, phase }))
    .filter(({ phase }, slot) => phase !== phases[slot - 1]);
  return starts.map((start, i) => ({ ...start, to: starts[i + 1]?.from ?? size }));
}

function createChainMemory({ source, frame, reverse, strength, bias, reading }: ChainBinding): ChainMemory {
  const noTurns = () => new Float32Array(source.flatMap(() => NO_TURN));
  return {
    frame: new Float32Array(frame),
    turns: noTurns(),
    steps: noTurns(),
    shapedSteps: noTurns(),
    baseStep: reverse ? 4 * (source.length - 1) : 4,
    strength,
    bias,
    spill: reading.kind === 'flat' ? reading.spill : 0,
    headings: new Float32Array(source.length),
    presence: new Float32Array(source.length).fill(1),
  };
}

/** As a row-major 3 × 3 matrix. */
export function axesBetween(from: mat4, to: mat4 = newMatrix(), scale = 1): Float32Array {
  const between = mat4.multiply(newMatrix(), mat4.invert(newMatrix(), to) ?? newMatrix(), from);
  const columns = mat3.fromMat4(mat3.create(), between);
  return Float32Array.from(mat3.transpose(columns, columns), (value) => value * scale);
}
