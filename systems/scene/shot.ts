// The camera and the light. Both follow from the time and the pose alone, so seeking equals playing.
import { resetShot } from '../../components/shot.ts';
import type { KeyProperty } from '../../components/values/curve.ts';
import type { SceneState } from '../../components/values/scene.ts';
import { FRAME_ASPECT, FRAME_HEIGHT, SHOT, SUN } from '../../components/values/shot.ts';
import type { Box } from '../../components/values/space.ts';
import type { World } from '../../components/world.ts';
import { sampleCurve } from '../keys/sample-curve.ts';
import { mix } from '../kinematics/scalar.ts';
import { samplePath } from '../paths/pack-path.ts';
import { AFFINE } from '../skinning/affine.ts';

const SLOTS: Partial<Record<KeyProperty, number>> = {
  'camera.position': SHOT.x,
  'camera.zoom': SHOT.zoom,
  'camera.tilt': SHOT.tilt,
  'camera.fov': SHOT.fov,
  'light.position': SHOT.light,
  'light.lamp': SHOT.lamp,
  'light.colour': SHOT.colour,
};
/** A followed puppet may stray this share of the frame's height from its middle, so the picture doesn't bob with each step. */
const SLACK = 0.12;
/** A larger change in one tick is a cut, and no frame is drawn halfway: in shares of the frame's height, and radians. */
const CUT = 0.2;

export function shoot(world: World): void {
  const { shot, scene, clock, scratch } = world;
  const now = shot.previous;
  shot.previous = shot.now;
  shot.now = resetShot(now);
  const { guide } = scene;
  if (guide) now.set(guide.origin, SHOT.x);
  scratch[0] = 0;
  for (let i = 0; i < shot.curves.length; i++) {
    const packed = shot.curves[i];
    const slot = SLOTS[packed.curve.property];
    if (slot !== undefined) sampleCurve(packed, clock.seconds, now, slot);
    else if (packed.curve.property === 'camera.along') sampleCurve(packed, clock.seconds, scratch, 0);
  }
  // A sun needs a direction.
  if (!(now[SHOT.light] || now[SHOT.light + 1] || now[SHOT.light + 2] || now[SHOT.lamp])) now.set(SUN, SHOT.light);
  if (!guide) return;
  if (shot.path) samplePath(shot.path, scratch[0], scratch, 0);
  else if (!findFollowed(world, (SLACK * FRAME_HEIGHT) / now[SHOT.zoom])) return;
  for (let k = 0; k < 2; k++) now[SHOT.x + k] += scratch[k] - guide.origin[k];
  now[SHOT.roll] = scratch[2];
}

/** Writes the point to look at into the scratch, unless the puppet is gone. */
function findFollowed({ components: { Rig, Joint, Pose }, puppets, scene, scratch }: World, slack: number): boolean {
  for (const puppet of puppets) {
    if (Rig.id[puppet] !== scene.guide?.puppet) continue;
    const root = Rig.joints[puppet][0];
    for (let k = 0; k < 2; k++) {
      const at = Pose.world[AFFINE * root + 4 * k + 3];
      scratch[k] = at - slack * Math.tanh((at - Joint.restTranslation[3 * root + k]) / slack);
    }
    scratch[2] = 0;
    return true;
  }
  return false;
}

/** After a seek or an edit there is no last tick to draw from. */
export function reshoot(world: World): void {
  shoot(world);
  world.shot.previous.set(world.shot.now);
}

export function shotBetween({ shot: { now, previous }, clock }: World, out: Float64Array): void {
  const moved = Math.hypot(now[SHOT.x] - previous[SHOT.x], now[SHOT.y] - previous[SHOT.y]);
  const zoomed = Math.abs(Math.log(now[SHOT.zoom] / previous[SHOT.zoom]));
  const tilted = Math.abs(now[SHOT.tilt] - previous[SHOT.tilt]);
  const isCut = Math.max((moved * now[SHOT.zoom]) / FRAME_HEIGHT, zoomed, tilted) > CUT;
  for (let k = 0; k < SHOT.length; k++) out[k] = mix(previous[k], now[k], isCut ? 1 : clock.between);
}

/** What fits the camera's frame at zoom 1 into a box. */
export const frameScale = ({ aspect = FRAME_ASPECT }: SceneState, { left, top, right, bottom }: Box): number =>
  Math.min((right - left) / aspect, bottom - top) / FRAME_HEIGHT;

export const hasCamera = ({ curves, guide }: SceneState): boolean =>
  guide !== undefined || curves.some(({ property }) => property.startsWith('camera.'));
