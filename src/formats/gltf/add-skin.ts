import type { Document, Node, Skin, vec3, vec4 } from '@gltf-transform/core';
import type { Skeleton } from '../../../components/values/skeleton.ts';
import { addAccessor } from './add-accessor.ts';
import { convertInverseBinds, convertPoints, convertUnits, type GltfSpace, relativeTo } from './gltf-space.ts';

/** A node for each joint, pivots included, in the skeleton's order. */
export function addSkin(document: Document, skeleton: Skeleton, inverseBinds: Float32Array, space: GltfSpace): Skin {
  const skin = document.createSkin();
  const nodes: Node[] = [];
  for (const { name, parent, translation, rotation, scale } of skeleton) {
    const node = document
      .createNode(name)
      .setTranslation([...convertPoints(translation, parent < 0 ? space : relativeTo(space))] as vec3)
      .setRotation([...convertUnits(rotation, 4)] as vec4)
      .setScale([...scale]);
    nodes[parent]?.addChild(node);
    nodes.push(node);
    skin.addJoint(node);
  }
  const matrices = addAccessor(document, 'MAT4', convertInverseBinds(inverseBinds, space));
  return skin.setSkeleton(nodes[0]).setInverseBindMatrices(matrices);
}
