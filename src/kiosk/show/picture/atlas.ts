// All props in one texture, so that they are drawn in few batches and the count of GL objects never changes.
import { CanvasSource, Rectangle, Texture, type TextureSource } from 'pixi.js';
import { at, grain, sheet } from '../../../../assets/parade/paper.ts';
import { PROPS, type Prop, type PropName } from '../../../../assets/parade/props.ts';

export interface Atlas {
  /** A sprite of one has its origin at the prop's own. */
  readonly textures: Readonly<Record<PropName, Texture>>;
  dispose(): void;
}

const [WIDTH, GUTTER] = [1400, 12];

/** `sharpness` is in pixels for each unit. */
export function createAtlas(sharpness: number): Atlas {
  let [x, y, shelf] = [GUTTER, GUTTER, 0];
  const cells = Object.entries<Prop>(PROPS)
    .map(([name, { box, paint }]) => {
      const [left, top, right, bottom] = box;
      return { name, paint, left, top, frame: new Rectangle(0, 0, right - left, bottom - top) };
    })
    .sort((a, b) => b.frame.height - a.frame.height);
  for (const { frame } of cells) {
    if (x + frame.width + GUTTER > WIDTH) [x, y, shelf] = [GUTTER, y + shelf + GUTTER, 0];
    Object.assign(frame, { x, y });
    [x, shelf] = [x + frame.width + GUTTER, Math.max(shelf, frame.height)];
  }
  const pen = sheet(Math.ceil(WIDTH * sharpness), Math.ceil((y + shelf + GUTTER) * sharpness));
  for (const { frame, left, top, paint } of cells)
    at(pen, 0, 0, sharpness, () => {
      // It is painted a little beyond its frame, so that pieces laid end to end show no seam.
      pen.beginPath();
      pen.rect(frame.x - GUTTER / 2, frame.y - GUTTER / 2, frame.width + GUTTER, frame.height + GUTTER);
      pen.clip();
      at(pen, frame.x - left, frame.y - top, 1, () => paint(pen));
    });
  grain(pen);
  const source = new CanvasSource({
    resource: pen.canvas,
    resolution: sharpness,
    autoGarbageCollect: false,
    autoGenerateMipmaps: true,
    mipmapFilter: 'nearest',
  });
  const textures = cells.map(({ name, frame, left, top }) => {
    const defaultAnchor = { x: -left / frame.width, y: -top / frame.height };
    return [name, new Texture<TextureSource>({ source, frame, defaultAnchor })] as const;
  });
  return {
    textures: Object.fromEntries(textures) as Atlas['textures'],
    dispose() {
      for (const [, texture] of textures) texture.destroy();
      source.destroy();
    },
  };
}
