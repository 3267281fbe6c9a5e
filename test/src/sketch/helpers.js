import { expect } from 'vitest';
import { bonesOf, subtree } from '../../../systems/kinematics/bones.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { cross, dot, length, subtract, vectorAt } from '../../../systems/kinematics/vector.ts';

export const circle = (x, y, radius, steps = 48) =>
  range(steps + 1).map((i) => {
    const angle = (2 * Math.PI * (i % steps)) / steps;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** A stroke from x, y, x, y, ... */
export const path = (...coordinates) => range(coordinates.length / 2).map((i) => coordinates.slice(2 * i, 2 * i + 2));

export const verticesOf = ({ positions }) => range(positions.length / 3).map((i) => vectorAt(positions, 3 * i));

const cornersOf = ({ indices }, vertices) =>
  range(indices.length / 3).map((t) => [0, 1, 2].map((k) => vertices[indices[3 * t + k]]));

/** Positive if the triangles face outwards. */
export const volumeOf = (part, vertices = verticesOf(part)) =>
  cornersOf(part, vertices).reduce((total, [a, b, c]) => {
    const [p, q, r] = [a, b, c].map((corner) => subtract(corner, vertices[0]));
    return total + dot(p, cross(q, r)) / 6;
  }, 0);

/** Whether the model hides a point of the page, seen from the front. */
export function covers({ parts }, [x, y]) {
  const side = (a, b) => (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);
  return parts.some((part) =>
    cornersOf(part, verticesOf(part)).some(([a, b, c]) => side(a, b) >= 0 && side(b, c) >= 0 && side(c, a) >= 0),
  );
}

/** The share of a vertex that follows a bone or any bone below it. */
export function shareBelow(bones, top, { joints, weights }, vertex) {
  const drivers = new Set(subtree(bones, top).map((b) => bones[b].driver));
  return range(4).reduce((total, k) => total + (drivers.has(joints[4 * vertex + k]) ? weights[4 * vertex + k] : 0), 0);
}

/** A part's vertices by linear-blend skinning, with one bone and all below it turned in the page. */
export function bent({ skeleton }, part, bone, radians) {
  const bones = bonesOf(skeleton);
  const [px, py] = bones[bones[bone].parent].position;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return verticesOf(part).map(([x, y, z], i) => {
    const share = shareBelow(bones, bone, part, i);
    const turned = [px + cos * (x - px) - sin * (y - py), py + sin * (x - px) + cos * (y - py)];
    return [x + share * (turned[0] - x), y + share * (turned[1] - y), z];
  });
}

/** The first bone of each limb with this role. */
export const limbsWith = (bones, role) =>
  range(bones.length).filter((b) => bones[b].role === role && bones[bones[b].parent]?.role === 'body');

/** How many limbs have each role. */
export const census = (bones) =>
  Object.fromEntries(['leg', 'arm', 'head', 'tail'].map((role) => [role, limbsWith(bones, role).length]));

/** All that holds for every model, whatever it was made from. */
export function expectSound({ skeleton, inverseBinds, parts }) {
  const bones = bonesOf(skeleton);
  expect(bones.length).toBeGreaterThan(1);
  expect(new Set(skeleton.map(({ name }) => name)).size).toBe(skeleton.length);
  expect(inverseBinds).toHaveLength(16 * skeleton.length);
  expect(inverseBinds.every(Number.isFinite)).toBe(true);
  expect(bones.every(({ radius }) => radius > 0)).toBe(true);
  expect(bones[0].role).toBe('body');
  expect(bones.slice(1).every(({ role, parent }) => [role, 'body'].includes(bones[parent].role))).toBe(true);
  expect(parts.length).toBeGreaterThan(0);

  for (const part of parts) {
    const { positions, normals, uvs, indices, joints, weights } = part;
    const vertices = verticesOf(part);
    expect(positions.every(Number.isFinite)).toBe(true);
    expect(uvs.every((value) => value >= 0 && value <= 1)).toBe(true);
    expect(vertices.every((_, i) => Math.abs(length(vectorAt(normals, 3 * i)) - 1) < 1e-5)).toBe(true);
    expect(joints.every((joint) => joint < skeleton.length) && weights.every((weight) => weight >= 0)).toBe(true);
    const total = (i) => weights.subarray(4 * i, 4 * i + 4).reduce((a, b) => a + b);
    expect(vertices.every((_, i) => Math.abs(total(i) - 1) < 1e-6)).toBe(true);

    // Closed and evenly wound: each edge is passed once each way.
    const edge = (corner) => [indices[corner], indices[corner % 3 === 2 ? corner - 2 : corner + 1]];
    const edges = new Set(range(indices.length).map((corner) => edge(corner).join()));
    expect(edges.size).toBe(indices.length);
    expect(range(indices.length).every((corner) => edges.has(edge(corner).reverse().join()))).toBe(true);
    expect(cornersOf(part, vertices).every(([a, b, c]) => length(cross(subtract(b, a), subtract(c, a))) > 0)).toBe(
      true,
    );
    expect(volumeOf(part)).toBeGreaterThan(0);
  }
}
