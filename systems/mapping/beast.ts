// The automatic mapping of a source on four legs or more. It is seen from its side, and like goes to like.
import type { Binding, ChainBinding } from '../../components/values/binding.ts';
import type { MappingOptions } from '../../components/values/puppet-state.ts';
import type { Vec3 } from '../../components/values/space.ts';
import type { Bone } from '../kinematics/bones.ts';
import { NO_TURN } from '../kinematics/quaternion.ts';
import { leastBy, mean } from '../kinematics/scalar.ts';
import { dot, normalize, subtract } from '../kinematics/vector.ts';
import { bindChain } from './bind-chain.ts';
import { withoutExtremity } from './corners.ts';
import type { Figure, SourceLimb } from './figure.ts';
import { readingOf, type Scene, withinGive } from './fit.ts';
import { facingOf, type Limb, limbsOf } from './limbs.ts';
import { type Motion, meanDirection, spreadOf } from './motion.ts';
import { layingAlongX } from './planes.ts';
import { travelOf } from './travel-of.ts';

const LEAST_LEGS = 4;
/** A leg reaches at least this share of its length down. */
const STANDS = 0.1;

/** Undefined unless the source stands on that many legs. Roles say which limbs those are. */
export function bindBeast(
  motion: Motion,
  bones: readonly Bone[],
  request: MappingOptions,
): Pick<Binding, 'chains' | 'travel'> | undefined {
  const { poses } = motion;
  const all = limbsOf(motion.bones);
  const drop = ({ path }: Limb) => mean(poses.map((pose) => pose[path[path.length - 1]][1] - pose[path[0]][1]));
  const legs = all.filter((limb) => limb.role === 'leg' && drop(limb) > STANDS * limb.length);
  const [head, tail] = (['head', 'tail'] as const).map((role) =>
    leastBy(
      all.filter((limb) => limb.role === role),
      ({ length }) => -length,
    ),
  );
  // Fingers that were taken for legs all hang from one joint.
  if (motion.seen || new Set(legs.map(({ path }) => path[0])).size < LEAST_LEGS || !(head || tail)) return undefined;

  const tipOf = (limb: Limb | undefined) => limb?.path[limb.path.length - 1] ?? 0;
  const [x, , z] = meanDirection(poses.map((pose) => normalize(subtract(pose[tipOf(head)], pose[tipOf(tail)]))));
  const [forward, across]: Vec3[] = [normalize([x, 0, z]), normalize([-z, 0, x])];
  const along = (limb: Limb, axis: Vec3) => mean(poses.map((pose) => dot(subtract(pose[limb.path[1]], pose[0]), axis)));
  const middle = mean(legs.map((leg) => along(leg, across)));
  const flanks = [true, false].map((near) =>
    legs.filter((leg) => along(leg, across) < middle === near).sort((a, b) => along(a, forward) - along(b, forward)),
  );
  if (flanks.some(({ length }) => length === 0)) return undefined;

  const sourceOf = ({ role, path }: Limb): SourceLimb => {
    const corners = role === 'leg' ? withoutExtremity(path, poses[0]) : path;
    return { role, path, corners, side: 1, activity: spreadOf(poses, path[0], path[path.length - 1]) };
  };
  const figure: Figure = { limbs: [...legs, ...all].map(sourceOf), upright: false, poses, hips: 0 };
  const limbs = limbsOf(bones);
  const facing = facingOf(limbs);
  const scene: Scene = { motion, figure, bones, limbs, walking: facing };
  const frame = x || z ? layingAlongX(facing * x, facing * z) : NO_TURN;

  /** Neighbours take opposite flanks. Two legs are the hind ones, and arms the front ones. */
  function playerOf(limb: Limb): Limb | undefined {
    const fellows = limbs.filter(({ role }) => role === limb.role);
    const fromBack = facing === 1 ? fellows.indexOf(limb) : fellows.length - 1 - fellows.indexOf(limb);
    const flank = flanks[fromBack % 2];
    const pair = Math.floor(fromBack / 2) / Math.max(1, Math.ceil(fellows.length / 2) - 1);
    if (limb.role === 'leg') return flank[Math.round(pair * (flank.length - 1))];
    if (limb.role === 'arm') return flank[flank.length - 1];
    // A creature with no legs would otherwise show nothing of a walk.
    const limbless = limbs.every(({ role }) => role !== 'leg' && role !== 'arm');
    return limbless ? flanks[limbs.indexOf(limb) % 2][0] : limb.role === 'head' ? head : tail;
  }
  const chains = limbs.flatMap((limb): ChainBinding[] => {
    const player = playerOf(limb);
    if (!player) return [];
    const source = sourceOf(player);
    const fitted = withinGive(scene, source, limb, readingOf(scene, source, frame));
    return [bindChain({ ...fitted, curl: request.curl ?? fitted.curl }, bones, limb.path)];
  });
  return { chains, travel: travelOf(scene, frame, request.travel ?? true) };
}
