import { Camera, Download, FolderOpen, Library, Redo2, Rotate3d, Scan, Undo2, ZoomIn, ZoomOut } from 'lucide-preact';
import { DEGREE } from '../../systems/kinematics/scalar.ts';
import { ZOOM_STEP } from '../editor/canvas/shortcuts.ts';
import { showAll } from '../editor/room.ts';
import { Button } from '../editor/ui/button.tsx';
import { Examples } from '../editor/ui/examples.tsx';
import { FileButton } from '../editor/ui/file-button.tsx';
import { PAN } from '../editor/ui/toolbar-faces.ts';
import { MOST_TILT } from '../editor/viewport.ts';
import { chooseExample } from './choose-example.ts';
import type { Studio } from './studio.ts';

export function TopBar({ studio }: { studio: Studio }) {
  const { stage, viewport, command } = studio;
  const rest = studio.rest.value;
  // The list is new after every edit, which is also when undo and redo change.
  const empty = studio.puppets.value.length === 0;
  return (
    <div class="top-bar">
      <div class="card" role="toolbar" aria-label="History and files">
        <Button
          icon={Undo2}
          label="Undo"
          shortcut="Ctrl+Z"
          disabled={!stage.canUndo}
          onClick={() => command(({ editor }) => editor.undo())}
        />
        <Button
          icon={Redo2}
          label="Redo"
          shortcut="Ctrl+Shift+Z"
          disabled={!stage.canRedo}
          onClick={() => command(({ editor }) => editor.redo())}
        />
        <Button
          icon={Library}
          label="Projects"
          about="Your saved projects, and a new one"
          size="wide"
          onClick={() => command(({ showProjects }) => showProjects())}
        />
        <FileButton
          icon={FolderOpen}
          label="Open"
          about="Open a drawing, a model, a motion, a video, a sound or a project"
          multiple
          onFiles={(files) => command(({ open }) => open(files))}
        />
        <Button
          icon={Camera}
          label="Photo"
          about="Hold a drawing on paper up to the camera"
          size="wide"
          onClick={() => command(({ showPhoto }) => showPhoto())}
        />
        <Button
          icon={Download}
          label="Export"
          about="Make a GIF, a video, a sprite sheet or a rigged model"
          size="wide"
          disabled={empty}
          onClick={() => command(({ showExport }) => showExport())}
        />
        <Examples onChoose={(example) => chooseExample(studio, example)} />
      </div>
      <div class="card" role="toolbar" aria-label="View">
        {rest && <rest.Pause />}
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
            pressed={studio.tool.value === PAN.name}
            onClick={() => command(({ editor }) => editor.setTool(PAN.name))}
          />
          <Button icon={ZoomOut} label="Zoom out" shortcut="−" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
          <Button icon={ZoomIn} label="Zoom in" shortcut="+" onClick={() => viewport.zoomBy(ZOOM_STEP)} />
        </span>
        <Button icon={Scan} label="Show everything" shortcut="0" onClick={() => showAll(studio)} />
        {rest && <rest.Mute />}
      </div>
    </div>
  );
}
