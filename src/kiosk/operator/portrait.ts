// A creature at rest, drawn without the GPU. Unlike the studio's likenesses it shows the whole paint, since a rude
// word may be in thin pencil.
import type { Model, Part } from '../../../components/values/model.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { boxOfVertices } from '../../../systems/kinematics/box.ts';
import { range } from '../../../systems/kinematics/scalar.ts';
import { INK_COLOUR, paintPixels } from '../../../systems/render/paint-pixels.ts';
import { cssColour } from '../../wording.ts';

/** Shares of the picture. */
const [LINE, MARGIN] = [0.012, 0.05];

/** Fills a square canvas. */
export function drawPortrait(canvas: HTMLCanvasElement, models: readonly Model[]): void {
  const { width } = canvas;
  const [pen, layer] = [canvas.getContext('2d', { willReadFrequently: true }), new OffscreenCanvas(width, width)];
  const layerPen = layer.getContext('2d', { willReadFrequently: true });
  const parts = models.flatMap((model) => model.parts.toSorted((a, b) => b.depth - a.depth));
  if (!pen || !layerPen || parts.length === 0) return;
  const { left, top, right, bottom } = boxOfVertices(...parts.map(({ positions }) => positions));
  const zoom = (width * (1 - 2 * MARGIN)) / (Math.max(right - left, bottom - top) || 1);
  Object.assign(pen, { lineWidth: LINE * width, lineJoin: 'round', strokeStyle: cssColour(INK_COLOUR) });

  for (const part of parts) {
    const points = range(part.positions.length / 3).map(
      (i): Vec2 => [
        width / 2 + zoom * (part.positions[3 * i] - (left + right) / 2),
        width / 2 + zoom * (part.positions[3 * i + 1] - (top + bottom) / 2),
      ],
    );
    layerPen.putImageData(painted(part, points, width), 0, 0);
    pen.drawImage(layer, 0, 0);
    pen.beginPath();
    for (const point of points.slice(0, part.rim)) pen.lineTo(...point);
    pen.closePath();
    pen.stroke();
  }
}

function painted({ paint, indices, uvs, rim }: Part, points: readonly Vec2[], side: number): ImageData {
  const image = new ImageData(side, side);
  const { width, height, data } = paintPixels(paint, side);
  const texel = (share: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  // The first half of a drawing's triangles are its front.
  for (let corner = 0; corner < indices.length / (rim > 0 ? 2 : 1); corner += 3) {
    const [i, j, k] = indices.subarray(corner, corner + 3);
    const [[ax, ay], [bx, by], [cx, cy]] = [points[i], points[j], points[k]];
    const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    for (let y = Math.ceil(Math.min(ay, by, cy)); y <= Math.max(ay, by, cy); y++)
      for (let x = Math.ceil(Math.min(ax, bx, cx)); x <= Math.max(ax, bx, cx); x++) {
        const b = ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area;
        const c = ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area;
        const a = 1 - b - c;
        if (!(Math.min(a, b, c) > -1e-6)) continue;
        const u = a * uvs[2 * i] + b * uvs[2 * j] + c * uvs[2 * k];
        const v = a * uvs[2 * i + 1] + b * uvs[2 * j + 1] + c * uvs[2 * k + 1];
        const from = 4 * (texel(v, height) * width + texel(u, width));
        for (let channel = 0; channel < 4; channel++) image.data[4 * (y * side + x) + channel] = data[from + channel];
      }
  }
  return image;
}
