// An act for a slow machine: skinned on the CPU, in flat colours, with eyes that don't blink. Without a GPU the
// sketchbook shader is most of a parade's cost, and a lower resolution saves little of it.
import { BufferImageSource, Container, Mesh, MeshGeometry, Texture } from 'pixi.js';
import type { World } from '../../../../components/world.ts';
import { paletteBetween } from '../../../../systems/render/between-ticks.ts';
import { atlasOf } from '../../../../systems/render/flat/atlas.ts';
import { createFlatMesh } from '../../../../systems/render/flat/flat-mesh.ts';
import { jointLifts } from '../../../../systems/render/lifts.ts';
import { AFFINE } from '../../../../systems/skinning/affine.ts';
import type { TroupeView } from './troupe-view.ts';

/** About the height of the nearest acts on the screen. */
const TEXELS = 256;

function createBody(world: World, puppet: number) {
  const { Rig, Morphing } = world.components;
  const model = Rig.model[puppet];
  const atlas = atlasOf(model, TEXELS);
  const flat = createFlatMesh(model, atlas, jointLifts(model));
  flat.wear('');
  const { width, height, data: resource } = atlas;
  const source = new BufferImageSource({ resource, width, height, format: 'rgba8unorm' });
  const texture = new Texture({ source });
  const geometry = new MeshGeometry({ positions: flat.vertices, uvs: flat.uvs });
  geometry.batchMode = 'no-batch';
  const mesh = new Mesh({ geometry, texture });
  mesh.blendMode = 'none';
  const pose = { rows: new Float32Array(AFFINE * model.skeleton.length), weights: Morphing.weights[puppet] };
  return {
    mesh,
    draw() {
      paletteBetween(pose.rows, world, puppet);
      flat.pose(pose);
      geometry.getBuffer('aPosition').update();
      geometry.indexBuffer.data = flat.indices;
    },
    dispose() {
      mesh.destroy();
      geometry.destroy(true);
      texture.destroy(true);
    },
  };
}

export function createPlainView(world: World, puppets: number[]): TroupeView {
  const bodies = puppets.map((puppet) => createBody(world, puppet));
  const container = new Container({ children: bodies.map(({ mesh }) => mesh) });
  return {
    container,
    draw() {
      for (const body of bodies) body.draw();
    },
    dispose() {
      for (const body of bodies) body.dispose();
      container.destroy();
    },
  };
}
