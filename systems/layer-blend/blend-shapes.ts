// Scales and morph weights. Most puppets have neither, and never get here.
import { SQUASHED } from '../../components/morphing.ts';
import { type MorphSlot, SCALE_STRIDE, SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import type { World } from '../../components/world.ts';
import { copyFloats } from '../kinematics/packed.ts';

export function resetShapes({ components: { Rig, Joint, Pose, Morphing } }: World, puppet: number): void {
  const joints = Rig.joints[puppet];
  const count = Morphing.touched[puppet] === SQUASHED ? 1 : joints.length;
  for (let i = 0; i < count; i++) copyFloats(Pose.localScale, 3 * joints[i], Joint.restScale, 3 * joints[i], 3);
  if (Morphing.slots[puppet].length > 0) Morphing.weights[puppet].fill(0);
  Morphing.touched[puppet] = 0;
}

export function blendScales({ components }: World, puppet: number, track: number): void {
  const { Rig, Joint, Pose, Morphing, PerformanceTrack, Layer } = components;
  const layout = PerformanceTrack.layout[track];
  const pose = PerformanceTrack.pose[track];
  if (!layout || !pose) return;
  const weight = PerformanceTrack.share[track];
  let at = layout.turned.length * TURN_STRIDE + layout.shifted.length * SHIFT_STRIDE;
  for (let slot = 0; slot < layout.scaled.length; slot++, at += SCALE_STRIDE) {
    if (Layer.mask[track]?.[layout.turned.indexOf(layout.scaled[slot])] === 0) continue;
    const o = 3 * Rig.joints[puppet][layout.scaled[slot]];
    for (let k = 0; k < SCALE_STRIDE; k++) {
      const base = Layer.additive[track] ? Pose.localScale[o + k] : Joint.restScale[o + k];
      Pose.localScale[o + k] += (pose[at + k] * base - Pose.localScale[o + k]) * weight;
    }
  }
  Morphing.touched[puppet] = 1;
}

/** A mixed track hands on the scales of its unseen skeleton, as it does the turns. */
export function blendMixedScales({ components }: World, puppet: number, track: number): void {
  const { Rig, Joint, Pose, Morphing, PerformanceTrack, Mix } = components;
  const transfer = Mix.transfer[track];
  if (!transfer || !Morphing.touched[Mix.understudy[track]]) return;
  const weight = PerformanceTrack.share[track];
  for (const { slot, base, source } of transfer.twinTurns) {
    // A bone that the merge has reversed has another above it than the one whose scale it had.
    if (base >= source) continue;
    const from = 3 * Rig.joints[Mix.understudy[track]][source];
    const to = 3 * Rig.joints[puppet][transfer.layout.turned[slot]];
    for (let k = 0; k < SCALE_STRIDE; k++) {
      const wanted = (Joint.restScale[to + k] * Pose.localScale[from + k]) / Joint.restScale[from + k];
      Pose.localScale[to + k] += (wanted - Pose.localScale[to + k]) * weight;
    }
  }
  Morphing.touched[puppet] = 1;
}

/** Keys also reach a morph that has since been sculpted onto a newer limb, unless that brought its own track for it. */
function movesSlot({ components }: World, puppet: number, track: number, { name, joint }: MorphSlot): boolean {
  const { Rig, Mix, Keys, PerformanceTrack } = components;
  if (PerformanceTrack.layout[track]?.turned.includes(joint)) return true;
  if (!Keys.transfer[track]) return false;
  for (const other of Rig.tracks[puppet]) {
    const layout = PerformanceTrack.layout[other];
    if (layout?.turned.includes(joint) && (Mix.transfer[other] || layout.morphed.includes(name))) return false;
  }
  return true;
}

/**
 * A track moves the morphs of its clip's names on the joints that it turns, so two merged copies of a model each keep
 * their own face. `playing` is the track itself, or one of those that it mixes.
 */
export function blendMorphs(world: World, puppet: number, track: number, playing: number): void {
  const { Rig, Mix, Morphing, PerformanceTrack, Layer } = world.components;
  if (Mix.transfer[playing])
    for (const inner of Rig.tracks[Mix.understudy[playing]]) blendMorphs(world, puppet, track, inner);
  const layout = PerformanceTrack.layout[playing];
  const pose = PerformanceTrack.pose[playing];
  if (!layout || !pose) return;
  const slots = Morphing.slots[puppet];
  const weights = Morphing.weights[puppet];
  const inner = playing === track ? 1 : PerformanceTrack.share[playing];
  const weight = inner * PerformanceTrack.share[track];
  for (let slot = 0; slot < slots.length; slot++) {
    const channel = layout.morphed.indexOf(slots[slot].name);
    if (channel < 0 || !movesSlot(world, puppet, track, slots[slot])) continue;
    const below = Layer.additive[playing] ? 0 : weights[slot];
    weights[slot] += (pose[layout.size - layout.morphed.length + channel] - below) * weight;
  }
  Morphing.touched[puppet] = 1;
}
