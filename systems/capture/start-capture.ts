import type { Skeleton } from '../../components/values/skeleton.ts';
import type { Source, SourceDescription } from '../../components/values/source.ts';
import type { Steadying } from '../../components/values/steadying.ts';
import type { World } from '../../components/world.ts';
import { distance, length, ORIGIN, subtract } from '../kinematics/vector.ts';
import { FIRST_JITTER } from './filter.ts';
import { createPoseSolver } from './pose-solver.ts';

/** As a share of the skeleton's reach. A shorter bone has no heading to lose, and counts as this long. */
const SHORTEST = 0.02;
/** A bone that leaves a fork, and is shorter than this share of the next, is a shoulder or a hip. */
const GIRDLE = 0.75;
/** Until frames show otherwise. */
const FIRST_INTERVAL = 1 / 30;

/** Fills in a track's `Capture`, with nobody there yet. */
export function startCapture({ components: { Capture } }: World, track: number, source: Source, skeleton: Skeleton) {
  Capture.source[track] = source;
  Capture.frame[track] = null;
  Capture.followed[track] = 0;
  Capture.positions[track] = new Float32Array(3 * source.joints.length);
  Capture.steadying[track] = source.noisy ? createSteadying(source) : undefined;
  Capture.solver[track] = createPoseSolver(skeleton);
  Capture.solver[track].pose.presence.fill(0);
}

/** Makes a track go on from where another of the same source is. */
export function copyCapture({ components: { Capture } }: World, from: number, to: number): void {
  Capture.frame[to] = Capture.frame[from];
  Capture.followed[to] = Capture.followed[from];
  Capture.positions[to].set(Capture.positions[from]);
  Capture.steadying[to] = structuredClone(Capture.steadying[from]);
  Capture.solver[to] = structuredClone(Capture.solver[from]);
}

function createSteadying(source: SourceDescription): Steadying {
  const { joints } = source;
  const indexOf = new Map<string | null, number>(joints.map(({ name }, i) => [name, i]));
  const parents = joints.map(({ parent }) => indexOf.get(parent) ?? -1);
  const offsets = joints.map(({ position }, i) => subtract(position, joints[parents[i]]?.position ?? ORIGIN));
  const reach = Math.max(...joints.map(({ position }) => distance(position, joints[0].position))) || 1;
  const lengths = offsets.map((offset, i) => (i ? Math.max(length(offset), SHORTEST * reach) : reach));
  const exempt = staysEndOn(source, indexOf, parents, lengths);
  const floats = (each: number) => new Float32Array(each * joints.length);
  const flags = () => new Uint8Array(joints.length);
  const relaxed = new Float32Array(offsets.flat());
  return {
    parents: new Int32Array(parents),
    relaxed,
    lengths: new Float32Array(lengths),
    fadesEndOn: Uint8Array.from(lengths, (long, i) => Number(i > 0 && long > SHORTEST * reach && !exempt.has(i))),
    size: 1,
    interval: FIRST_INTERVAL,
    age: 0,
    stamp: 0,
    inView: flags(),
    endOn: flags(),
    doubted: flags(),
    followed: flags(),
    away: floats(1).fill(Infinity),
    wanted: floats(1),
    good: relaxed.slice(),
    steps: floats(3),
    smooth: relaxed.slice(),
    drift: floats(3),
    jitter: floats(2).fill(FIRST_JITTER),
    seen: floats(3),
    sizes: floats(1),
  };
}

/**
 * Fingers curl toward the camera on purpose. And a bone that fades takes the chain below it along, so those that
 * only carry a limb stay too: otherwise whoever turned sideways would lose both arms.
 */
function staysEndOn(
  { limbs = [] }: SourceDescription,
  indexOf: ReadonlyMap<string | null, number>,
  parents: readonly number[],
  lengths: readonly number[],
): Set<number> {
  const bonesAbove = (name: string) => {
    const bones: number[] = [];
    for (let bone = indexOf.get(name) ?? 0; bone > 0; bone = parents[bone]) bones.push(bone);
    return bones;
  };
  const stays = new Set(limbs.flatMap(({ chain, folds }) => bonesAbove(chain[folds ? 1 : 0])));
  const children = parents.map(() => 0);
  for (const parent of parents.slice(1)) children[parent]++;
  for (const [next, bone] of parents.entries())
    if (bone > 0 && children[parents[bone]] > 1 && lengths[bone] < GIRDLE * lengths[next]) stays.add(bone);
  return stays;
}
