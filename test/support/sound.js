import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { checkTree } from '../../src/checks.ts';

export function fingerprint(value) {
  const hash = createHash('sha1');
  const json = JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? void hash.update(part) : part));
  return hash.update(json).digest('hex');
}

/** A skeleton that is a tree, finite vertices, and weights that sum to one. */
export function expectSound(puppet) {
  const { skeleton, parts } = puppet.model;
  expect(checkTree('joints', puppet.joints())).toEqual([...puppet.joints().keys()]);
  expect(new Set(skeleton.map(({ name }) => name)).size).toBe(skeleton.length);
  expect(parts.length).toBeGreaterThan(0);
  expect(puppet.mesh().positions.every(Number.isFinite)).toBe(true);
  for (const { joints, normals, uvs, weights: w } of parts) {
    expect(normals.every(Number.isFinite) && uvs.every(Number.isFinite)).toBe(true);
    expect(joints.every((joint) => joint < skeleton.length)).toBe(true);
    expect(
      w.every(
        (weight, i) => weight >= 0 && (i % 4 > 0 || Math.abs(weight + w[i + 1] + w[i + 2] + w[i + 3] - 1) < 1e-5),
      ),
    ).toBe(true);
  }
}

/** Whether every edge has a triangle on each side, running opposite ways. */
export function isClosed({ indices }) {
  const edges = new Set(Array.from(indices, (from, i) => `${from} ${indices[i - (i % 3) + ((i + 1) % 3)]}`));
  return edges.size === indices.length && [...edges].every((edge) => edges.has(edge.split(' ').reverse().join(' ')));
}

/** How many pieces a mesh falls into. */
export function piecesOf({ positions, indices }) {
  const leaders = Array.from({ length: positions.length / 3 }, (_, i) => i);
  const leaderOf = (vertex) => {
    let leader = vertex;
    while (leaders[leader] !== leader) leader = leaders[leader];
    leaders[vertex] = leader;
    return leader;
  };
  for (let i = 0; i < indices.length; i++) leaders[leaderOf(indices[i])] = leaderOf(indices[i - (i % 3)]);
  return new Set(Array.from(indices, leaderOf)).size;
}

/** A knife square across a bone as it is posed now, reaching so far to each side. */
export function knifeAcross(puppet, bone, share = 0.5, reach = 45) {
  const joints = puppet.joints();
  const {
    parent,
    position: [bx, by],
  } = joints.find(({ name }) => name === bone);
  const [ax, ay] = joints.find(({ name }) => name === parent).position;
  const unit = reach / (Math.hypot(bx - ax, by - ay) || 1);
  return [-1, 1].map((side) => [
    ax + share * (bx - ax) + side * unit * (by - ay),
    ay + share * (by - ay) - side * unit * (bx - ax),
  ]);
}
