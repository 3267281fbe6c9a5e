import type { Box } from '../../components/values/space.ts';

/** Room around the mesh, as a share of its diagonal, so that a texture's filter never reads past its edge. */
const MARGIN = 0.01;

/** The box of a part's paint, and the uvs that project it onto the mesh from the front. */
export function projectFromFront(positions: Float32Array): { box: Box; uvs: Float32Array } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    left = Math.min(left, positions[at]);
    right = Math.max(right, positions[at]);
    top = Math.min(top, positions[at + 1]);
    bottom = Math.max(bottom, positions[at + 1]);
  }
  const margin = MARGIN * Math.hypot(right - left, bottom - top) || 1;
  const box = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  const uvs = new Float32Array((2 * positions.length) / 3);
  for (let i = 0; i < uvs.length / 2; i++) {
    uvs[2 * i] = (positions[3 * i] - box.left) / (box.right - box.left);
    uvs[2 * i + 1] = (positions[3 * i + 1] - box.top) / (box.bottom - box.top);
  }
  return { box, uvs };
}
