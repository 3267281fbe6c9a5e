// The feel of the pen: a line that is steadied a little, and swells with pressure, or where there is none with slowness.
import type { Vec2 } from '../../../components/values/space.ts';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';
import { gap } from '../../sketch/plane/polyline.ts';
import type { PointerInput } from './tool.ts';

/** The line's radius in pixels at no pressure and at full pressure. */
const RADIUS = { light: 1.3, heavy: 4.2 };
/** Without a pressure sensor: the pressure at a standstill, and at `FAST` pixels a second. */
const SIMULATED = { slow: 0.62, fast: 0.22 };
const FAST = 1600;
/** The line's width catches up over this many pixels, and its place over this many: enough to hide a mouse's steps. */
const SMOOTHING = { width: 30, place: 3 };
/** Samples nearer than this many pixels add nothing. */
const LEAST_STEP = 1.5;

export interface Nib {
  readonly points: Vec2[];
  readonly radii: number[];
  moveTo(pointer: PointerInput): void;
  /** Ends the line where the pen was lifted. */
  lift(pointer: PointerInput): void;
}

export function startNib(first: PointerInput, zoom: number): Nib {
  let last = first;
  let pressure = first.pressure ?? SIMULATED.slow;
  const radius = () => mix(RADIUS.light, RADIUS.heavy, pressure) / zoom;
  const [points, radii] = [[first.at], [radius()]];
  const pixelsTo = ({ at }: PointerInput, from: Vec2) => zoom * gap(at, from);
  return {
    points,
    radii,
    moveTo(pointer) {
      const step = pixelsTo(pointer, last.at);
      if (step < LEAST_STEP) return;
      const speed = step / Math.max(1e-3, pointer.seconds - last.seconds);
      const wanted = pointer.pressure ?? mix(SIMULATED.slow, SIMULATED.fast, clamp(speed / FAST, 0, 1));
      // A sensor is steadier than a guess from speed, and is followed more closely.
      pressure = mix(
        pressure,
        wanted,
        1 - Math.exp(-step / (SMOOTHING.width / (pointer.pressure === undefined ? 1 : 5))),
      );
      const [x, y] = points[points.length - 1];
      const follow = 1 - Math.exp(-step / SMOOTHING.place);
      points.push([mix(x, pointer.at[0], follow), mix(y, pointer.at[1], follow)]);
      radii.push(radius());
      last = pointer;
    },
    lift(pointer) {
      if (pixelsTo(pointer, points[points.length - 1]) < 0.5) return;
      points.push(pointer.at);
      radii.push(radius());
    },
  };
}
