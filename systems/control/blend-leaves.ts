// The leaves of a weighed state, each at its `frame`, → the layer's `wanted` pose.
import type { Leaf, MachineLayer } from '../../components/values/machine.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import { multiplyInto, quaternionDot, setNoTurn } from '../kinematics/packed.ts';
import { mixFrames, slerpInto } from '../kinematics/slerp.ts';

/** The cosine of half of 120°. */
const OPPOSED = 0.5;
/** An even blend of two turns that are half a turn apart has no direction, and keeps the first. */
const TINY = 1e-12;

function sampleLeaf({ layout: { size, turned } }: MachineLayer, leaf: Leaf, out: Float32Array, scratch: Float32Array) {
  const { frames, frame } = leaf;
  if (!frames) return;
  const a = size * (frame | 0);
  scratch[0] = frame - (frame | 0);
  mixFrames(out, 0, frames, a, Math.min(a + size, frames.length - size), turned.length * TURN_STRIDE, size, scratch);
}

/** All but the added ones. Returns whether it was torn between turns that point nearly opposite ways. */
export function blendLeaves(layer: MachineLayer, scratch: Float32Array): boolean {
  const { leaves } = layer.state;
  const { wanted, single } = layer.poses;
  wanted.set(layer.layout.blank);
  let isTorn = false;
  for (let i = 0; i < leaves.length; i++) {
    const leaf = leaves[i];
    if (leaf.added || leaf.weight === 0) continue;
    sampleLeaf(layer, leaf, leaf.weight === 1 ? wanted : single, scratch);
    if (leaf.weight !== 1 && blendLeaf(layer, leaf)) isTorn = true;
  }
  return isTorn;
}

/**
 * Turns are averaged as the directions that they point in. A slerp changes its way round where two are half a turn
 * apart, so a ball that rolls in one clip and hops in the other would pop in every round. Halving the angle of that
 * average gives the two quaternions' factors with no trigonometry.
 */
function blendLeaf({ layout, poses: { wanted, single } }: MachineLayer, { weight }: Leaf): boolean {
  let isTorn = false;
  let at = 0;
  for (let slot = 0; slot < layout.turned.length; slot++, at += TURN_STRIDE) {
    const own = weight * single[at + 4];
    if (own === 0) continue;
    const below = wanted[at + 4];
    wanted[at + 4] += own;
    const cosine = quaternionDot(wanted, at, single, at);
    isTorn ||= below > 0 && Math.abs(cosine) < OPPOSED;
    const reach = Math.sqrt((below - own) * (below - own) + 4 * cosine * cosine * below * own);
    const lighter = (2 * cosine * Math.min(below, own)) / (Math.abs(below - own) + reach + TINY);
    const unit = 1 / Math.sqrt(1 + lighter * (lighter + 2 * cosine));
    const ofWanted = own > below ? unit * lighter : unit;
    const ofSingle = own > below ? unit : unit * lighter;
    for (let k = at; k < at + 4; k++) wanted[k] = ofWanted * wanted[k] + ofSingle * single[k];
  }
  for (let slot = 0; slot < layout.shifted.length; slot++, at += SHIFT_STRIDE) {
    const own = weight * single[at + 3];
    if (own === 0) continue;
    const share = own / (wanted[at + 3] + own);
    wanted[at + 3] += own;
    for (let k = at; k < at + 3; k++) wanted[k] += share * (single[k] - wanted[k]);
  }
  for (; at < layout.size; at++) wanted[at] += weight * (single[at] - layout.blank[at]);
  return isTorn;
}

/** A joint that only the added motion moves goes from its rest. */
export function addLeaf(layer: MachineLayer, leaf: Leaf, scratch: Float32Array): void {
  const { layout } = layer;
  const { wanted, single } = layer.poses;
  const { weight } = leaf;
  sampleLeaf(layer, leaf, single, scratch);
  const presence = Math.min(1, Math.abs(weight));
  let at = 0;
  for (let slot = 0; slot < layout.turned.length; slot++, at += TURN_STRIDE) {
    const own = single[at + 4];
    if (own === 0) continue;
    const whole = Math.max(wanted[at + 4], presence * own);
    setNoTurn(scratch, 0);
    slerpInto(scratch, 0, scratch, 0, single, at, (weight * own) / whole);
    multiplyInto(wanted, at, scratch, 0, wanted, at);
    wanted[at + 4] = whole;
  }
  for (let slot = 0; slot < layout.shifted.length; slot++, at += SHIFT_STRIDE) {
    const own = single[at + 3];
    if (own === 0) continue;
    const whole = Math.max(wanted[at + 3], presence * own);
    for (let k = at; k < at + 3; k++) wanted[k] += (single[k] * weight * own) / whole;
    wanted[at + 3] = whole;
  }
  for (; at < layout.size; at++) wanted[at] += weight * (single[at] - layout.blank[at]);
}
