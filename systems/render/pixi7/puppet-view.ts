import type { IArrayBuffer, Texture } from '@pixi/core';
import { Container } from '@pixi/display';
import { SimpleMesh } from '@pixi/mesh-extras';
import type { Model } from '../../../components/values/model.ts';
import { SHOT } from '../../../components/values/shot.ts';
import type { World } from '../../../components/world.ts';
import { clamp } from '../../kinematics/scalar.ts';
import { AFFINE } from '../../skinning/affine.ts';
import { paletteBetween } from '../between-ticks.ts';
import { measureBody, morphReaches } from '../body-measures.ts';
import { LiveExtent, measureExtent } from '../extent.ts';
import { createFlatMesh } from '../flat/flat-mesh.ts';
import type { FlatPose } from '../flat/flat-part.ts';
import type { Lens } from '../lens.ts';
import { aimPlanes, createPlanes, isOutside, jointBoxesOf } from '../reach.ts';
import { placeShadow } from '../shadow.ts';
import { giveBack } from '../shared.ts';
import { BodyMesh } from './body-mesh.ts';
import { borrowAtlas } from './textures.ts';

const SHADOW_SIDES = 40;

/** It lasts as long as its puppet is on the stage, and follows its edits. */
export interface PuppetView {
  readonly body: Container;
  readonly shadow: Container;
  update(world: World, puppet: number): void;
  destroy(): void;
}

export function createPuppetView(first: Model, lens: Lens): PuppetView {
  const [body, shadow] = [new Container(), new Container()];
  const extent = new LiveExtent();
  const disc = new Float32Array(5);
  let shown = show(first, body, shadow, lens);
  return {
    body,
    shadow,
    update(world, puppet) {
      const { Rig, Morphing, Look } = world.components;
      if (Rig.model[puppet] !== shown.model) {
        const old = shown;
        shown = show(Rig.model[puppet], body, shadow, lens);
        old.destroy();
      }
      const { flat, mesh, pose, measures, reach, reaches } = shown;
      paletteBetween(pose.rows, world, puppet);
      reach.morphed = 0;
      for (let k = 0; k < reaches.length; k++) {
        pose.weights[k] = Morphing.weights[puppet][k];
        reach.morphed += reaches[k] * Math.abs(pose.weights[k]);
      }
      shown.isSkinned = false;
      if (Look.paint[puppet] !== shown.worn) {
        shown.worn = Look.paint[puppet];
        flat.wear(shown.worn);
        mesh.uvBuffer.update();
      }

      let tint = 0;
      for (let k = 0; k < 3; k++) {
        const lit = clamp(Look.tint[4 * puppet + k], 0, 1) * lens.shot[SHOT.colour + k];
        tint = (tint << 8) | Math.round(255 * clamp(lit, 0, 1));
      }
      mesh.tint = tint;
      body.alpha = clamp(Look.tint[4 * puppet + 3], 0, 1);

      measureExtent(extent, measures.outposts, pose.rows);
      // A model that was not drawn may be folded up at rest, so its ground is the lowest that it has been.
      if (!measures.drawn) measures.ground = Math.max(measures.ground, extent.bottom);
      placeShadow(disc, extent, measures, world.scene, lens);
      shadow.position.set(disc[0], disc[1]);
      shadow.scale.set(disc[2], disc[3]);
      shadow.alpha = disc[4] * body.alpha;
    },
    destroy() {
      shown.destroy();
      body.destroy();
      shadow.destroy();
    },
  };
}

function show(model: Model, body: Container, shadow: Container, lens: Lens) {
  const measures = measureBody(model);
  const loan = borrowAtlas(model);
  const { atlas, texture } = loan.item;
  const flat = createFlatMesh(model, atlas, measures.lifts);
  flat.wear('');
  const mesh = body.addChild(new BodyMesh(texture, ...buffers(flat.vertices, flat.uvs, flat.indices)));
  mesh.autoUpdate = false;
  mesh.geometry.indexBuffer.static = false;
  const disc = shadow.addChild(discOf(texture, atlas.ink));
  const rows = new Float32Array(AFFINE * model.skeleton.length);
  const reaches = morphReaches(model);
  const pose: FlatPose = { rows, weights: new Float32Array(reaches.length) };
  const [planes, boxes] = [createPlanes(), jointBoxesOf(model)];
  const swollen = Math.max(...model.parts.map(({ paint }) => paint.contour));
  const reach = { cos: 1, sin: 0, pivot: 0, morphed: 0, swollen };
  mesh.isOffScreen = (toClip) => {
    aimPlanes(planes, toClip, lens);
    return isOutside(planes, boxes, rows, reach);
  };
  mesh.skin = () => {
    if (shown.isSkinned) return;
    shown.isSkinned = true;
    mesh.size = flat.pose(pose);
    mesh.verticesBuffer.update();
    mesh.geometry.indexBuffer.update();
  };
  const destroy = () => {
    mesh.destroy();
    disc.destroy();
    giveBack(loan);
  };
  const shown = { model, measures, flat, mesh, pose, reach, reaches, worn: '', isSkinned: false, destroy };
  return shown;
}

function discOf(texture: Texture, ink: readonly number[]): SimpleMesh {
  const angles = Array.from({ length: SHADOW_SIDES }, (_, i) => (2 * Math.PI * i) / SHADOW_SIDES);
  const vertices = angles.flatMap((angle) => [Math.cos(angle), Math.sin(angle)]);
  const fan = angles.slice(2).flatMap((_, i) => [0, i + 1, i + 2]);
  const uvs = angles.flatMap(() => ink);
  return new SimpleMesh(texture, ...buffers(new Float32Array(vertices), new Float32Array(uvs), new Uint16Array(fan)));
}

/** PixiJS 7's types are older than TypeScript's for typed arrays. */
const buffers = (...arrays: ArrayBufferView[]) => arrays as unknown as [IArrayBuffer, IArrayBuffer, IArrayBuffer];
