// Limbs are ordered by the depth test, in a depth buffer that belongs to the host. So a view wipes its own box of that
// buffer before it draws and again after: nothing drawn earlier can hide it, and it hides nothing drawn later.
import { type Bounds, CLEAR, type Matrix, type WebGLRenderer } from 'pixi.js';

export function wipeDepth(renderer: WebGLRenderer, box: Bounds, toClip: Matrix): void {
  const { gl, renderTarget } = renderer;
  // Filters, caches and render textures have no depth buffer until they are asked for one, as a mask asks.
  if (!renderTarget.renderTarget.isRoot && !renderTarget.renderTarget.depth) renderTarget.ensureDepthStencil();
  const hostScissors = gl.isEnabled(gl.SCISSOR_TEST);
  if (!hostScissors) scissor(renderer, box, toClip);
  renderTarget.clear(undefined, CLEAR.DEPTH);
  if (!hostScissors) gl.disable(gl.SCISSOR_TEST);
}

function scissor({ gl, renderTarget: { renderTarget, viewport } }: WebGLRenderer, box: Bounds, toClip: Matrix): void {
  const { a, b, c, d, tx, ty } = toClip;
  const { minX, minY, maxX, maxY } = box;
  const { x, width, height } = viewport;
  const y = renderTarget.isRoot ? renderTarget.pixelHeight - height - viewport.y : viewport.y;
  const across = (a * (minX + maxX) + c * (minY + maxY)) / 2 + tx;
  const up = (b * (minX + maxX) + d * (minY + maxY)) / 2 + ty;
  const wide = (Math.abs(a) * (maxX - minX) + Math.abs(c) * (maxY - minY)) / 2;
  const high = (Math.abs(b) * (maxX - minX) + Math.abs(d) * (maxY - minY)) / 2;
  const left = Math.floor(pixelsTo(across - wide, width));
  const bottom = Math.floor(pixelsTo(up - high, height));
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(
    x + left,
    y + bottom,
    Math.ceil(pixelsTo(across + wide, width)) - left,
    Math.ceil(pixelsTo(up + high, height)) - bottom,
  );
}

const pixelsTo = (clip: number, side: number): number => Math.max(0, Math.min(side, (side * (clip + 1)) / 2));
