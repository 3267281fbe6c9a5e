import { SHIFT_STRIDE, type SourcePose, type Transfer, TURN_STRIDE } from '../../components/values/packed.ts';
import { dotInto } from '../kinematics/in-place.ts';
import { multiplyInto, setNoTurn, turnBetweenInto } from '../kinematics/packed.ts';
import { poseInWorld } from '../kinematics/source-pose.ts';
import { readChain, sampleTurn } from './chain-turns.ts';
import { readFacing, writeTravel } from './travel.ts';

/** Writes the track's pose for a source pose, at `out[o]`. Poses must come in order, each `seconds` after the last. */
export function transferPose(
  transfer: Transfer,
  pose: SourcePose,
  seconds: number,
  out: Float32Array,
  o: number,
): void {
  const {
    binding,
    source,
    parents,
    layout,
    worldRotations,
    worldTurns,
    scratch,
    chains,
    drives,
    twinTurns,
    twinShifts,
  } = transfer;
  poseInWorld(parents, pose, worldRotations, transfer.worldPositions);
  // There are none where every chain is read flat.
  for (let at = 0; at < worldTurns.length; at += 4)
    multiplyInto(worldTurns, at, worldRotations, at, transfer.inverseNeutral, at);
  readFacing(transfer);
  for (let chain = 0; chain < chains.length; chain++) readChain(transfer, chain, pose, seconds);

  for (let slot = 0; slot < layout.turned.length; slot++) setNoTurn(out, o + slot * TURN_STRIDE);
  // Cumulative turns are interpolated first and differenced afterwards. The other way round they would not add up.
  for (let i = 0; i < drives.length; i++) {
    const { slot, chain, to } = drives[i];
    const at = o + slot * TURN_STRIDE;
    sampleTurn(transfer, drives[i], 0);
    sampleTurn(transfer, drives[i], 4);
    turnBetweenInto(scratch, 0, scratch, 0, scratch, 4);
    multiplyInto(out, at, out, at, scratch, 0);
    out[at + 4] = chains[chain].presence[Math.max(1, Math.ceil(to))];
  }
  for (let i = 0; i < twinTurns.length; i++) {
    const { slot, base, source: joint } = twinTurns[i];
    const at = o + slot * TURN_STRIDE;
    if (base < 0) multiplyInto(out, at, out, at, worldTurns, 4 * joint);
    else turnBetweenInto(out, at, worldTurns, 4 * base, worldTurns, 4 * joint);
    // A severed bone also plays the joints that were above it.
    out[at + 4] = pose.presence[joint];
    for (let above = parents[joint]; above > base; above = parents[above])
      out[at + 4] = Math.max(out[at + 4], pose.presence[above]);
  }

  let at = o + layout.turned.length * TURN_STRIDE;
  for (let i = 0; i < twinShifts.length; i++) {
    const { source: joint, axes } = twinShifts[i];
    for (let axis = 0; axis < 3; axis++)
      scratch[axis] = pose.translations[3 * joint + axis] - source[joint].translation[axis];
    for (let axis = 0; axis < 3; axis++) dotInto(out, at + axis, axes, 3 * axis, scratch, 0);
    out[at + 3] = pose.presence[joint];
    at += SHIFT_STRIDE;
  }
  if (binding.travel) writeTravel(transfer, binding.travel, pose, seconds, out, at);
  transfer.started = true;
}
