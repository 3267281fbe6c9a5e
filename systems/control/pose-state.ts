// A weighed state → the pose that it wants.
import type { Leaf, MachineLayer } from '../../components/values/machine.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import type { World } from '../../components/world.ts';
import { clamp } from '../kinematics/scalar.ts';
import { addLeaf, blendLeaves } from './blend-leaves.ts';
import { layOutPiece } from './lay-out-piece.ts';
import { timeLeaf } from './phase.ts';

/** Returns whether it was torn between turns that point nearly opposite ways. */
export function poseState({ scratch, simd }: World, layer: MachineLayer): boolean {
  const { leaves } = layer.state;
  const { wanted } = layer.poses;
  for (let i = 0; i < leaves.length; i++) if (leaves[i].weight !== 0) cueLeaf(layer, leaves[i]);
  const isTorn = simd?.blendLeaves(layer) ?? blendLeaves(layer, scratch);
  for (let i = 0; i < leaves.length; i++)
    if (leaves[i].added && leaves[i].weight !== 0) addLeaf(layer, leaves[i], scratch);
  const weight = clamp(layer.weight.eased, 0, 1);
  if (weight === 1) return isTorn;
  let at = 0;
  for (let slot = 0; slot < layer.layout.turned.length; slot++, at += TURN_STRIDE) wanted[at + 4] *= weight;
  for (let slot = 0; slot < layer.layout.shifted.length; slot++, at += SHIFT_STRIDE) wanted[at + 3] *= weight;
  return isTorn;
}

/** Finds a leaf's `frames`, and its `frame` among them. */
function cueLeaf(layer: MachineLayer, leaf: Leaf): void {
  const { source, layout } = layer;
  const { stride } = leaf;
  if (!stride) return;
  // A graph's piece runs into the next one, and not into itself.
  leaf.frames ??= layOutPiece(stride.piece, layout, leaf.loops && !leaf.next, leaf.added || source.additive === true);
  timeLeaf(layer, leaf);
  const { times } = leaf;
  leaf.frame = (stride.piece.trail.length - 1) * (leaf.loops ? times - Math.floor(times) : Math.max(0, times));
}
