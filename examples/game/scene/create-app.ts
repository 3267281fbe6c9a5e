// An ordinary PixiJS application. Players ask nothing special of it.
import 'pixi.js/unsafe-eval';
import { Application } from 'pixi.js';
import { PAPER } from '../art/crayon.ts';

/** A software renderer pays for every pixel, so it gets no more than this many. */
const PIXELS_WITHOUT_GPU = 450_000;

function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? gl?.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe/i.test(name);
}

export async function createApp(): Promise<Application> {
  const app = new Application();
  const gpu = hasGpu();
  const affordable = Math.sqrt(PIXELS_WITHOUT_GPU / (innerWidth * innerHeight));
  const resolution = Math.min(devicePixelRatio, gpu ? 2 : affordable);
  await app.init({ resizeTo: window, background: PAPER, antialias: gpu, resolution, autoDensity: true });
  return app;
}
