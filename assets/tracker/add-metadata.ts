// MediaPipe's tasks refuse a model that doesn't say how its input is normalised, and the published weights don't.
// Slots are those of TensorFlow Lite's schema.fbs and metadata_schema.fbs.
import { Builder, ByteBuffer } from 'flatbuffers';

/** A pixel from 0 to 255 enters the model as (pixel - mean) / deviation. */
export interface Normalisation {
  readonly mean: number;
  readonly deviation: number;
}

/** The weights are read in place by SIMD instructions. */
export const ALIGNMENT = 16;

const MODEL = { version: 0, buffers: 4, metadata: 6, unchanged: [1, 2, 3, 5, 7], slots: 8 };
const NORMALISATION_OPTIONS = 1;

/** The same model with normalisation metadata. A flatbuffer only points forwards, so a new root goes before the old bytes. */
export function addMetadata(model: Uint8Array, normalisation: Normalisation): Uint8Array {
  const old = new ByteBuffer(model);
  const root = old.__indirect(0);
  const fieldAt = (slot: number) => {
    const offset = old.__offset(root, 4 + 2 * slot);
    return offset && root + offset;
  };

  const builder = new Builder(model.length + 65536);
  // The builder counts offsets from the end, and a vector's bytes follow its four bytes of length.
  const start = alignedBytes(builder, model) - 4;
  const target = (pointerAt: number) => start - old.__indirect(pointerAt);
  const itemsOf = (slot: number) => {
    const at = fieldAt(slot);
    return Array.from({ length: at && old.__vector_len(at) }, (_, i) => target(old.__vector(at) + 4 * i));
  };

  const buffers = [...itemsOf(MODEL.buffers), table(builder, 0, alignedBytes(builder, metadataFor(normalisation)))];
  const name = builder.createString('TFLITE_METADATA');
  builder.startObject(2);
  builder.addFieldOffset(0, name, 0);
  builder.addFieldInt32(1, buffers.length - 1, 0);
  const entry = builder.endObject();
  const metadataList = list(builder, [...itemsOf(MODEL.metadata), entry]);
  const bufferList = list(builder, buffers);

  builder.startObject(MODEL.slots);
  builder.addFieldInt32(MODEL.version, old.readInt32(fieldAt(MODEL.version)), 0);
  for (const slot of MODEL.unchanged.filter(fieldAt)) builder.addFieldOffset(slot, target(fieldAt(slot)), 0);
  builder.addFieldOffset(MODEL.buffers, bufferList, 0);
  builder.addFieldOffset(MODEL.metadata, metadataList, 0);
  builder.finish(builder.endObject(), 'TFL3');
  return builder.asUint8Array();
}

function metadataFor({ mean, deviation }: Normalisation): Uint8Array {
  const builder = new Builder();
  const vectors = [mean, deviation].map((value) => {
    builder.startVector(4, 1, 4);
    builder.addFloat32(value);
    return builder.endVector();
  });
  builder.startObject(2);
  for (const [slot, vector] of vectors.entries()) builder.addFieldOffset(slot, vector, 0);
  const options = builder.endObject();

  builder.startObject(2);
  builder.addFieldInt8(0, NORMALISATION_OPTIONS, 0);
  builder.addFieldOffset(1, options, 0);
  const processUnit = builder.endObject();

  const inputTensor = table(builder, 4, list(builder, [processUnit]));
  const subgraph = table(builder, 2, list(builder, [inputTensor]));
  builder.finish(table(builder, 3, list(builder, [subgraph])), 'M001');
  return builder.asUint8Array();
}

/** A table with one field. */
function table(builder: Builder, slot: number, value: number): number {
  builder.startObject(slot + 1);
  builder.addFieldOffset(slot, value, 0);
  return builder.endObject();
}

function list(builder: Builder, items: readonly number[]): number {
  builder.startVector(4, items.length, 4);
  for (const item of items.toReversed()) builder.addOffset(item);
  return builder.endVector();
}

function alignedBytes(builder: Builder, bytes: Uint8Array): number {
  builder.prep(ALIGNMENT, bytes.length);
  return builder.createByteVector(bytes);
}
