// All of a model's paints in one picture, so that the triangles of all its parts can be drawn in any order.
import type { Model, Paint, Part } from '../../../components/values/model.ts';
import { boxOfModel, boxOfVertices, diagonalOfBox } from '../../kinematics/box.ts';
import { clamp } from '../../kinematics/scalar.ts';
import { INK_COLOUR, paintPixels } from '../paint-pixels.ts';
import { samplePicture } from '../picture-pixels.ts';
import { channelsOf, type Pixels } from '../pixels.ts';

/** Texels along a whole creature's longer side, along the least part's, and along the atlas, which any phone takes. */
const TEXELS = { whole: 768, least: 64, most: 4096 };
/** Each tile's edge goes on for so many texels, or its neighbours would show at a distance. */
const GUTTER = 4;
/** A uv this little beyond 0 or 1 is rounding, and no repeat. */
const UV_SLACK = 0.01;
const INK: Pixels = { width: 1, height: 1, data: Uint8Array.of(...channelsOf(INK_COLOUR), 255) };

export interface Atlas extends Pixels {
  /** For each part, its uvs in the atlas by the name of the paint. The plain one is ''. */
  readonly uvs: readonly ReadonlyMap<string, Float32Array>[];
  /** A place that is all ink. */
  readonly ink: readonly [number, number];
}

/** The first whole uv of one axis, and how many times the pixels repeat from there. */
type Span = readonly [first: number, repeats: number];
const ONCE: Span = [0, 1];

interface Tile {
  readonly pixels: Pixels;
  readonly across: Span;
  readonly down: Span;
  x: number;
  y: number;
  width: number;
  height: number;
}

export function atlasOf(model: Model, texels = TEXELS.whole): Atlas {
  const size = diagonalOfBox(boxOfModel(model)) || 1;
  const ink = tileOf(INK, ONCE, ONCE);
  const wardrobes = model.parts.map((part) =>
    [{ name: '', paint: part.paint }, ...(part.paints ?? [])].map(({ name, paint }) => ({
      name,
      tile: paintTile(part, paint, size, texels),
    })),
  );
  const tiles = [ink, ...wardrobes.flat().map(({ tile }) => tile)].sort((a, b) => b.height - a.height);
  const [width, height] = pack(tiles);
  const atlas = { width, height, data: new Uint8Array(4 * width * height) };
  for (const tile of tiles) copyTile(atlas, tile);
  const uvsIn = ({ uvs }: Part, tile: Tile) =>
    uvs.map((uv, i) =>
      i % 2
        ? (tile.y + tile.height * clamp((uv - tile.down[0]) / tile.down[1], 0, 1)) / height
        : (tile.x + tile.width * clamp((uv - tile.across[0]) / tile.across[1], 0, 1)) / width,
    );
  return {
    ...atlas,
    uvs: wardrobes.map((paints, i) => new Map(paints.map(({ name, tile }) => [name, uvsIn(model.parts[i], tile)]))),
    ink: [(ink.x + 0.5) / width, (ink.y + 0.5) / height],
  };
}

function paintTile(part: Part, paint: Paint, size: number, texels: number): Tile {
  const share = diagonalOfBox(boxOfVertices(part.positions)) / size;
  const pixels = paintPixels(paint, Math.max(TEXELS.least, share * texels));
  const repeats = paint.picture && !paint.picture.box;
  return repeats ? tileOf(pixels, spanOf(part.uvs, 0), spanOf(part.uvs, 1)) : tileOf(pixels, ONCE, ONCE);
}

function tileOf(pixels: Pixels, across: Span, down: Span): Tile {
  const side = (texels: number, [, repeats]: Span) => Math.min(texels * repeats, TEXELS.most / 2);
  return { pixels, across, down, x: 0, y: 0, width: side(pixels.width, across), height: side(pixels.height, down) };
}

function spanOf(uvs: Float32Array, axis: number): Span {
  let [least, most] = [Infinity, -Infinity];
  for (let i = axis; i < uvs.length; i += 2) [least, most] = [Math.min(least, uvs[i]), Math.max(most, uvs[i])];
  const first = Math.floor(least + UV_SLACK);
  return [first, Math.max(1, Math.ceil(most - UV_SLACK) - first)];
}

/** Lays the tiles in rows, and halves them until they fit. Returns the atlas's sides. */
function pack(tiles: readonly Tile[]): [number, number] {
  let [x, y, width, height] = [0, 0, 0, 0];
  for (const tile of tiles) {
    if (x + tile.width + 2 * GUTTER > TEXELS.most) [x, y] = [0, height];
    [tile.x, tile.y] = [x + GUTTER, y + GUTTER];
    x += tile.width + 2 * GUTTER;
    [width, height] = [Math.max(width, x), Math.max(height, y + tile.height + 2 * GUTTER)];
  }
  if (height <= TEXELS.most || tiles.every((tile) => tile.height === 1)) return [width, height];
  for (const tile of tiles) [tile.width, tile.height] = [Math.ceil(tile.width / 2), Math.ceil(tile.height / 2)];
  return pack(tiles);
}

function copyTile({ width, data }: Pixels, tile: Tile): void {
  const sample = new Float32Array(4);
  const place = (texel: number, side: number, [, repeats]: Span) =>
    ((repeats * (clamp(texel, 0, side - 1) + 0.5)) / side) % 1;
  for (let y = -GUTTER; y < tile.height + GUTTER; y++) {
    const v = place(y, tile.height, tile.down);
    for (let x = -GUTTER; x < tile.width + GUTTER; x++) {
      samplePicture(tile.pixels, place(x, tile.width, tile.across), v, sample);
      const at = 4 * ((tile.y + y) * width + tile.x + x);
      for (let channel = 0; channel < 3; channel++) data[at + channel] = Math.round(sample[channel]);
      data[at + 3] = 255;
    }
  }
}
