import { Download, FolderOpen, Redo2, Rotate3d, Scan, Undo2, ZoomIn, ZoomOut } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { ZOOM_STEP } from '../canvas/keyboard.ts';
import type { Editor } from '../editor.ts';
import { exportGlb, openFile, showAll } from '../files.ts';
import { MOST_TILT } from '../viewport.ts';
import { Button } from './button.tsx';
import { PAN } from './tool-groups.ts';

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MILLISECONDS = 60_000;

function download(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export function TopBar({ editor }: { editor: Editor }) {
  const { stage, viewport } = editor;
  const picker = useRef<HTMLInputElement>(null);
  // The list is new after every edit, which is also when undo and redo change.
  const empty = editor.puppets.value.length === 0;
  const onExport = async () => {
    editor.settle();
    const file = editor.selected.value && (await exportGlb(editor, editor.selected.value));
    if (file) download(file);
  };
  return (
    <div class="top-bar">
      <div class="card" role="toolbar" aria-label="History and files">
        <Button icon={Undo2} label="Undo" shortcut="Ctrl+Z" disabled={!stage.canUndo} onClick={editor.undo} />
        <Button icon={Redo2} label="Redo" shortcut="Ctrl+Shift+Z" disabled={!stage.canRedo} onClick={editor.redo} />
        <Button
          icon={FolderOpen}
          label="Open"
          about="Play a BVH motion on the creature"
          size="wide"
          onClick={() => picker.current?.click()}
        />
        <Button
          icon={Download}
          label="Export"
          about="Download the creature and its motion as a GLB file"
          size="wide"
          disabled={empty}
          onClick={onExport}
        />
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            for (const file of currentTarget.files ?? []) void openFile(editor, file);
            currentTarget.value = '';
          }}
        />
      </div>
      <div class="card" role="toolbar" aria-label="View">
        <label class="tilt" title="Turn the creatures to see how round they are">
          <Rotate3d aria-hidden="true" />
          <span>Tilt</span>
          <input
            type="range"
            aria-label="Tilt"
            min={-Math.round(MOST_TILT / DEGREE)}
            max={Math.round(MOST_TILT / DEGREE)}
            step={5}
            value={Math.round(viewport.tilt.value / DEGREE)}
            onInput={({ currentTarget }) => {
              viewport.tilt.value = currentTarget.valueAsNumber * DEGREE;
            }}
          />
        </label>
        <span class="zoom">
          <Button
            icon={PAN.icon}
            label={PAN.label}
            about={PAN.hint}
            shortcut={PAN.key}
            pressed={editor.tool.value === PAN.name}
            onClick={() => editor.setTool(PAN.name)}
          />
          <Button icon={ZoomOut} label="Zoom out" shortcut="−" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
          <Button icon={ZoomIn} label="Zoom in" shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
        </span>
        <Button icon={Scan} label="Show everything" shortcut="0" onClick={() => showAll(editor)} />
      </div>
    </div>
  );
}
