import type { Model, Part } from '../../../components/values/model.ts';
import type { Quat } from '../../../components/values/space.ts';
import { boneNamed, bonesOf } from '../../../systems/kinematics/bones.ts';
import { buildSkeleton, placedJoints } from '../../../systems/kinematics/build-skeleton.ts';
import { clockwise, invert, multiply, NO_TURN, rotate } from '../../../systems/kinematics/quaternion.ts';
import { DEGREE, leastBy } from '../../../systems/kinematics/scalar.ts';
import { add, flat, subtract } from '../../../systems/kinematics/vector.ts';
import { MOST_JOINTS } from '../../checks.ts';
import { AniMeshError } from '../../errors.ts';
import { assemble } from '../assemble.ts';
import { sizeOfModel } from '../cut/cut.ts';
import { depthIn } from '../mesh/regions.ts';
import { outlineOf } from '../mesh/surface.ts';
import { type Graft, type Seam, seamOf, weld } from '../mesh/weld.ts';
import { offsetsFrom, wholeOffsets } from '../offsets.ts';
import { isFlatTurn, place } from '../place.ts';
import type { Posed } from '../posed.ts';
import type { Shape } from '../shape.ts';
import { hang } from './hang.ts';

/** A weld makes one smooth body. Where the meshes don't allow one, the part goes in front. */
export type MergeLayer = 'weld' | 'front' | 'behind';

export interface Party {
  readonly shape: Shape;
  readonly posed: Pick<Posed, 'joints' | 'turns'>;
  /** The joint by which it is merged. */
  readonly joint: number;
}

export interface Merged extends Shape {
  /** For each of the part's old bones, its new name. */
  readonly names: readonly string[];
  /** Takes the part's turns into the host's axes. */
  readonly axes: Quat;
  /** How the part's rest pose was turned. */
  readonly restTurn: Quat;
}

/** A part that lies along the host is welded while it is held away by one of these, and an offset brings it back. */
const HELD_AWAY = [0, 30, -30, 60, -60, 90, -90].map((degrees) => degrees * DEGREE);

/** A seam's width in radii. Beyond the widest, the part would be glued along its side, and goes in front instead. */
const SEAM = { neat: 3.2, widest: 8 };

/** Nothing turns: the part is seen as it was, and from now on also turns with the host's bone. */
export function merge(host: Party, guest: Party, bridge: boolean, layering: MergeLayer): Merged {
  const [ours, theirs] = [host, guest].map(({ shape }) => bonesOf(shape.model.skeleton));
  if (ours.length + theirs.length > MOST_JOINTS)
    throw new AniMeshError('too-large', `Together they would have more than ${MOST_JOINTS} joints`);
  const [ourOffsets, theirOffsets] = [wholeOffsets(host.shape), wholeOffsets(guest.shape)];
  const axes = invert(host.posed.turns[host.joint]);
  const intoRest = multiply(invert(ourOffsets[host.joint]), axes);
  const span = subtract(guest.posed.joints[guest.joint], host.posed.joints[host.joint]);
  const to = bridge ? add(ours[host.joint].position, rotate(intoRest, span)) : ours[host.joint].position;
  const seen = multiply(intoRest, theirOffsets[guest.joint || theirs[0].children[0]]);
  const placedBy = (turn: Quat) => place(guest.shape.model, { from: theirs[guest.joint].position, to, turn });

  const reach = [guest.joint, theirs[guest.joint].children[0] ?? theirs[guest.joint].parent].map(
    (joint) => theirs[joint].radius,
  );
  const size = Math.max(sizeOfModel(host.shape.model), sizeOfModel(guest.shape.model));
  const graft = { at: flat(to), radius: Math.max(0.008 * size, (reach[0] + reach[1]) / 2) };
  const plan =
    layering === 'weld' && isFlatTurn(seen) ? planWeld(host.shape.model, placedBy, seen, graft, size) : undefined;
  const restTurn = plan?.turn ?? (isFlatTurn(seen) ? seen : NO_TURN);
  const part = plan?.model ?? placedBy(restTurn);

  const taken = new Set(host.shape.model.skeleton.map(({ name }) => name));
  const { joints, names } = hang(placedJoints(part.skeleton), theirs, guest.joint, ours[host.joint], bridge, taken);
  const hostJoints = placedJoints(host.shape.model.skeleton).map((joint, i) =>
    i === host.joint ? { ...joint, rigid: false } : joint,
  );
  const skeleton = buildSkeleton([...hostJoints, ...joints]);
  const whole = assemble(
    skeleton,
    { model: host.shape.model, heirs: ours.map(({ name }) => name) },
    { model: part, heirs: names },
  );

  const bones = bonesOf(skeleton);
  const turns = bones.map((_, bone) => ourOffsets[bone] ?? ourOffsets[host.joint]);
  for (let bone = 1; bone < theirs.length; bone++)
    turns[boneNamed(bones, names[bone])] = multiply(multiply(axes, theirOffsets[bone]), invert(restTurn));
  const parts = joinParts(whole.parts, host.shape.model.parts.length, plan, graft, size, layering);
  return { model: { ...whole, parts }, offsets: offsetsFrom(bones, turns), names, axes, restTurn };
}

interface WeldPlan {
  readonly turn: Quat;
  readonly model: Model;
  readonly seam: Seam;
  /** Which of the host's parts, and which of the guest's. */
  readonly pair: readonly [number, number];
}

function planWeld(
  host: Model,
  placedBy: (turn: Quat) => Model,
  seen: Quat,
  graft: Graft,
  size: number,
): WeldPlan | undefined {
  const partAt = ({ parts }: Model) =>
    leastBy(
      [...parts.keys()].filter((i) => parts[i].rim > 0),
      (i) => -depthIn(outlineOf(parts[i]), graft.at),
    );
  const ours = partAt(host);
  const plans: WeldPlan[] = [];
  for (const angle of HELD_AWAY) {
    const turn = multiply(clockwise(angle), seen);
    const model = placedBy(turn);
    const theirs = partAt(model);
    if (ours === undefined || theirs === undefined) return undefined;
    const seam = seamOf(outlineOf(host.parts[ours]), outlineOf(model.parts[theirs]), graft, size);
    const plan = seam && { turn, model, seam, pair: [ours, theirs] as const };
    if (plan && plan.seam.width <= SEAM.neat) return plan;
    if (plan && plan.seam.width <= SEAM.widest) plans.push(plan);
  }
  // Holding it away pinches the graft, so a small angle is worth a slightly wider seam.
  return leastBy(plans, ({ seam }) => seam.width + 0.25 * plans.findIndex((plan) => plan.seam === seam));
}

function joinParts(
  parts: readonly Part[],
  hostCount: number,
  plan: WeldPlan | undefined,
  graft: Graft,
  size: number,
  layering: MergeLayer,
): Part[] {
  const [ours, theirs] = [parts.slice(0, hostCount), parts.slice(hostCount)];
  const moved = (by: number) => theirs.map((part) => ({ ...part, depth: part.depth + by }));
  const welded = plan && weld(ours[plan.pair[0]], theirs[plan.pair[1]], plan.seam, graft, size);
  if (plan && welded)
    return [
      ...ours.with(plan.pair[0], welded),
      ...moved(welded.depth - theirs[plan.pair[1]].depth).toSpliced(plan.pair[1], 1),
    ];
  const [host, guest] = [ours, theirs].map((list) => list.map(({ depth }) => depth));
  return [
    ...ours,
    ...moved(
      layering === 'behind' ? Math.max(...host) + 1 - Math.min(...guest) : Math.min(...host) - 1 - Math.max(...guest),
    ),
  ];
}
