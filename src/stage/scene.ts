import type { SceneProperty } from '../../components/values/curve.ts';
import type { Backdrop, Ground } from '../../components/values/scene.ts';
import { type Core, commitScene } from './core.ts';
import { checkProperty } from './keys/check-keys.ts';
import { type KeyCurve, keyCurve, withCurve } from './keys/key-curve.ts';
import type { Puppet } from './puppet.ts';
import { cameraHandle, type SceneCamera } from './scene-camera.ts';
import { type SceneryEdits, sceneryEdits } from './scenery.ts';

/** What a stage has besides its puppets. Each edit is one undo step. */
export interface Scene extends SceneryEdits {
  readonly camera: SceneCamera;
  readonly backdrop: Backdrop | undefined;
  readonly ground: Ground | undefined;
  /** Those that have keys. */
  readonly curves: readonly KeyCurve[];
  curve(property: SceneProperty): KeyCurve;
}

export function sceneHandle(core: Core, handleOf: (id: number) => Puppet): Scene {
  const { world } = core;
  const curveOf = (property: KeyCurve['property']) => {
    checkProperty(property, 'scene');
    return keyCurve(property, undefined, {
      now: () => world.clock.seconds,
      read: () => world.scene.curves.find((curve) => curve.property === property),
      write: (curve) => commitScene(core, { ...world.scene, curves: withCurve(world.scene.curves, curve) }),
    });
  };
  return {
    get curves() {
      return world.scene.curves.map(({ property }) => curveOf(property));
    },
    curve: curveOf,
    camera: cameraHandle(core, handleOf),
    get backdrop() {
      return world.scene.backdrop;
    },
    get ground() {
      return world.scene.ground;
    },
    ...sceneryEdits(core),
  };
}
