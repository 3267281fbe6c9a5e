import { type Shortcut, type Shortcuts, zoomShortcuts } from '../canvas/shortcuts.ts';
import type { EditorTool } from './api.ts';
import type { MiniEditor } from './mini-editor.ts';

/** The studio's keys, for what the host has picked. */
export function miniShortcuts(editor: MiniEditor): Shortcuts {
  const ifPicked = (tool: EditorTool, shortcuts: Shortcut[]) => (editor.settings.tools.includes(tool) ? shortcuts : []);
  const remove = () => editor.act(editor.tools.move.selection.remove);
  return {
    plain: [
      ...editor.faces.map(({ name, key }): Shortcut => [key.toLowerCase(), () => editor.setTool(name)]),
      ['escape', editor.settle],
      ...ifPicked('move', [
        ['delete', remove],
        ['backspace', remove],
      ]),
      ...ifPicked('zoom', zoomShortcuts(editor)),
    ],
    withControl: ifPicked('undo', [
      ['z', editor.undo],
      ['y', editor.redo],
    ]),
  };
}
