// Transitions by inertialization (Bollo, "High Performance Animation Transitions in Gears of War", 2018). Only the new
// state plays. The gap from it to what was shown, and the speed of that gap, die away. So a transition starts from any
// pose with no jump in place or speed, also from the middle of another. We let them die along cubics, not a quintic.
import type { LayerLayout, MachineLayer } from '../../components/values/machine.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import { TICKS_PER_SECOND } from '../../components/world.ts';
import { copyFloats, dotAt, multiplyInto, quaternionDot } from '../kinematics/packed.ts';
import { clamp, smoothstep } from '../kinematics/scalar.ts';
import { FADE_SECONDS, isFading } from './transitions.ts';

/** However long the transition, a limb coasts for no longer, or a fast one would swing right round. */
const COAST_SECONDS = 0.2;

/** The cosine of half of 25°. No blend of gaits turns a bone so far in one tick, unless it has tipped over. */
const LEAP = 0.976;

/** a − b. The output may be an input. */
function subtractPoses(
  out: Float32Array,
  a: Float32Array,
  b: Float32Array,
  layout: LayerLayout,
  scratch: Float32Array,
) {
  let at = 0;
  for (let slot = 0; slot < layout.turned.length; slot++, at += TURN_STRIDE) {
    copyFloats(scratch, 0, b, at, 4);
    scratch[3] = -scratch[3];
    multiplyInto(scratch, 0, a, at, scratch, 0);
    const sine = Math.sqrt(dotAt(scratch, 0, scratch, 0));
    const angle = 2 * Math.atan2(sine, Math.abs(scratch[3])) * (scratch[3] < 0 ? -1 : 1);
    for (let k = 0; k < 3; k++) out[at + k] = sine > 0 ? (scratch[k] * angle) / sine : 0;
    out[at + 3] = 0;
    out[at + 4] = a[at + 4] - b[at + 4];
  }
  for (; at < layout.size; at++) out[at] = a[at] - b[at];
}

/** Where the state has no pose for a joint, that keeps the one it had while its presence fades. */
export function holdWhatIsLeft({ layout, poses: { wanted, held }, state }: MachineLayer): void {
  let at = 0;
  for (let slot = 0; slot < layout.turned.length; slot++, at += TURN_STRIDE)
    if (wanted[at + 4] === 0) copyFloats(wanted, at, held, at, 4);
  for (let slot = 0; slot < layout.shifted.length; slot++, at += SHIFT_STRIDE)
    if (wanted[at + 3] === 0) copyFloats(wanted, at, held, at, 3);
  if (!state.tree) copyFloats(wanted, at, held, at, layout.size - at);
}

/** `wanted` is the new state's pose at the time of the last tick. It is kept in `drift` for `measureDrift`. */
export function measureGap(layer: MachineLayer, scratch: Float32Array): void {
  const { wanted, shown, held, gap, drift } = layer.poses;
  held.set(shown);
  holdWhatIsLeft(layer);
  subtractPoses(gap, shown, wanted, layer.layout, scratch);
  forgetUnseen(gap, shown, layer.layout);
  drift.set(wanted);
}

/** A joint that was not shown has no pose to differ from, and only its presence counts. */
function forgetUnseen(difference: Float32Array, shown: Float32Array, layout: LayerLayout): void {
  let isSeen = false;
  let at = 0;
  for (let slot = 0; slot < layout.turned.length + layout.shifted.length; slot++) {
    const presence = at + (slot < layout.turned.length ? TURN_STRIDE : SHIFT_STRIDE) - 1;
    if (shown[presence] > 0) isSeen = true;
    else difference.fill(0, at, presence);
    at = presence + 1;
  }
  if (!isSeen) difference.fill(0, at);
}

/** `wanted` is now a tick further on. */
export function measureDrift(layer: MachineLayer, scratch: Float32Array): void {
  const { wanted, shown, change, drift } = layer.poses;
  measureChange(layer, scratch);
  subtractPoses(drift, wanted, drift, layer.layout, scratch);
  for (let at = 0; at < drift.length; at++) drift[at] = change[at] - drift[at];
  forgetUnseen(drift, shown, layer.layout);
}

/** How much of the gap is left. */
export const gapLeft = (layer: MachineLayer): number =>
  isFading(layer) ? 1 - smoothstep(0, layer.progress.fade, layer.progress.faded) : 0;

/** Adds what is left of the gap to the wanted pose. */
export function addGap(layer: MachineLayer, scratch: Float32Array): void {
  if (!isFading(layer)) return;
  const { layout, progress } = layer;
  const { wanted, gap, drift } = layer.poses;
  const left = gapLeft(layer);
  const coasting = Math.max(0, 1 - progress.faded / Math.min(progress.fade, COAST_SECONDS));
  const ticks = progress.faded * TICKS_PER_SECOND * coasting * coasting;
  let at = 0;
  for (let slot = 0; slot < layout.turned.length; slot++, at += TURN_STRIDE) {
    for (let k = 0; k < 3; k++) scratch[k] = left * gap[at + k] + ticks * drift[at + k];
    const angle = Math.sqrt(dotAt(scratch, 0, scratch, 0));
    for (let k = 0; angle > 0 && k < 3; k++) scratch[k] *= Math.sin(angle / 2) / angle;
    scratch[3] = Math.cos(angle / 2);
    multiplyInto(wanted, at, scratch, 0, wanted, at);
    wanted[at + 4] = clamp(wanted[at + 4] + left * gap[at + 4] + ticks * drift[at + 4], 0, 1);
  }
  for (let k = at; k < layout.size; k++) wanted[k] += left * gap[k] + ticks * drift[k];
  for (let slot = 0; slot < layout.shifted.length; slot++, at += SHIFT_STRIDE)
    wanted[at + 3] = clamp(wanted[at + 3], 0, 1);
}

export function leaps({ layout, poses: { wanted, shown } }: MachineLayer): boolean {
  for (let at = 0; at < layout.turned.length * TURN_STRIDE; at += TURN_STRIDE)
    if (shown[at + 4] > 0 && Math.abs(quaternionDot(wanted, at, shown, at)) < LEAP) return true;
  return false;
}

/** An even blend of opposite turns tips from one side to the other. The layer then fades from where it was going. */
export function bridgeLeap(layer: MachineLayer, scratch: Float32Array): void {
  const { progress, poses } = layer;
  measureGap(layer, scratch);
  measureChange(layer, scratch);
  for (let at = 0; at < poses.gap.length; at++) poses.gap[at] += poses.change[at];
  poses.drift.fill(0);
  progress.travelGap *= gapLeft(layer);
  progress.interruptible ||= !isFading(layer);
  progress.fade = FADE_SECONDS;
  progress.faded = 0;
  addGap(layer, scratch);
}

/** The wanted pose becomes the shown one, a tick after the last. */
export function showWanted({ poses, progress }: MachineLayer): void {
  const { wanted, shown, change } = poses;
  poses.wanted = change;
  poses.shown = wanted;
  poses.change = shown;
  progress.measured = false;
}

/** Makes `change` a difference. Only a transition needs that, so until then it holds the pose that was shown before. */
export function measureChange({ layout, poses, progress }: MachineLayer, scratch: Float32Array): void {
  if (progress.measured) return;
  const { shown, change, single: before } = poses;
  before.set(change);
  subtractPoses(change, shown, before, layout, scratch);
  forgetUnseen(change, before, layout);
  progress.measured = true;
}
