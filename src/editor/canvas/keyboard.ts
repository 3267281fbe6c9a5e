import type { Editor } from '../editor.ts';
import { TOOL_FACES } from '../ui/tool-groups.ts';
import { type Shortcut, type Shortcuts, zoomShortcuts } from './shortcuts.ts';

export const studioShortcuts = (editor: Editor): Shortcuts => ({
  plain: [
    ...TOOL_FACES.flatMap(({ name, key }): Shortcut[] =>
      key ? [[key.toLowerCase(), () => editor.setTool(name)]] : [],
    ),
    ['escape', editor.escape],
    ['r', editor.toggleRecording],
    ['c', editor.toggleCamera],
    ['9', editor.sounds.toggleMuted],
    ['u', editor.timeline.toggle],
    ['delete', editor.removeSelected],
    ['backspace', editor.removeSelected],
    ...zoomShortcuts(editor),
  ],
  withControl: [
    ['z', editor.undo],
    ['y', editor.redo],
  ],
});
