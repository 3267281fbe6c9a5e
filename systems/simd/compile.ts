import { COMPILED } from './compiled.ts';
import type { Kernels } from './exports.ts';
import type { Heap } from './heap.ts';

/** Throws where the page's CSP forbids WebAssembly, or the engine has no SIMD. */
export const compileKernels = (): WebAssembly.Module =>
  new WebAssembly.Module(Uint8Array.from(atob(COMPILED), (byte) => byte.charCodeAt(0)));

export const kernelsOn = ({ memory }: Heap, compiled: WebAssembly.Module): Kernels =>
  new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernels;
