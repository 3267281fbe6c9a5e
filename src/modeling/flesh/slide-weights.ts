// When a joint moves within the flesh, the border between its bones' weights moves with it. Each bone has a claim on
// a point that grows with how far the point lies its way from the joint. A bone whose claim shrinks gives up that
// share of its weight to those whose claims grow. So a small move changes little, whatever the weights came from.
import type { Model, Part } from '../../../components/values/model.ts';
import type { Vec3 } from '../../../components/values/space.ts';
import { type Bone, bonesOf } from '../../../systems/kinematics/bones.ts';
import { leastBy, mean, smoothstep } from '../../../systems/kinematics/scalar.ts';
import {
  distance,
  distanceToSegment,
  dot,
  lerp,
  nearestShare,
  normalize,
  subtract,
  vectorAt,
} from '../../../systems/kinematics/vector.ts';
import { bindPosesUnlessStill, pointAtRest } from './bind-poses.ts';

/** Weights change in full within so many radii of the joint's way, and not at all beyond so many. */
const REACH = { full: 1.5, none: 3 };
/** A claim changes e-fold over this many radii. Much softer, and a trace of weight is left where the joint was. */
const SOFTNESS = 0.7;
/** The border goes at most this share of the way to the next joint, so that each bone keeps some flesh. */
const MOST_OF_A_BONE = 0.85;
/** Where a skeleton has no radii, a joint is taken to be this share of its bones' length across. */
const GUESSED_RADIUS = 0.25;
/** A smaller weight is not worth one of a vertex's four slots. */
const FAINT = 0.004;

/** The model's parts with weights that suit one of its joints at a new place. */
export function slideWeights(model: Model, joint: number, to: Vec3): readonly Part[] {
  const bones = bonesOf(model.skeleton);
  const { parent, children, position: from, driver } = bones[joint];
  const ends: Pick<Bone, 'driver' | 'position'>[] = children.map((child) => bones[child]);
  if (parent >= 0) ends.push({ driver, position: bones[parent].position });
  if (ends.length < 2) return model.parts;
  const radius =
    bones[joint].radius || GUESSED_RADIUS * mean(ends.map(({ position }) => distance(from, position))) || 1;
  const border = withinFlesh(
    from,
    ends.map(({ position }) => position),
    radius,
    to,
  );
  // A trace of weight that is left behind gets a longer lever, the further the joint goes.
  const reach = radius + distance(from, border) / 2;
  const ways = ends.map(({ position }) => normalize(subtract(position, from)));
  const claims = (point: Vec3, origin: Vec3) => {
    const scores = ways.map((way) => dot(subtract(point, origin), way) / (SOFTNESS * radius));
    const best = Math.max(...scores);
    const raw = scores.map((score) => Math.exp(score - best));
    const total = raw.reduce((a, b) => a + b);
    return raw.map((claim) => claim / total);
  };

  const bindPoses = bindPosesUnlessStill(model);
  return model.parts.map((old) => {
    const part = { ...old, joints: old.joints.slice(), weights: old.weights.slice() };
    for (let vertex = 0; 3 * vertex < part.positions.length; vertex++) {
      const point = bindPoses ? pointAtRest(old, vertex, bindPoses).point : vectorAt(part.positions, 3 * vertex);
      const near = 1 - smoothstep(REACH.full * reach, REACH.none * reach, distanceToSegment(point, from, border));
      if (near === 0) continue;
      const [before, after] = [claims(point, from), claims(point, border)];
      const gains = after.map((claim, i) => Math.max(0, claim - before[i]));
      const gained = gains.reduce((a, b) => a + b);
      if (gained === 0) continue;
      let freed = 0;
      for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
        const i = ends.findIndex((end) => end.driver === part.joints[slot]);
        const lost = i >= 0 && after[i] < before[i] ? near * part.weights[slot] * (1 - after[i] / before[i]) : 0;
        part.weights[slot] -= lost;
        freed += lost;
      }
      if (freed === 0) continue;
      for (const [i, gain] of gains.entries()) addWeight(part, vertex, ends[i].driver, (freed * gain) / gained);
      const own = part.weights.subarray(4 * vertex, 4 * vertex + 4);
      const total = own[0] + own[1] + own[2] + own[3];
      for (let k = 0; k < 4; k++) own[k] /= total;
    }
    return part;
  });
}

/** The nearest point to `to` that is within a radius of the bones from `from` to `ends`. */
function withinFlesh(from: Vec3, ends: readonly Vec3[], radius: number, to: Vec3): Vec3 {
  const onBones = ends.map((end) => lerp(from, end, Math.min(MOST_OF_A_BONE, nearestShare(to, from, end))));
  const nearest = leastBy(onBones, (point) => distance(point, to)) ?? from;
  return lerp(nearest, to, Math.min(1, radius / (distance(nearest, to) || 1)));
}

/** Keeps a vertex's four heaviest. */
function addWeight({ joints, weights }: Part, vertex: number, joint: number, weight: number): void {
  let lightest = 4 * vertex;
  for (let slot = lightest; slot < 4 * vertex + 4; slot++) {
    if (weights[slot] > 0 && joints[slot] === joint) {
      weights[slot] += weight;
      return;
    }
    if (weights[slot] < weights[lightest]) lightest = slot;
  }
  if (weight <= Math.max(FAINT, weights[lightest])) return;
  joints[lightest] = joint;
  weights[lightest] = weight;
}
