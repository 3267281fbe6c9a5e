import { Container } from 'pixi.js';
import type { Box } from '../../../components/values/space.ts';
import { createOwnRenderer } from '../../views/own-renderer.ts';
import { StageView } from '../../views/stage-view.ts';
import type { Workbench } from '../hand.ts';
import { wantsLessMotion } from '../ui/device.ts';
import { drawOverlay } from './overlay.ts';
import type { Pen } from './shapes.ts';

export interface CanvasParts {
  /** Whether this frame need not be drawn. */
  rests(): boolean;
  /** Where the scene's camera is looked through, if it is. */
  screen?(): Box | undefined;
  afterFrame?(canvas: HTMLCanvasElement, screen: Box | undefined): void;
  drawCamera?(pen: Pen, lookingThrough: boolean): void;
}

/** A longer pause than this is a hidden tab or a stall, and the stage does not try to make it up. */
const LONGEST_FRAME_SECONDS = 0.5;
/** The view swings to a new tilt over about this long. */
const TILT_SECONDS = 0.08;

/** Fills an element with the stage and its overlay, and runs the editor's frames until the signal aborts. */
export async function runCanvas(
  surface: HTMLElement,
  editor: Workbench,
  parts: CanvasParts,
  signal: AbortSignal,
): Promise<void> {
  const { viewport } = editor;
  const renderer = await createOwnRenderer();
  if (signal.aborted) return renderer.destroy();
  const scene = new Container();
  const view = scene.addChild(new StageView(editor.stage));
  const overlay = document.createElement('canvas');
  const pen = overlay.getContext('2d');
  surface.append(renderer.canvas, overlay);
  /** A canvas loses its picture with its size or its context. */
  let blank = true;
  const onRestored = () => {
    blank = true;
  };
  renderer.canvas.addEventListener('webglcontextrestored', onRestored, { signal });

  /** Checked in each frame, since a window that moves to another screen changes its density with no event of its own. */
  function fitToScreen(): void {
    const [width, height] = [surface.clientWidth || 1, surface.clientHeight || 1];
    const [oldWidth, oldHeight] = viewport.size.value;
    if (
      width === oldWidth &&
      height === oldHeight &&
      renderer.resolution === devicePixelRatio &&
      overlay.width === renderer.canvas.width
    )
      return;
    viewport.size.value = [width, height];
    renderer.resize(width, height, devicePixelRatio);
    overlay.width = renderer.canvas.width;
    overlay.height = renderer.canvas.height;
    blank = true;
  }

  let last: number | undefined;
  let overlayInUse = false;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - (last ?? now)) / 1000);
    last = now;
    fitToScreen();
    view.screen = parts.screen?.();
    const toGo = (view.screen ? 0 : viewport.tilt.value) - view.tilt;
    view.tilt += Math.abs(toGo) < 1e-3 || wantsLessMotion() ? toGo : toGo * (1 - Math.exp(-seconds / TILT_SECONDS));
    if (view.screen) view.position.set(0);
    else view.position.set(...viewport.pan.value);
    view.scale.set(view.screen ? 1 : viewport.zoom.value);
    editor.step(seconds);
    // A listener may have closed the editor during the step.
    if (signal.aborted || (parts.rests() && !blank)) return;
    blank = false;
    renderer.render(scene);
    parts.afterFrame?.(renderer.canvas, view.screen);

    const marks = editor.marks();
    surface.style.cursor = marks.cursor;
    const { camera } = editor.stage.scene;
    const wanted = Boolean(camera.exists || marks.ink || marks.draw || marks.bones || editor.stage.puppets.length > 1);
    if (pen && (wanted || overlayInUse)) {
      pen.setTransform(renderer.resolution, 0, 0, renderer.resolution, 0, 0);
      pen.clearRect(0, 0, ...viewport.size.value);
      parts.drawCamera?.(pen, view.screen !== undefined);
      if (!view.screen) drawOverlay(pen, editor, marks);
    }
    overlayInUse = wanted;
  });

  signal.addEventListener('abort', () => {
    cancelAnimationFrame(request);
    view.destroy();
    scene.destroy();
    renderer.destroy({ removeView: true });
    overlay.remove();
  });
}
