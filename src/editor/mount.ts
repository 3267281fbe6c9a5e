import { render, type VNode } from 'preact';
import { type CanvasParts, runCanvas } from './canvas/canvas.ts';
import { preventFlings } from './canvas/flings.ts';
import { steerByKeys } from './canvas/key-pointer.ts';
import { listenToPointers } from './canvas/pointer-input.ts';
import { listenToShortcuts, type Shortcuts } from './canvas/shortcuts.ts';
import type { Workbench } from './hand.ts';

export interface Mounting {
  /** It holds one `Surface`. */
  readonly view: VNode;
  readonly shortcuts: Shortcuts;
  /** Where they are heard. */
  readonly keys: EventTarget;
  readonly canvas: CanvasParts;
  /** Takes it all down, and disposes of the editor. */
  readonly signal: AbortSignal;
}

/** Fills an element with an editor: the studio or the mini-editor. Resolves once the stage is being drawn. */
export async function mount(root: HTMLElement, editor: Workbench, mounting: Mounting): Promise<void> {
  const { view, shortcuts, keys, canvas, signal } = mounting;
  render(view, root);
  signal.addEventListener('abort', () => {
    render(null, root);
    editor.dispose();
  });
  const surface = root.querySelector('.surface') as HTMLElement;
  listenToPointers(surface, editor, listenToShortcuts(keys, editor, shortcuts, signal), signal);
  steerByKeys(root.querySelector('.key-pointer') as HTMLElement, editor, signal);
  preventFlings(root, signal);
  try {
    await runCanvas(surface, editor, canvas, signal);
  } catch (error) {
    editor.say(editor.texts.noWebGl, 'problem');
    throw error;
  }
}
