import { Document, Logger, type Material, TextureInfo, WebIO } from '@gltf-transform/core';
import type { Paint } from '../../../components/values/model.ts';
import { claimName } from '../../../systems/kinematics/build-skeleton.ts';
import { quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';
import { paintPixels } from '../../../systems/render/paint-pixels.ts';
import { badArgument } from '../../errors.ts';
import { bakePuppet } from '../../stage/bake.ts';
import { isPuppet, type Puppet } from '../../stage/puppet.ts';
import { encodePng } from '../encode-png.ts';
import { skeletonAt } from '../sample-poses.ts';
import { addAnimation } from './add-animation.ts';
import { addPrimitive } from './add-primitive.ts';
import { addSkin } from './add-skin.ts';
import { spaceFor } from './gltf-space.ts';

/**
 * The puppet as binary glTF: its skeleton, skin and paint, y-up and in metres, standing on the origin.
 * Its first animation is the puppet's timeline. The stage is not disturbed.
 */
export async function writeGlb(puppet: Puppet): Promise<Uint8Array> {
  if (!isPuppet(puppet)) throw badArgument('puppet', 'must be a puppet, as stage.add returns it');
  const { model, still, clip } = bakePuppet(puppet);
  const skeleton = model.skeleton.map((joint, i) => ({
    ...joint,
    rotation: quaternionAt(still.rotations, 4 * i),
    translation: vectorAt(still.translations, 3 * i),
  }));
  const space = spaceFor(model, skeleton, clip && skeletonAt(clip, 0));

  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  const skin = addSkin(document, skeleton, model.inverseBinds, space);
  const joints = skin.listJoints();
  // Some engines find an animation's nodes by name, so the mesh must not share one with a joint.
  const name = claimName('puppet', new Set(skeleton.map((joint) => joint.name)));
  const mesh = document.createMesh(name);
  for (const part of model.parts)
    mesh.addPrimitive(addPrimitive(document, part, addPaint(document, part.paint), space));
  const scene = document
    .createScene()
    .addChild(joints[0])
    .addChild(document.createNode(name).setMesh(mesh).setSkin(skin));
  document.getRoot().setDefaultScene(scene);
  if (clip) addAnimation(document, clip, joints, space);

  // Writing fetches nothing, so the browser's flavour serves Node as well.
  return new WebIO().writeBinary(document);
}

function addPaint(document: Document, paint: Paint): Material {
  const texture = document
    .createTexture('paint')
    .setMimeType('image/png')
    .setImage(encodePng(paintPixels(paint)));
  const material = document.createMaterial('paint').setBaseColorTexture(texture).setMetallicFactor(0);
  const { CLAMP_TO_EDGE } = TextureInfo.WrapMode;
  material.getBaseColorTextureInfo()?.setWrapS(CLAMP_TO_EDGE).setWrapT(CLAMP_TO_EDGE);
  return material;
}
