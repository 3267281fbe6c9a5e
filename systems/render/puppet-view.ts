import { BufferImageSource, Container, Graphics, Rectangle, type TextureSource, UniformGroup } from 'pixi.js';
import type { Model, Paint } from '../../components/values/model.ts';
import type { World } from '../../components/world.ts';
import { boxOfModel, diagonalOfBox } from '../kinematics/box.ts';
import { smoothstep } from '../kinematics/scalar.ts';
import { AFFINE } from '../skinning/affine.ts';
import { jointLifts, vertexLifts } from './lifts.ts';
import { INK_COLOUR } from './paint-pixels.ts';
import { createInkTexture, createPartView } from './part-view.ts';

export interface PuppetView {
  readonly model: Model;
  readonly body: Container;
  readonly shadow: Container;
  /** `rank` of `count` is its place from back to front. */
  update(world: World, puppet: number, rank: number, count: number, tilt: number): void;
  /** Hands over the texture of a paint, which an edit of the skeleton leaves as it is. */
  takeInk(paint: Paint): TextureSource | undefined;
  destroy(): void;
}

export function createPuppetView(model: Model, predecessor?: PuppetView): PuppetView {
  const box = boxOfModel(model);
  const size = diagonalOfBox(box) || 1;
  const rows = new Float32Array(AFFINE * model.skeleton.length);
  // Premultiplying would scale each row by its translation.
  const palette = new BufferImageSource({
    resource: rows,
    width: 3,
    height: model.skeleton.length,
    format: 'rgba32float',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
  const tilt = new Float32Array(4);
  const depth = new Float32Array(2);
  const placement = new UniformGroup({
    uTilt: { value: tilt, type: 'vec4<f32>' },
    uDepth: { value: depth, type: 'vec2<f32>' },
  });

  const body = new Container({ boundsArea: new Rectangle() });
  const lifts = jointLifts(model);
  const inks = new Map<Paint, TextureSource>();
  const parts = model.parts.map((part) => {
    const ink =
      inks.get(part.paint) ??
      predecessor?.takeInk(part.paint) ??
      createInkTexture(part.paint, diagonalOfBox(part.paint.box) / size);
    inks.set(part.paint, ink);
    return createPartView(body, part, vertexLifts(part, lifts), ink, { palette, placement, size });
  });
  const deepest = 4 * size + Math.max(...lifts);
  const margin = Math.max(...model.skeleton.map(({ radius }) => 1.5 * radius), 0.1 * size);
  const drawn = model.parts.some(({ paint }) => paint.ink.length > 0);
  let ground = drawn ? box.bottom : -Infinity;
  const shadow = new Graphics().ellipse(0, 0, 100, 100).fill(INK_COLOUR);

  return {
    model,
    body,
    shadow,
    update(world, puppet, rank, count, angle) {
      const { Rig, Skin, Pose } = world.components;
      const joints = Rig.joints[puppet];
      const { between } = world.clock;
      let left = Infinity;
      let right = -Infinity;
      let top = Infinity;
      let bottom = -Infinity;
      for (let index = 0; index < joints.length; index++) {
        const at = AFFINE * joints[index];
        for (let k = 0; k < AFFINE; k++) {
          rows[AFFINE * index + k] =
            Skin.previousPalette[at + k] + between * (Skin.palette[at + k] - Skin.previousPalette[at + k]);
        }
        left = Math.min(left, Pose.world[at + 3]);
        right = Math.max(right, Pose.world[at + 3]);
        top = Math.min(top, Pose.world[at + 7]);
        bottom = Math.max(bottom, Pose.world[at + 7]);
      }
      palette.update();
      // PixiJS knows nothing of the shader, and would cull and crop by the rest pose.
      body.boundsArea.set(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin);

      const root = joints[0];
      tilt[0] = Math.cos(angle);
      tilt[1] = Math.sin(angle);
      tilt[2] = Pose.world[AFFINE * root + 3];
      tilt[3] = 1 - 0.97 * smoothstep(0, 0.5, Math.abs(angle));
      depth[0] = 1 - (2 * rank + 1) / count;
      depth[1] = 1 / (count * deepest);
      placement.update();
      for (const part of parts) part.setTilt(tilt[1]);

      // Any other model may be folded up at rest, so its ground is the lowest that it has been.
      if (!drawn) ground = Math.max(ground, bottom);
      const nearness = 1 / (1 + (3 * Math.max(0, ground - bottom - margin)) / size);
      const across = (right - left + margin) * (0.4 + 0.6 * tilt[0]);
      const width = Math.max(0.1 * size, 0.3 * across + 0.12 * (box.right - box.left)) * nearness;
      shadow.position.set(tilt[2] + 0.6 * ((left + right) / 2 - tilt[2]) * tilt[0], ground);
      shadow.scale.set(width / 100, (0.03 * size * nearness) / 100);
      shadow.alpha = 0.13 * nearness;
    },
    takeInk(paint) {
      const ink = inks.get(paint);
      inks.delete(paint);
      return ink;
    },
    destroy() {
      for (const part of parts) part.destroy();
      for (const texture of [palette, ...inks.values()]) texture.destroy();
      body.destroy();
      shadow.destroy();
    },
  };
}
