import { Document, Logger, WebIO } from '@gltf-transform/core';
import { claimName } from '../../../systems/kinematics/build-skeleton.ts';
import { quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { vectorAt } from '../../../systems/kinematics/vector.ts';
import { bakePuppet } from '../../stage/bake.ts';
import { carriersOfPuppet, type Puppet, stateOf } from '../../stage/puppet.ts';
import { roundOfAll } from '../../stage/round.ts';
import { castOf, type Exportable, puppetsOf } from '../media/cast.ts';
import { skeletonAt } from '../sample-poses.ts';
import { addAnimation } from './add-animation.ts';
import { createMaterials } from './add-material.ts';
import { addMeshes } from './add-meshes.ts';
import { addSkin } from './add-skin.ts';
import { spaceFor } from './gltf-space.ts';

/**
 * A puppet, several, or a whole stage as binary glTF: skeletons, skins, paint and morphs, y-up and in metres, standing
 * on the origin. Its first animation is the timeline. The stage is not disturbed.
 */
export async function writeGlb(subject: Exportable): Promise<Uint8Array> {
  const states = [...castOf(subject).values()];
  const { from, to } = roundOfAll(states) ?? { from: 0, to: 0 };
  const span = states.length > 1 ? ([from, to] as const) : undefined;
  const puppets = puppetsOf(subject)
    .toSorted((a, b) => a.id - b.id)
    .map((puppet) => baked(puppet, span));
  const space = spaceFor(puppets);

  const hasPaints = states.some(({ model }) => model.parts.some(({ paints }) => paints?.length));
  const variants = hasPaints ? await import('./add-variants.ts') : undefined;

  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);
  const materialOf = createMaterials(document);
  const taken = new Set<string>();
  // Engines find an animation's nodes by name, so the joints of later puppets are numbered where they clash.
  const skins = puppets.map(({ model, still }) => {
    const named = still.map((joint) => ({ ...joint, name: claimName(joint.name, taken) }));
    return addSkin(document, named, model.inverseBinds, space);
  });
  const animated = puppets.flatMap(({ model, clip }, i) => {
    const played = (first: number, count: number) =>
      (clip?.morphs ?? [])
        .slice(first, first + count)
        .map(({ weights }) => weights.join())
        .join(';');
    const meshes = addMeshes(document, model.parts, skins[i], space, materialOf, taken, played, variants?.addVariants);
    const joints = skins[i].listJoints();
    for (const node of [joints[0], ...meshes.map(({ node }) => node)]) scene.addChild(node);
    return clip ? [{ clip, joints, meshes }] : [];
  });
  if (animated.length > 0) addAnimation(document, span ? 'scene' : animated[0].clip.name, animated, space);

  // Writing fetches nothing, so the browser's flavour serves Node as well.
  return new WebIO().registerExtensions(variants?.EXTENSIONS ?? []).writeBinary(document);
}

function baked(puppet: Puppet, span: readonly [number, number] | undefined) {
  const { model, still, clip } = bakePuppet(stateOf(puppet), span, carriersOfPuppet(puppet));
  const skeleton = model.skeleton.map((joint, i) => ({
    ...joint,
    rotation: quaternionAt(still.rotations, 4 * i),
    translation: vectorAt(still.translations, 3 * i),
  }));
  return { model, still: skeleton, opening: clip && skeletonAt(clip, 0), clip };
}
