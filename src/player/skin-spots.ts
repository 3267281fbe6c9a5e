// Places on the skin that no joint gives: the top of the head, and the sides of a body that has no limb to hold a thing.
import { leastBy } from '../../systems/kinematics/scalar.ts';
import type { Body } from '../motion/starters/kit/body.ts';

export interface SkinSpot {
  /** The bone that it turns with. */
  readonly bone: number;
  readonly part: number;
  readonly vertex: number;
}

/** In radii of the joint: how far to either side of the line, and how far along it, the skin is sought. */
const [ASIDE, ALONG] = [0.3, 2];

/** The outermost vertex from a joint along x (0) or y (1), the way of `sign`. It keeps to the line, so it passes between ears. */
function skinFrom(
  parts: readonly Float32Array[],
  body: Body,
  bone: number,
  axis: 0 | 1,
  sign: number,
): SkinSpot | undefined {
  const { position, radius } = body.bones[bone];
  let [best, furthest]: [SkinSpot | undefined, number] = [undefined, 0];
  parts.forEach((vertices, part) => {
    for (let at = 0; at < vertices.length; at += 3) {
      const along = sign * (vertices[at + axis] - position[axis]);
      const aside = Math.abs(vertices[at + 1 - axis] - position[1 - axis]);
      if (along > furthest && along < ALONG * radius && aside < ASIDE * radius)
        [best, furthest] = [{ bone, part, vertex: at / 3 }, along];
    }
  });
  return best;
}

/** `parts` are the vertices of the shaped rest pose, and `head` the bone that serves as one. */
export function crownOf(parts: readonly Float32Array[], body: Body, head: number): SkinSpot | undefined {
  const { bones, limbs } = body;
  // The head's last joint may lie in a beak. The skull is where it is thickest.
  const neck = limbs.find(({ role, path }) => role === 'head' && path.includes(head))?.path.slice(1);
  const skull = leastBy(neck?.slice(-3) ?? [head], (bone) => -bones[bone].radius) ?? head;
  return skinFrom(parts, body, skull, 1, -1);
}

/** `side` is 1 for its front and -1 for its back. */
export function flankOf(parts: readonly Float32Array[], body: Body, side: number): SkinSpot | undefined {
  const belly = leastBy(body.bones.keys(), (bone) => -body.bones[bone].radius) ?? 0;
  return skinFrom(parts, body, belly, 0, side * body.facing);
}
