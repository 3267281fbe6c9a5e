import { HandLandmarker, PoseLandmarker } from '@mediapipe/tasks-vision';
import createModule from '@mediapipe/tasks-vision/vision_wasm_module_internal.js';
import type { Sighting, WebcamSubject } from '../protocol.ts';
import { createColourPicker } from './chest-colour.ts';
import { createVisibilitySharpener } from './sharpen-visibility.ts';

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

export type Landmarker = (
  picture: ImageBitmap | OffscreenCanvas,
  milliseconds: number,
) => Pick<Sighting, 'bodies' | 'hands'>;

type Fileset = Parameters<typeof PoseLandmarker.createFromOptions>[0];
type Options = Parameters<typeof PoseLandmarker.createFromOptions>[1];

/** While it has fewer than this, MediaPipe searches every picture for more, which doubles its cost. */
const MOST_BODIES = { body: 1, pair: 2 };

async function bodyLandmarker(fileset: Fileset, options: Options, numPoses: number): Promise<Landmarker> {
  const landmarker = await PoseLandmarker.createFromOptions(fileset, { ...options, numPoses });
  const coloursIn = createColourPicker();
  // MediaPipe smooths nothing when it looks for several people.
  const sharpen = numPoses === 1 ? createVisibilitySharpener() : undefined;
  return (picture, milliseconds) => {
    const { landmarks, worldLandmarks } = landmarker.detectForVideo(picture, milliseconds);
    sharpen?.(landmarks[0]);
    const colours = coloursIn(picture, landmarks);
    return {
      bodies: landmarks.map((image, i) => ({ image, world: worldLandmarks[i], colour: colours[i] })),
      hands: [],
    };
  };
}

async function handLandmarker(fileset: Fileset, options: Options): Promise<Landmarker> {
  const landmarker = await HandLandmarker.createFromOptions(fileset, { ...options, numHands: 2 });
  return (picture, milliseconds) => {
    const { landmarks, worldLandmarks, handedness } = landmarker.detectForVideo(picture, milliseconds);
    const sides = handedness.map(([{ categoryName, score }]) => (categoryName === 'Right' ? 1 : -1) * (2 * score - 1));
    return { bodies: [], hands: landmarks.map((image, i) => ({ image, world: worldLandmarks[i], side: sides[i] })) };
  };
}

/** The landmarker has already seen one picture, at time 0. */
export async function createLandmarker(
  subject: WebcamSubject,
  files: { wasm: ArrayBuffer; model: ArrayBuffer },
  delegate: Delegate,
  onContextLost: () => void,
): Promise<Landmarker> {
  const wasmBinaryPath = URL.createObjectURL(new Blob([files.wasm], { type: 'application/wasm' }));
  // MediaPipe's own loader fails in a module worker. It takes these two instead, and clears them after each use.
  // Left alone, it would log its progress as errors.
  Object.assign(self, { ModuleFactory: createModule, Module: { print: console.debug, printErr: console.debug } });
  const canvas = new OffscreenCanvas(1, 1);
  const fileset = { wasmLoaderPath: '', wasmBinaryPath };
  const baseOptions = { modelAssetBuffer: new Uint8Array(files.model), delegate };
  const options: Options = { baseOptions, canvas, runningMode: 'VIDEO' };
  try {
    const landmarker = await (subject === 'hands'
      ? handLandmarker(fileset, options)
      : bodyLandmarker(fileset, options, MOST_BODIES[subject]));
    // The first picture compiles the graph, and shows whether this delegate works at all.
    landmarker(await createImageBitmap(new ImageData(64, 64)), 0);
    // After a lost context MediaPipe raises nothing, and sees nobody.
    canvas.addEventListener('webglcontextlost', onContextLost);
    return landmarker;
  } finally {
    URL.revokeObjectURL(wasmBinaryPath);
  }
}
