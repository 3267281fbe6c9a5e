// The canvas and its renderer. If the browser does not bring a lost context back, both are made anew.
import { Container, type WebGLRenderer } from 'pixi.js';
import { createOwnRenderer } from '../../../views/own-renderer.ts';

export interface Projector {
  step(seconds: number): void;
  /** The picture's size in its own units, and how many pixels each of them gets. */
  draw(width: number, height: number, sharpness: number): void;
  dispose(): void;
}

/** How long it waits for the browser, and then between tries of its own. */
const PATIENCE_SECONDS = 2;

export async function createProjector(
  host: HTMLElement,
  picture: Container,
  log: (error: unknown) => void,
): Promise<Projector> {
  const open = async () => {
    const renderer = await createOwnRenderer({ opaque: true });
    renderer.canvas.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%';
    return renderer;
  };
  let renderer: WebGLRenderer = await open();
  let root = new Container({ children: [picture] });
  let [lostFor, opening, disposed] = [0, false, false];
  host.prepend(renderer.canvas);

  function close(): void {
    root.removeChildren();
    root.destroy();
    renderer.destroy({ removeView: true });
  }

  async function replace(): Promise<void> {
    opening = true;
    try {
      const next = await open();
      if (disposed) return next.destroy();
      renderer.canvas.before(next.canvas);
      close();
      // A root keeps the instructions that its renderer made for it.
      [renderer, root] = [next, new Container({ children: [picture] })];
    } catch (error) {
      log(error);
    } finally {
      [lostFor, opening] = [0, false];
    }
  }

  return {
    step(seconds) {
      lostFor = renderer.gl.isContextLost() ? lostFor + seconds : 0;
      if (lostFor > PATIENCE_SECONDS && !opening) void replace();
    },
    draw(width, height, sharpness) {
      if (renderer.gl.isContextLost()) return;
      const [across, down] = [Math.ceil(width * sharpness - 1e-6), Math.ceil(height * sharpness - 1e-6)];
      if (across !== renderer.canvas.width || down !== renderer.canvas.height) renderer.resize(across, down, 1);
      picture.scale.set(across / width, down / height);
      renderer.render(root);
    },
    dispose() {
      disposed = true;
      close();
    },
  };
}
