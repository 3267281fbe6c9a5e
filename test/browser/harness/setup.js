import { ensureChromium } from './chromium.js';
import { serveProject } from './server.js';

/** Runs once before the browser tests, so that neither an install nor compiling the source counts against each test. */
export async function setup() {
  process.env.CHROMIUM = ensureChromium();
  if (process.env.ANIMESH_ORIGIN) return undefined;
  const { origin, close } = await serveProject();
  process.env.ANIMESH_ORIGIN = origin;
  return close;
}
