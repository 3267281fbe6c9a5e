import type { SceneState } from '../../components/values/scene.ts';
import { SHOT, SUN } from '../../components/values/shot.ts';
import type { Box } from '../../components/values/space.ts';
import { clamp } from '../kinematics/scalar.ts';
import { farnessAt, type Lens, NEAREST } from './lens.ts';

/** Half the shadow's width as a share of the body's, and half its height as a share of the diagonal. */
const SHADOW = { width: 0.42, leastWidth: 0.1, height: 0.03, alpha: 0.13 };
/** It slides away from a light at the side by up to this share of its half width, and so stays under the feet. */
const SLIDE = 0.6;
const SUN_SIDE = SUN[0] / Math.hypot(...SUN);

interface Body {
  readonly size: number;
  readonly thickness: number;
  /** The y that it stands on at rest. */
  readonly ground: number;
}

/**
 * Writes the middle, the two radii and the opacity of a disc of ink. It falls on the scene's ground, unless the puppet
 * stands lower, and so in front of that line.
 */
export function placeShadow(out: Float32Array, seen: Box, body: Body, scene: SceneState, lens: Lens): void {
  const { size, thickness } = body;
  let ground = Math.max(body.ground, seen.bottom);
  if (scene.ground) ground = Math.max(ground, scene.ground.y);
  const nearness = 1 / (1 + (3 * (ground - seen.bottom)) / size);
  const across = Math.sqrt((seen.right - seen.left) ** 2 + (2 * thickness * Math.sin(lens.tilt)) ** 2);
  const width = Math.max(SHADOW.leastWidth * size, SHADOW.width * across) * nearness;
  const middle = (seen.left + seen.right) / 2;
  const x = middle + SLIDE * width * clamp(SUN_SIDE - sideOfLight(lens, middle, ground), -1, 1);
  const farness = farnessAt(lens, x);
  const scale = farness > NEAREST ? 1 / farness : 0;
  out[0] = lens.x + (x - lens.x) * scale;
  out[1] = lens.y + (ground - lens.y) * scale;
  out[2] = scale * width;
  out[3] = scale * SHADOW.height * size * nearness;
  out[4] = SHADOW.alpha * nearness;
}

/** From -1, where the light comes from the left, to 1. */
function sideOfLight({ shot }: Lens, x: number, y: number): number {
  const across = shot[SHOT.light] - shot[SHOT.lamp] * x;
  const down = shot[SHOT.light + 1] - shot[SHOT.lamp] * y;
  return across / (Math.sqrt(across * across + down * down + shot[SHOT.light + 2] ** 2) || 1);
}
