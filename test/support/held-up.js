// Made-up pictures from a kiosk's camera. All that is not the sheet or drawn on it has more green than red, or is skin.
import { seededNoise } from './made-up-tracking.js';
import { depthAt, pixelsOf } from './photos.js';

const [SKIN, SHIRT, PEN, CRAYON] = [
  [226, 190, 165],
  [30, 150, 60],
  [50, 45, 70],
  [70, 90, 215],
];
const inOval = (x, y, [cx, cy, across, down]) => Math.hypot((x - cx) / across, (y - cy) / down) < 1;

/** A visitor, whose face is at `face`, before a wall. */
export function room(x, y, { wall = [150, 190, 160], face = [320, 70, 50, 62] } = {}) {
  const [cx, cy, across, down] = face;
  if ([-1, 1].some((side) => inOval(x, y, [cx + 0.4 * side * across, cy - 0.2 * down, across / 6, down / 12])))
    return PEN;
  if (inOval(x, y, [cx, cy + 0.45 * down, across / 2.5, down / 9])) return [150, 60, 60];
  if (inOval(x, y, face)) return SKIN;
  return y > cy + 0.9 * down && Math.abs(x - cx) < 2 * across ? SHIRT : wall;
}

export function cameraPicture(colourAt) {
  const noise = seededNoise(3);
  return pixelsOf((x, y) => colourAt(x, y).map((value) => value * (1 - x / 4000) + 3 * noise()), 640, 480);
}

/** The figure of photos.js on a sheet, which is `size` times 480 by 400 pixels and has a thumb on each side. */
export const heldUp = ({
  size = 0.7,
  turn = 0.08,
  paper = [232, 228, 222],
  drawn = true,
  crayon = CRAYON,
  ...scene
} = {}) =>
  cameraPicture((x, y) => {
    const [dx, dy] = [(x - 330) / size, (y - 260) / size];
    const [u, v] = [240 + dx * Math.cos(turn) + dy * Math.sin(turn), 200 + dy * Math.cos(turn) - dx * Math.sin(turn)];
    if ([0, 480].some((side) => inOval(u, v, [side, 260, 45, 18]))) return SKIN;
    if (u < 0 || u > 480 || v < 0 || v > 400) return room(x, y, scene);
    const depth = drawn ? depthAt(u, v) : 0;
    return depth <= 0 ? paper : depth < 4 ? PEN : crayon || paper;
  });
