import { render } from 'preact';
import type { Stage } from '../stage/stage.ts';
import { createEditor } from './editor.ts';
import './ui/editor.css';
import { EditorView } from './ui/editor-view.tsx';

/** Fills an element with the editor for a stage. Returns a function that takes it down again. */
export function mountEditor(host: HTMLElement, stage: Stage): () => void {
  const editor = createEditor(stage, async () => (await import('../sources/webcam/index.ts')).openWebcam());
  render(<EditorView editor={editor} />, host);
  return () => {
    render(null, host);
    editor.dispose();
  };
}
