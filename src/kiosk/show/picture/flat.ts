import { CanvasSource, Mesh, MeshGeometry, Texture } from 'pixi.js';
import { at, type Pen, sheet } from '../../../../assets/parade/paper.ts';
import type { Box } from '../../../../components/values/space.ts';

/** A large piece of scenery, painted once. */
export interface Flat {
  readonly mesh: Mesh;
  /** `sharpness` is in pixels for each unit. */
  paint(box: Box, sharpness: number, paint: (pen: Pen) => void): void;
  dispose(): void;
}

/** Any GPU takes a texture of this size, and more would not be seen. */
const MOST_PIXELS = 4096;

export function createFlat(): Flat {
  // A batch's shader chooses among many textures, which is slow over much of the screen without a GPU.
  const geometry = new MeshGeometry({});
  geometry.batchMode = 'no-batch';
  const source = new CanvasSource({ resource: sheet(1, 1).canvas, autoGarbageCollect: false });
  const texture = new Texture({ source });
  const mesh = new Mesh({ geometry, texture });
  return {
    mesh,
    paint({ left, top, right, bottom }, sharpness, paint) {
      const [width, height] = [right - left, bottom - top];
      const scale = Math.min(sharpness, (MOST_PIXELS - 1) / Math.max(width, height));
      source.resize(Math.ceil(scale * width), Math.ceil(scale * height));
      const pen = source.resource.getContext('2d') as Pen;
      pen.reset();
      at(pen, -scale * left, -scale * top, scale, () => paint(pen));
      source.update();
      mesh.position.set(left, top);
      mesh.scale.set(width, height);
    },
    dispose() {
      mesh.destroy();
      geometry.destroy();
      texture.destroy(true);
    },
  };
}
