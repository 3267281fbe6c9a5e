// Step 4: bone heat (Baran and Popović 2007). Each point is warmed by its own bone and cooled by the others, and the
// heat spreads over the mesh, never across a gap. We solve on the flat sheet, so that front and back agree, and we
// measure nearness from a bone's surface, so that a thin leg takes nothing from the belly beside it.
import type { Vec2 } from '../../../components/values/space.ts';
import type { Bone } from '../../../systems/kinematics/bones.ts';
import { leastBy, mix, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { diffusionSolver, type Laplacian, laplacianOf } from '../body/laplacian.ts';
import type { Sheet } from '../body/sheet.ts';
import type { Outline } from '../plane/outline.ts';
import { boxOf, gapToSegment, shareAlong } from '../plane/polyline.ts';
import { capsulesOf, capsulesWithin, ownersOf } from './owners.ts';

/** Four skeleton indices and four weights for each point of a sheet. */
export interface Skin {
  readonly joints: Uint16Array;
  readonly weights: Float32Array;
}

/** At 4, a joint's blend falls off over half the limb's radius: a smooth elbow that loses little volume. */
const HEAT = 4;
/** Less heat than this is dropped, so that a bone's reach has an end. */
const FAINT = 0.015;
/** Two limbs from one joint share no weight beyond this many of its radii. */
const SHARED_RADII = 1.7;

export function heatWeights(
  outline: Outline,
  sheet: Sheet,
  bones: readonly Bone[],
  laplacian: Laplacian = laplacianOf(sheet),
): Skin {
  const { points } = sheet;
  const { owners, reaches } = ownersOf(points, outline, capsulesWithin(outline, capsulesOf(bones)));
  if (owners.every((owner) => owner < 0)) return rigidWeights(sheet, bones);
  const leaks = laplacian.areas.map((area, i) =>
    owners[i] < 0 ? 0 : (HEAT * area) / Math.max(reaches[i] ** 2, area / 4),
  );
  const solve = diffusionSolver(laplacian, leaks);

  const limbs: number[] = [];
  for (const [b, { role, parent }] of bones.entries()) limbs[b] = role === 'body' ? 0 : limbs[parent] || b;
  const skin = emptySkin(points.length);
  const limbAt = Int32Array.from(owners, (owner) => limbs[owner] ?? 0);
  const baseOf = (limb: number) => bones[limb].parent;
  // Limbs that start at one joint, as the two halves of a potato do, share the flesh around it, or it would crease.
  const shared = points.map(([x, y], i) => {
    const base = bones[baseOf(limbAt[i])];
    return base
      ? 1 - smoothstep(base.radius, SHARED_RADII * base.radius, Math.hypot(x - base.position[0], y - base.position[1]))
      : 1;
  });
  for (const bone of new Set(owners)) {
    if (bone < 0) continue;
    const limb = limbs[bone];
    const heat = solve(sourcesOf(bone, owners, leaks));
    for (let i = 0; i < heat.length; i++) {
      if (heat[i] <= FAINT) continue;
      // Heat that goes round the crotch into another limb is dropped. Limb 0 is the body.
      const foreign = limb !== 0 && limbAt[i] !== 0 && limbAt[i] !== limb;
      const share = !foreign ? 1 : baseOf(limb) === baseOf(limbAt[i]) ? shared[i] : 0;
      if (share > 0) addInfluence(skin, i, bones[bone].driver, share * (heat[i] - FAINT));
    }
  }
  normalise(skin, (point) => bones[owners[point]]?.driver ?? 0);
  return skin;
}

function sourcesOf(bone: number, owners: Int32Array, leaks: Float64Array): Float64Array {
  const sources = new Float64Array(leaks.length);
  for (let i = 0; i < sources.length; i++) if (owners[i] === bone) sources[i] = leaks[i];
  return sources;
}

function normalise({ joints, weights }: Skin, fallback: (point: number) => number): void {
  for (let at = 0; at < weights.length; at += 4) {
    const total = weights[at] + weights[at + 1] + weights[at + 2] + weights[at + 3];
    if (total > 0) for (let k = at; k < at + 4; k++) weights[k] /= total;
    else [joints[at], weights[at]] = [fallback(at / 4), 1];
  }
}

/** All of a sheet on the bone nearest to its middle. */
export function rigidWeights({ points }: Sheet, bones: readonly Bone[]): Skin {
  const { left, top, right, bottom } = boxOf([points]);
  const middle: Vec2 = [(left + right) / 2, (top + bottom) / 2];
  const nearest = leastBy(
    capsulesOf(bones),
    ({ from, to, fromRadius, toRadius }) =>
      gapToSegment(middle, from, to) - mix(fromRadius, toRadius, shareAlong(middle, from, to)),
  );
  const skin = emptySkin(points.length);
  for (let i = 0; i < points.length; i++) addInfluence(skin, i, bones[nearest?.owner ?? 0].driver, 1);
  return skin;
}

const emptySkin = (points: number): Skin => ({
  joints: new Uint16Array(4 * points),
  weights: new Float32Array(4 * points),
});

/** Keeps a point's four heaviest influences. The bones of a rigid fork share a joint, which is listed once. */
function addInfluence({ joints, weights }: Skin, point: number, joint: number, weight: number): void {
  let lightest = 4 * point;
  for (let k = lightest; k < 4 * point + 4; k++) {
    if (weights[k] > 0 && joints[k] === joint) {
      weights[k] += weight;
      return;
    }
    if (weights[k] < weights[lightest]) lightest = k;
  }
  if (weight <= weights[lightest]) return;
  joints[lightest] = joint;
  weights[lightest] = weight;
}
