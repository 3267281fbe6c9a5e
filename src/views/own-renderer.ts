import 'pixi.js/unsafe-eval';
import { WebGLRenderer } from 'pixi.js';
import { AniMeshError } from '../errors.ts';
import { THRIFTY_PARTS } from './thrifty-parts.ts';

/**
 * These reach beyond a renderer's canvas. The event system takes a ticker that all renderers share away from the host's,
 * and stops it when it is destroyed. The other two listen on the window, and add elements to the page.
 */
const PAGE_WIDE = ['events', 'accessibility', 'dom'];

/** A renderer that can come and go beside the host's. `destroy(true)` would release the pools that they share. */
export async function createOwnRenderer({ opaque = false, antialias = true } = {}): Promise<WebGLRenderer> {
  const renderer = new WebGLRenderer();
  const { config } = renderer as unknown as { config: Record<string, { name: string; value: unknown }[]> };
  for (const [list, standIns] of Object.entries(THRIFTY_PARTS))
    config[list] = config[list]
      .filter(({ name }) => !PAGE_WIDE.includes(name))
      .map(({ name, value }) => ({ name, value: standIns[name] ?? value }));
  const canvas = document.createElement('canvas');
  const wanted = { alpha: !opaque, antialias, depth: true, stencil: true, premultipliedAlpha: true };
  // Asked first, since a renderer whose start fails halfway can't be destroyed.
  if (!canvas.getContext('webgl2', wanted))
    throw new AniMeshError('unsupported', 'AniMesh needs WebGL 2, which this browser does not offer.');
  await renderer.init({
    canvas,
    antialias,
    depth: true,
    resolution: 1,
    backgroundAlpha: Number(opaque),
    skipExtensionImports: true,
  });
  return renderer;
}
