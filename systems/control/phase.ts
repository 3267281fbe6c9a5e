// The time of a state. Its leaves share one phase, and a round lasts as long as theirs do on average.
import type { InnerState, Leaf, Machine, MachineLayer, Piece } from '../../components/values/machine.ts';
import { TICK_SECONDS } from '../../components/world.ts';
import { clamp, mix } from '../kinematics/scalar.ts';

export const MOST_SPEED = 100;
/** Legs that go round faster than this only flicker, so past it the feet slide. */
const MOST_PACED_ROUNDS_A_SECOND = 5;
const MOST_PACE = 6;

const distanceOf = ({ trail }: Piece): number => trail[trail.length - 1];

/** Among motions that are paced by their travel, an idle keeps its own time, or it would twitch at the first step. */
const keepsOwnTime = (state: InnerState, leaf: Leaf, piece: Piece): boolean =>
  state.travelsAt !== undefined && !leaf.added && !leaf.next && distanceOf(piece) === 0;

/** Finds a leaf's `times`. */
export function timeLeaf({ state, progress }: MachineLayer, leaf: Leaf): void {
  if (!leaf.stride) return;
  const { piece, count, lead } = leaf.stride;
  const times = keepsOwnTime(state, leaf, piece) ? progress.seconds / piece.seconds : (progress.rounds + lead) / count;
  leaf.times = leaf.loops ? times : Math.min(1, times);
}

/** Lets one tick pass for the state's rounds and seconds. */
function advanceProgress({ state: { leaves, travelsAt, speeds }, progress }: MachineLayer, machine: Machine): void {
  let seconds = 0;
  let distance = 0;
  let travelling = 0;
  let travellingSeconds = 0;
  for (let i = 0; i < leaves.length; i++) {
    const { stride, weight, added } = leaves[i];
    if (!stride || weight === 0 || added) continue;
    const share = weight / stride.count;
    seconds += share * stride.piece.seconds;
    if (distanceOf(stride.piece) === 0) continue;
    distance += share * distanceOf(stride.piece);
    travelling += weight;
    travellingSeconds += share * stride.piece.seconds;
  }
  let roundsASecond = 1 / (seconds || 1);
  if (travelsAt && distance !== 0) {
    const paced = Math.abs((travelsAt.eased * machine.height) / distance);
    roundsASecond = Math.min(paced, MOST_PACED_ROUNDS_A_SECOND, (MOST_PACE * travelling) / travellingSeconds);
  }
  let speed = 1;
  for (let i = 0; i < speeds.length; i++) speed *= speeds[i].eased;
  const passed = TICK_SECONDS * clamp(speed, 0, MOST_SPEED);
  progress.rounds += passed * roundsASecond;
  progress.seconds += passed;
}

/** Adds or subtracts how far the leaves would have carried the root since the state was entered, at their present weights. */
function addTravel(layer: MachineLayer, sign: 1 | -1): void {
  const { leaves } = layer.state;
  let total = 0;
  for (let i = 0; i < leaves.length; i++) {
    const leaf = leaves[i];
    if (!leaf.stride || leaf.weight === 0) continue;
    const { trail } = leaf.stride.piece;
    const last = trail.length - 1;
    if (last === 0) continue;
    timeLeaf(layer, leaf);
    const whole = Math.floor(leaf.times);
    const frame = (leaf.times - whole) * last;
    total += leaf.weight * (whole * trail[last] + mix(trail[frame | 0], trail[(frame | 0) + 1], frame - (frame | 0)));
  }
  layer.progress.travel += sign * total;
}

/** Lets one tick pass for a weighed state, and notes its travel. */
export function advanceState(layer: MachineLayer, machine: Machine): void {
  const { state, progress } = layer;
  const round = Math.floor(progress.rounds);
  progress.travel = 0;
  addTravel(layer, -1);
  advanceProgress(layer, machine);
  addTravel(layer, 1);
  if (!state.walk || progress.rounds < round + 1) return;
  state.leaves[0].stride = state.leaves[0].next?.();
  state.leaves[0].frames = undefined;
}
