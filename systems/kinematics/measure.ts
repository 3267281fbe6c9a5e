// A measure of a source's pose. It walks only the joints that it needs, and allocates nothing.
import type { PoseMeasure } from '../../components/values/driver.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import { copyFloats, dotAt, normalizeAt, rotateInto, subtractInto } from './packed.ts';

/** Where `readMeasure` writes, in an array of at least `MEASURE_FLOATS`. */
export const [MEASURE_VALUE, MEASURE_PRESENCE] = [0, 1];
export const MEASURE_FLOATS = 11;
const [A, B, C] = [2, 5, 8];

function jointNamed(skeleton: Skeleton, name: string): number {
  for (let joint = 0; joint < skeleton.length; joint++)
    if (skeleton[joint].name === name && !skeleton[joint].pivot) return joint;
  return -1;
}

function above(skeleton: Skeleton, joint: number): number {
  const { parent } = skeleton[joint];
  return skeleton[parent]?.pivot ? skeleton[parent].parent : parent;
}

function firstBelow(skeleton: Skeleton, joint: number): number {
  for (let other = joint + 1; other < skeleton.length; other++)
    if (!skeleton[other].pivot && above(skeleton, other) === joint) return other;
  return -1;
}

/** An imported skeleton may be scaled at any joint. */
function placeInto(out: Float32Array, o: number, skeleton: Skeleton, pose: SourcePose, joint: number): void {
  copyFloats(out, o, pose.translations, 3 * joint, 3);
  for (let at = skeleton[joint].parent; at >= 0; at = skeleton[at].parent) {
    for (let k = 0; k < 3; k++) out[o + k] *= skeleton[at].scale[k];
    rotateInto(out, o, pose.rotations, 4 * at, out, o);
    if (at > 0) for (let k = 0; k < 3; k++) out[o + k] += pose.translations[3 * at + k];
  }
  if (joint === 0) out.fill(0, o, o + 3);
}

function between(out: Float32Array, skeleton: Skeleton, pose: SourcePose, a: number, b: number): number {
  placeInto(out, A, skeleton, pose, a);
  placeInto(out, B, skeleton, pose, b);
  subtractInto(out, A, out, A, out, B);
  return Math.sqrt(dotAt(out, A, out, A));
}

/** Writes the value, and how far the source knows it. Returns false if the skeleton has no such joints. */
export function readMeasure(out: Float32Array, measure: PoseMeasure, skeleton: Skeleton, pose: SourcePose): boolean {
  const { presence } = pose;
  if (measure.kind === 'distance') {
    const first = jointNamed(skeleton, measure.joints[0]);
    const second = jointNamed(skeleton, measure.joints[1]);
    if (first < 0 || second < 0) return false;
    let path = 0;
    // Parents come first, so the later of the two is never above the other.
    for (let a = first, b = second; a !== b; ) {
      const later = Math.max(a, b);
      b = Math.min(a, b);
      a = skeleton[later].parent;
      path += between(out, skeleton, pose, later, a);
    }
    out[MEASURE_VALUE] = between(out, skeleton, pose, first, second) / (path || 1);
    out[MEASURE_PRESENCE] = Math.min(presence[first], presence[second]);
    return true;
  }
  const joint = jointNamed(skeleton, measure.joint);
  const next = joint > 0 ? firstBelow(skeleton, joint) : -1;
  if (next < 0) return false;
  placeInto(out, A, skeleton, pose, above(skeleton, joint));
  placeInto(out, B, skeleton, pose, joint);
  placeInto(out, C, skeleton, pose, next);
  subtractInto(out, A, out, B, out, A);
  subtractInto(out, B, out, C, out, B);
  const hasLengths = normalizeAt(out, A) * normalizeAt(out, B) > 0;
  out[MEASURE_VALUE] = hasLengths ? Math.acos(Math.max(-1, Math.min(1, dotAt(out, A, out, B)))) : 0;
  out[MEASURE_PRESENCE] = Math.min(presence[joint], presence[next]);
  return true;
}
