// What a new limb is, from where it grows. The Role tool corrects a wrong guess.
import type { Role } from '../../components/values/skeleton.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { boxOfVertices } from '../../systems/kinematics/box.ts';
import { flat } from '../../systems/kinematics/vector.ts';
import { type Limb, limbsOf } from '../../systems/mapping/limbs.ts';
import { gap } from '../sketch/plane/polyline.ts';
import type { Posed } from './posed.ts';
import type { Shape } from './shape.ts';

/** Of the way from the neck to the farthest hip. Hips beyond it are the hind ones. */
const HIND = 0.75;
/** The rump is this near to a hind hip, as a share of the way to any other limb. The waist, further up, bears arms. */
const RUMP = 0.5;

/** One that points down and ends near the ground is a leg, the first on a rump is a tail, and any other is an arm. */
export function roleOfGrown(shape: Shape, posed: Posed, base: Vec2, tip: Vec2): Role {
  const { top, bottom } = boxOfVertices(...posed.vertices);
  if (tip[1] - base[1] > 0.7 * gap(base, tip) && tip[1] > bottom - 0.2 * (bottom - top)) return 'leg';
  return wantsTailAt(shape, posed, base) ? 'tail' : 'arm';
}

function wantsTailAt({ model }: Shape, { joints }: Posed, point: Vec2): boolean {
  const limbs = limbsOf(bonesOf(model.skeleton));
  const [arms, legs, heads, tails] = ['arm', 'leg', 'head', 'tail'].map((role) =>
    limbs.filter((limb) => limb.role === role),
  );
  // Someone who has drawn two legs and no arms is about to draw arms, however low.
  if (tails.length > 0 || (arms.length < 2 && (legs.length < 3 || heads.length === 0))) return false;
  const baseOf = ({ path }: Limb) => flat(joints[path[0]]);
  const fromNeck = (limb: Limb) => (heads.length > 0 ? gap(baseOf(limb), baseOf(heads[0])) : 0);
  const longest = Math.max(...legs.map(fromNeck));
  const isHind = (limb: Limb) => limb.role === 'leg' && fromNeck(limb) >= HIND * longest;
  const gapTo = (some: Limb[]) => Math.min(...some.map((limb) => gap(baseOf(limb), point)));
  return gapTo(limbs.filter(isHind)) < RUMP * gapTo([...arms, ...heads, ...legs].filter((limb) => !isHind(limb)));
}
