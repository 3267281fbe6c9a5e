import { PoseLandmarker } from '@mediapipe/tasks-vision';
import createModule from '@mediapipe/tasks-vision/vision_wasm_module_internal.js';

export type Delegate = 'GPU' | 'CPU';

/** On these, MediaPipe's GPU delegate is about 15 times slower than its CPU one. */
const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** The delegates to try, best first. None without WebGL, which MediaPipe needs even on the CPU. */
export function usableDelegates(): Delegate[] {
  const gl = typeof OffscreenCanvas === 'undefined' ? null : new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!gl) return [];
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL;
  const renderer = String(gl.getParameter(unmasked ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return SOFTWARE_RENDERERS.test(renderer) ? ['CPU'] : ['GPU', 'CPU'];
}

/** The landmarker has already seen one picture, at time 0. */
export async function createLandmarker(
  files: { wasm: ArrayBuffer; model: ArrayBuffer },
  delegate: Delegate,
  onContextLost: () => void,
): Promise<PoseLandmarker> {
  const wasmBinaryPath = URL.createObjectURL(new Blob([files.wasm], { type: 'application/wasm' }));
  // MediaPipe's own loader fails in a module worker. It takes these two instead, and clears them after each use.
  // Left alone, it would log its progress as errors.
  Object.assign(self, { ModuleFactory: createModule, Module: { print: console.debug, printErr: console.debug } });
  const canvas = new OffscreenCanvas(1, 1);
  try {
    const landmarker = await PoseLandmarker.createFromOptions(
      { wasmLoaderPath: '', wasmBinaryPath },
      { baseOptions: { modelAssetBuffer: new Uint8Array(files.model), delegate }, canvas, runningMode: 'VIDEO' },
    );
    // The first picture compiles the graph, and shows whether this delegate works at all.
    landmarker.detectForVideo(new ImageData(64, 64), 0);
    // After a lost context MediaPipe raises nothing, and sees nobody.
    canvas.addEventListener('webglcontextlost', onContextLost);
    return landmarker;
  } finally {
    URL.revokeObjectURL(wasmBinaryPath);
  }
}
