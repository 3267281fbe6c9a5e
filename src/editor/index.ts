// The `animesh/editor` entry point. Importing it defines `<animesh-editor>`.
import { defineElement } from './embed/element.ts';

export type { EditorLimits, EditorOptions, EditorResult, EditorTool, MountedEditor, Openable } from './embed/api.ts';
export type { EditorElement, EditorEvents } from './embed/element.ts';
export { mountEditor } from './embed/mount-editor.tsx';
export { type EditorTexts, TEXTS as EDITOR_TEXTS } from './texts.ts';

defineElement();
