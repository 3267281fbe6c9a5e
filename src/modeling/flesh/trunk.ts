// A belly, or a head with ears, is one round mass with short bones forking inside it. Swelling it bone by bone would
// make lumps, so it widens as one about its long axis, and what hangs from it rides outwards.
import type { Vec3 } from '../../../components/values/space.ts';
import type { Bone } from '../../../systems/kinematics/bones.ts';
import { diagonalOf } from '../../../systems/kinematics/polyline.ts';
import { mix, smoothstep, sum } from '../../../systems/kinematics/scalar.ts';
import { add, distance, dot, lerp, normalize, ORIGIN, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { wholeAround } from '../limb-around.ts';
import type { Push, Remoulding } from './remould.ts';

/** A trunk's joints span at most this many of its largest radius. Anything longer may curl, and has no one axis. */
const LONGEST_RADII = 6;
/** One bone of a trunk swells on its own if it is longer than this many radii. */
const STOUT_RADII = 1.6;
/** So does one that is thinner than this share of the trunk, such as an ear. */
const CORE_SHARE = 0.6;
/** The bulge around any other dies away over this many radii. */
const BULGE_RADII = 2.2;
/** Enough to find the long axis wherever there clearly is one. */
const ROUNDS = 16;

export interface Trunk {
  readonly bones: readonly number[];
  readonly centre: Vec3;
  /** A unit vector. */
  readonly axis: Vec3;
  readonly radius: number;
}

/** The trunk that swells when this bone does, if there is one. Its axis is found among `points`, the joints in any pose. */
export function trunkAround(
  bones: readonly Bone[],
  points: readonly Vec3[],
  bone: number,
  whole: boolean,
): Trunk | undefined {
  const members = wholeAround(bones, bone);
  const base = bones[members[0]].parent;
  const joints = [base, ...members];
  const radius = Math.max(...joints.map((joint) => bones[joint].radius));
  const forks = (bones[bone].role === 'body' ? joints : members).some((joint) => bones[joint].children.length > 1);
  if (!forks || diagonalOf(joints.map((joint) => bones[joint].position)) >= LONGEST_RADII * radius) return undefined;

  const line =
    bones[bone].role === 'body'
      ? longAxis(bones, points, joints)
      : { centre: points[base], axis: normalize(subtract(points[members[0]], points[base])) };
  if (whole) return { bones: members, radius, ...line };

  const { parent, position } = bones[bone];
  const own = Math.max(bones[parent].radius, bones[bone].radius);
  if (own < CORE_SHARE * radius || distance(bones[parent].position, position) > STOUT_RADII * own) return undefined;
  const along = dot(subtract(lerp(points[parent], points[bone], 0.5), line.centre), line.axis);
  return { bones: members, radius: own, axis: line.axis, centre: add(line.centre, scale(line.axis, along)) };
}

/** The principal axis of some joints, each weighed by the flesh around it. */
function longAxis(bones: readonly Bone[], points: readonly Vec3[], joints: readonly number[]) {
  const masses = joints.map((joint) => bones[joint].radius ** 2);
  const weighed = (term: (point: Vec3) => Vec3) =>
    joints.reduce((total, joint, i) => add(total, scale(term(points[joint]), masses[i])), ORIGIN);
  const centre = scale(
    weighed((point) => point),
    1 / sum(masses),
  );
  let axis = normalize([0.3, 1, 0.1]);
  for (let round = 0; round < ROUNDS; round++)
    axis = normalize(weighed((point) => scale(subtract(point, centre), dot(subtract(point, centre), axis))));
  return { centre, axis };
}

/** All along its axis, or if not `whole` in a bulge around its centre. */
export function widening(
  bones: readonly Bone[],
  { bones: members, centre, axis, radius }: Trunk,
  factor: number,
  whole: boolean,
): Remoulding {
  const shareAt = (point: Vec3) =>
    whole ? 1 : 1 - smoothstep(0, BULGE_RADII * radius, Math.abs(dot(subtract(point, centre), axis)));
  const push: Push = (point) => {
    const out = subtract(point, centre);
    return scale(subtract(out, scale(axis, dot(out, axis))), (factor - 1) * shareAt(point));
  };
  const inside = new Set(bones[members[0]].role === 'body' ? [0, ...members] : members);
  const shifts: Vec3[] = [];
  for (const [bone, { parent, position }] of bones.entries())
    shifts[bone] = inside.has(bone) ? push(position) : (shifts[parent] ?? ORIGIN);
  return {
    shifts,
    pushes: shifts.map((shift, bone) => (inside.has(bone) ? push : shift === ORIGIN ? undefined : () => shift)),
    // A shoulder's radius is that of its arm, which stays as it is.
    growths: bones.map(({ children, position }, bone) =>
      inside.has(bone) && !(children.length === 1 && !inside.has(children[0])) ? mix(1, factor, shareAt(position)) : 1,
    ),
  };
}
