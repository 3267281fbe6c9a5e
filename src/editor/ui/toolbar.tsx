import { Bone, Circle, Hand, Move, Pencil, Spline, Square, Video } from 'lucide-preact';
import { TOOL_KEYS } from '../canvas/keyboard.ts';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

const TOOLS = [
  { name: 'draw', label: 'Draw', icon: Pencil, about: 'Draw a creature, or add to one' },
  { name: 'perform', label: 'Perform', icon: Hand, about: 'Drag a limb to make it move' },
  { name: 'bend', label: 'Bend', icon: Spline, about: 'Change the shape of a limb for good' },
  { name: 'joints', label: 'Joints', icon: Bone, about: 'Add and remove joints' },
  { name: 'pan', label: 'Pan', icon: Move, about: 'Slide the paper' },
] as const;

export function Toolbar({ editor }: { editor: Editor }) {
  const idle = editor.take.value.phase === 'off';
  return (
    <div class="toolbar">
      <div class="card" role="toolbar" aria-label="Tools">
        {TOOLS.map(({ name, ...tool }) => (
          <Button
            key={name}
            {...tool}
            size="large"
            shortcut={TOOL_KEYS[name]}
            pressed={editor.tool.value === name}
            onClick={() => editor.setTool(name)}
          />
        ))}
      </div>
      <div class="card" role="toolbar" aria-label="Performing">
        <Button
          icon={Video}
          label="Camera"
          about="Move the creature with your body"
          shortcut="C"
          size="large"
          pressed={editor.camera.status.value !== 'off'}
          onClick={editor.toggleCamera}
        />
        <Button
          icon={idle ? Circle : Square}
          label={idle ? 'Record' : 'Stop'}
          about={idle ? 'Record a take' : 'Stop, and keep the take'}
          shortcut="R"
          size="large"
          tone="record"
          onClick={editor.toggleRecording}
        />
      </div>
    </div>
  );
}
