// A lossless rearrangement that lets deflate see how smooth an array is: each number becomes its difference from the
// one a stride before, taken on its bits, and bytes of equal rank are laid side by side.
// docs/reference/project-format.md has the layout.

export const ARRAY_TYPES = { f32: Float32Array, u32: Uint32Array, u16: Uint16Array, u8: Uint8Array } as const;
export type ArrayType = keyof typeof ARRAY_TYPES;
export type NumberArray = Float32Array | Uint32Array | Uint16Array | Uint8Array;

export function typeOf(array: ArrayBufferView): ArrayType {
  if (array instanceof Float32Array) return 'f32';
  return array instanceof Uint32Array ? 'u32' : array instanceof Uint16Array ? 'u16' : 'u8';
}

const bitsOf = (array: NumberArray) =>
  array instanceof Float32Array ? new Uint32Array(array.buffer, array.byteOffset, array.length) : array;

export function toPlanes(array: NumberArray, stride: number): Uint8Array {
  const [bits, width, { length }] = [bitsOf(array), array.BYTES_PER_ELEMENT, array];
  const planes = new Uint8Array(length * width);
  const unused = 32 - 8 * width;
  let at = 0;
  for (let column = 0; column < stride; column++) {
    for (let i = column, before = 0; i < length; before = bits[i], i += stride, at++) {
      const step = ((bits[i] - before) << unused) >> unused;
      // Small steps of either sign get small codes.
      const code = (step << 1) ^ (step >> 31);
      for (let rank = 0; rank < width; rank++) planes[rank * length + at] = code >>> (8 * rank);
    }
  }
  return planes;
}

export function fromPlanes(planes: Uint8Array, type: ArrayType, stride: number): NumberArray {
  const width = ARRAY_TYPES[type].BYTES_PER_ELEMENT;
  const length = planes.length / width;
  const array = new ARRAY_TYPES[type](length);
  const bits = bitsOf(array);
  let at = 0;
  for (let column = 0; column < stride; column++) {
    for (let i = column, before = 0; i < length; before = bits[i], i += stride, at++) {
      let code = 0;
      for (let rank = 0; rank < width; rank++) code |= planes[rank * length + at] << (8 * rank);
      bits[i] = before + ((code >>> 1) ^ -(code & 1));
    }
  }
  return array;
}
