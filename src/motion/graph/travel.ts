import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import { quantile } from '../../../systems/kinematics/scalar.ts';
import { AniMeshError } from '../../errors.ts';
import { compose, NOWHERE, type Spot } from '../kit/ground.ts';
import { sizeOf } from '../kit/world.ts';
import type { Reel } from './reel.ts';

export interface Travel {
  /** For each frame of the core, where the body is a stride later, as seen from where it is. */
  readonly ahead: ReadonlyMap<number, Spot>;
  /** The frames that get somewhere. */
  readonly moving: readonly number[];
  /** How far those go in a stride, and in a frame. */
  readonly stride: number;
  readonly pace: number;
}

/** Long enough for the sway of the hips to cancel. */
const STRIDE_SECONDS = 1;
/** A stride shorter than this share of the body's size is only swaying. */
const LEAST_STRIDE = 0.1;

export function travelOf({ clips: [{ fps, skeleton }] }: MotionGraph, reel: Reel): Travel {
  const frames = Math.max(1, Math.round(STRIDE_SECONDS * fps));
  const ahead = new Map<number, Spot>();
  const least = LEAST_STRIDE * sizeOf(skeleton);
  const [moving, strides]: number[][] = [[], []];
  for (const frame of reel.core) {
    let spot = NOWHERE;
    for (let node = frame, k = 0; k < frames; k++, node = reel.after(node)[0]) spot = compose(spot, reel.stepOf(node));
    ahead.set(frame, spot);
    if (Math.hypot(spot.x, spot.z) < least) continue;
    moving.push(frame);
    strides.push(Math.hypot(spot.x, spot.z));
  }
  if (moving.length === 0)
    throw new AniMeshError(
      'impossible',
      'These motions stay on the spot, so they follow no path. Add one that travels.',
    );
  const stride = quantile(strides, 0.5);
  return { ahead, moving, stride, pace: stride / frames };
}
