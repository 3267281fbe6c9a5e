// A picture for a new mesh. Resampling blurs, so its pixels are kept wherever a new box will do.
import type { Paint, Part, Picture } from '../../../components/values/model.ts';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { grown } from '../../../systems/kinematics/box.ts';
import { mix } from '../../../systems/kinematics/scalar.ts';
import { samplePicture } from '../../../systems/render/picture-pixels.ts';
import { channelsOf, insideRings, type Raster, toTexels } from '../../../systems/render/pixels.ts';
import { spread } from '../../sketch/picture/spread.ts';
import type { Outline } from '../../sketch/plane/outline.ts';
import { boxOf, gap, sizeOf, turn } from '../../sketch/plane/polyline.ts';
import { type Region, regionsOfSize } from './regions.ts';
import { frontOf } from './surface.ts';

type Placed = Picture & Raster;

/** However much is grafted on, a picture stays a size that every GPU takes and an edit can afford. */
const MOST_PIXELS = 1536;
/** Shares of the size: how far colours go on past a rim, and how far a rim may move and still be the same. */
const [BLEED, SAME_RIM] = [0.012, 0.003];

const placedOf = (picture: Picture, paint: Paint): Placed => ({ ...picture, box: picture.box ?? paint.box });
const pixelOf = ({ box, width }: Placed): number => Math.abs(box.right - box.left) / width;

/** Clear pixels of about this size over a box. Where they can, they line up with one that has its corner at `origin`. */
function blankOver({ left, top, right, bottom }: Box, wanted: number, origin: Vec2 = [left, top]): Placed {
  const pixel = Math.max(wanted, Math.max(right - left, bottom - top) / MOST_PIXELS);
  const [x, y] = [left, top].map((edge, axis) => origin[axis] + pixel * Math.floor((edge - origin[axis]) / pixel));
  const [width, height] = [right - x, bottom - y].map((side) => Math.ceil(side / pixel));
  const box = { left: x, top: y, right: x + width * pixel, bottom: y + height * pixel };
  return { width, height, box, data: new Uint8Array(4 * width * height) };
}

/** Copies the picture's colour at a point of its plane to a pixel of another. With `under`, that becomes opaque. */
function copier(from: Placed, { data }: Placed, under?: readonly number[]) {
  const [sample, { left, top, right, bottom }] = [new Float32Array(4), from.box];
  return (pixel: number, x: number, y: number) => {
    samplePicture(from, (x - left) / (right - left), (y - top) / (bottom - top), sample);
    for (let channel = 0; channel < 3; channel++)
      data[4 * pixel + channel] = Math.round(
        under ? sample[channel] + (1 - sample[3]) * under[channel] : sample[channel] / (sample[3] || 1),
      );
    data[4 * pixel + 3] = under ? 255 : Math.round(255 * sample[3]);
  };
}

/** A part's picture where its mesh has carried it: from `plane` to `rest`. `whole` is that map, if it is affine. */
export function settledPicture(
  part: Part,
  picture: Picture,
  [plane, rest]: readonly (readonly Vec2[])[],
  scale: number,
  whole?: (point: Vec2) => Vec2,
): Picture {
  const from = placedOf(picture, part.paint);
  const pixel = scale * pixelOf(from);
  if (whole) {
    const { left, top, right, bottom } = from.box;
    const [first, last] = [whole([left, top]), whole([right, bottom])];
    if (gap(whole([right, top]), [last[0], first[1]]) < pixel / 2)
      return { ...picture, box: { left: first[0], top: first[1], right: last[0], bottom: last[1] } };
  }
  const bleed = BLEED * sizeOf([rest]);
  const to = blankOver(grown(boxOf([rest]), bleed + 2 * pixel), pixel);
  const [copy, texels, front] = [copier(from, to), rest.map(toTexels(to)), frontOf(part)];
  for (let corner = 0; corner < front.length; corner += 3) {
    const [a, b, c] = Array.from(front.subarray(corner, corner + 3), (vertex) => texels[vertex]);
    const [p, q, r] = Array.from(front.subarray(corner, corner + 3), (vertex) => plane[vertex]);
    const [area, { left, top, right, bottom }] = [turn(a, b, c), boxOf([[a, b, c]])];
    for (let y = Math.ceil(top); y <= bottom; y++) {
      for (let x = Math.ceil(left); x <= right; x++) {
        const [u, v] = [turn([x, y], b, c) / area, turn(a, [x, y], c) / area];
        const w = 1 - u - v;
        if (Math.min(u, v, w) >= -1e-6)
          copy(y * to.width + x, u * p[0] + v * q[0] + w * r[0], u * p[1] + v * q[1] + w * r[1]);
      }
    }
  }
  const rim: number[] = [];
  const onMesh = new Uint8Array(to.width * to.height);
  insideRings(to, [rest.slice(0, part.rim)], (first, end) => onMesh.fill(1, first, end));
  for (let at = to.width; at < onMesh.length - to.width; at++)
    if (onMesh[at] && !(onMesh[at - 1] & onMesh[at + 1] & onMesh[at - to.width] & onMesh[at + to.width])) rim.push(at);
  spread(to, rim, Math.floor(bleed / pixelOf(to)));
  return to;
}

/** Clears a settled picture where a new outline reaches past the old, since what lies there is no part of the skin. */
export function pictureWithin(paint: Paint, picture: Picture, old: Outline, outline: Outline, size: number): Picture {
  const regions = regionsOfSize(size);
  const fresh = regions.subtract([outline], regions.grown(old, SAME_RIM * size));
  if (fresh.length === 0) return picture;
  const cleared = { ...placedOf(picture, paint), data: picture.data.slice() };
  for (const ring of fresh) {
    const bare = regions.subtract(regions.grown(ring, 2 * SAME_RIM * size), [old]);
    insideRings(cleared, bare, (first, end) => cleared.data.fill(0, 4 * first, 4 * end));
  }
  return cleared;
}

/** One picture over `outline`, from two settled paints: the guest's within `area`, and the host's elsewhere. */
export function joinedPicture(host: Paint, guest: Paint, picture: Picture, area: Region, outline: Outline): Picture {
  const theirs = placedOf(picture, guest);
  const ours = host.picture && placedOf(host.picture, host);
  const box = grown(boxOf([outline]), BLEED * sizeOf([outline]));
  // A guest that is only a little finer is not worth blurring the host for.
  const pixel = ours && pixelOf(ours) < 1.5 * pixelOf(theirs) ? pixelOf(ours) : pixelOf(theirs);
  const to = blankOver(box, pixel, ours && [ours.box.left, ours.box.top]);
  const copyRun = (copy: ReturnType<typeof copier>) => (first: number, end: number) => {
    for (let at = first; at < end; at++) {
      const x = mix(to.box.left, to.box.right, ((at % to.width) + 0.5) / to.width);
      copy(at, x, mix(to.box.top, to.box.bottom, (Math.floor(at / to.width) + 0.5) / to.height));
    }
  };
  if (ours) copyRun(copier(ours, to))(0, to.width * to.height);
  insideRings(to, area, copyRun(copier(theirs, to, channelsOf(guest.fill))));
  return to;
}
