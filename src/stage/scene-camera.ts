import type { Path } from '../../components/values/path.ts';
import type { SceneState } from '../../components/values/scene.ts';
import { FRAME_ASPECT, FRAME_HEIGHT, SHOT } from '../../components/values/shot.ts';
import type { Vec2 } from '../../components/values/space.ts';
import { curveSampler } from '../../systems/keys/sample-curve.ts';
import { checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { type Core, commitScene } from './core.ts';
import { withCurve } from './keys/key-curve.ts';
import { alongCurve, changedPath, checkPath, type PathOptions } from './paths.ts';
import { editingOf, isPuppet, type Puppet } from './puppet.ts';

/** What the camera shows of the paper, in stage space. Angles are in radians. */
export interface CameraFrame {
  readonly centre: Vec2;
  readonly width: number;
  readonly height: number;
  readonly roll: number;
  readonly tilt: number;
  readonly fov: number;
}

/** Its keys are the scene's curves that begin with `camera.`. Each edit is one undo step. */
export interface SceneCamera {
  /** A scene has a camera once that has a key, or something to follow. */
  readonly exists: boolean;
  /** The frame's width over its height. */
  readonly aspect: number;
  readonly follows: Puppet | undefined;
  readonly path: Path | undefined;
  /** As of the last tick or seek. */
  frame(): CameraFrame;
  /** @internal The value of `camera.position` now. Whatever the camera follows adds to it. */
  position(): Vec2;
  setAspect(aspect: number): void;
  /**
   * Keeps a puppet near the frame's middle; undefined lets go of a puppet or a path. Keys of position then move the
   * camera away from it by as much as they differ from their value now.
   */
  follow(puppet: Puppet | undefined): void;
  /** As `follow`, along a smooth line through these points. It sets the keys of `camera.along`. */
  followPath(points: readonly Vec2[], options?: PathOptions): void;
  setPath(change: Partial<Path>): void;
  /** With all its keys. */
  remove(): void;
}

export const ASPECTS = { least: 1 / 8, most: 8 };

export function cameraHandle(core: Core, handleOf: (id: number) => Puppet): SceneCamera {
  const { world } = core;
  const change = (more: Partial<SceneState>) => commitScene(core, { ...world.scene, ...more });
  const without = (prefix: string) => world.scene.curves.filter(({ property }) => !property.startsWith(prefix));
  function position(): Vec2 {
    const curve = world.scene.curves.find(({ property }) => property === 'camera.position');
    const [x, y] = curve ? curveSampler(curve)(world.clock.seconds) : (world.scene.guide?.origin ?? [0, 0]);
    return [x, y];
  }
  return {
    get exists() {
      return world.shot.hasCamera;
    },
    get aspect() {
      return world.scene.aspect ?? FRAME_ASPECT;
    },
    get follows() {
      const id = world.scene.guide?.puppet;
      return id !== undefined && core.present.has(id) ? handleOf(id) : undefined;
    },
    get path() {
      return world.scene.guide?.path;
    },
    frame() {
      const { now } = world.shot;
      const height = FRAME_HEIGHT / now[SHOT.zoom];
      const width = height * (world.scene.aspect ?? FRAME_ASPECT);
      const [roll, tilt, fov] = [now[SHOT.roll], now[SHOT.tilt], now[SHOT.fov]];
      return { centre: [now[SHOT.x], now[SHOT.y]], width, height, roll, tilt, fov };
    },
    position,
    setAspect(aspect) {
      checkNumber('aspect', aspect, ASPECTS.least, ASPECTS.most);
      change({ aspect });
    },
    follow(puppet) {
      if (puppet !== undefined && !(isPuppet(puppet) && editingOf(puppet).core === core))
        throw badArgument('puppet', 'must be a puppet of the same stage');
      if (puppet) editingOf(puppet).state();
      if (puppet || world.scene.guide)
        change({ guide: puppet && { puppet: puppet.id, origin: position() }, curves: without('camera.along') });
    },
    followPath(points, options = {}) {
      const path = checkPath(points, options);
      const along = alongCurve('camera.along', path, options.start ?? world.clock.seconds, options.seconds);
      change({ guide: { path, origin: position() }, curves: withCurve(world.scene.curves, along) });
    },
    setPath(wanted) {
      const { path, origin = position() } = world.scene.guide ?? {};
      change({ guide: { path: changedPath(path, wanted), origin } });
    },
    remove() {
      if (world.shot.hasCamera) change({ guide: undefined, aspect: undefined, curves: without('camera.') });
    },
  };
}
