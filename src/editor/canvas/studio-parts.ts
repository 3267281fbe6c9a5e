import type { Editor } from '../editor.ts';
import { drawFaintFrame } from '../scene/camera-frame.ts';
import type { CanvasParts } from './canvas.ts';
import { createWakefulness } from './wakefulness.ts';

const INPUTS = ['pointerdown', 'pointermove', 'pointerup', 'pointerout', 'keydown', 'keyup', 'input', 'click'];

/** What the studio adds to the canvas: the scene's camera, and the snapshots. */
export function studioParts(editor: Editor, signal: AbortSignal): CanvasParts {
  const { stage, viewport, tool, tools, dialog, snapshots } = editor;
  const { wake, rests } = createWakefulness(editor);
  for (const type of INPUTS) addEventListener(type, wake, { signal, capture: true });
  return {
    // Behind a dialog the picture stands still, which leaves the machine to an export.
    rests: () => (dialog.value !== undefined || rests(performance.now())) && !snapshots.wanted(),
    // Only the Scene tool knows the camera's view, so any other shows the paper as it lies.
    screen: () => (tool.value === 'scene' ? tools.scene.camera.screen() : undefined),
    afterFrame: snapshots.afterFrame,
    drawCamera(pen, lookingThrough) {
      if (lookingThrough) tools.scene.camera.marks(undefined).draw?.(pen);
      else if (stage.scene.camera.exists) drawFaintFrame(pen, stage.scene.camera.frame(), viewport);
    },
  };
}
