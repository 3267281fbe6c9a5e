import type { Accessor, Document, GLTF, TypedArray } from '@gltf-transform/core';

export function addAccessor(document: Document, type: GLTF.AccessorType, values: TypedArray): Accessor {
  const buffer = document.getRoot().listBuffers()[0] ?? document.createBuffer();
  return document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
}
