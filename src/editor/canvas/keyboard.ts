import type { Editor } from '../editor.ts';
import { showAll } from '../files.ts';
import { TOOL_FACES } from '../ui/tool-groups.ts';

export const ZOOM_STEP = 1.25;

/** Listens for shortcuts, and returns whether Space is held. */
export function listenToKeys(editor: Editor, signal: AbortSignal): () => boolean {
  let space = false;
  const tools = TOOL_FACES.flatMap(({ name, key }) =>
    key ? [[key.toLowerCase(), () => editor.setTool(name)] as const] : [],
  );
  const plain = new Map<string, () => void>([
    ...tools,
    ['escape', editor.escape],
    ['r', editor.toggleRecording],
    ['c', editor.toggleCamera],
    ['delete', editor.removeSelected],
    ['backspace', editor.removeSelected],
    ['+', () => editor.viewport.zoomBy(ZOOM_STEP)],
    ['=', () => editor.viewport.zoomBy(ZOOM_STEP)],
    ['-', () => editor.viewport.zoomBy(1 / ZOOM_STEP)],
    ['0', () => showAll(editor)],
  ]);

  const onKeyDown = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (key === ' ') space = true;
    const history =
      key === 'y' || (key === 'z' && event.shiftKey) ? editor.redo : key === 'z' ? editor.undo : undefined;
    const action = event.ctrlKey || event.metaKey ? history : event.altKey || event.repeat ? undefined : plain.get(key);
    if (!action) return;
    event.preventDefault();
    action();
  };
  const letGo = (event: Event) => {
    if (!(event instanceof KeyboardEvent) || event.key === ' ') space = false;
  };
  addEventListener('keydown', onKeyDown, { signal });
  for (const type of ['keyup', 'blur']) addEventListener(type, letGo, { signal });
  return () => space;
}
