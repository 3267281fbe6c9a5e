import { Circle, Square, Video } from 'lucide-preact';
import { Button } from '../editor/ui/button.tsx';
import { PICK, TOOLBAR } from '../editor/ui/toolbar-faces.ts';
import type { Studio } from './studio.ts';

export function Toolbar({ studio: { rest, tool, command } }: { studio: Studio }) {
  const idle = (rest.value?.editor.take.value.phase ?? 'off') === 'off';
  const open = rest.value ? rest.value.groupInHand() : TOOLBAR.draw.label;
  return (
    <div class="toolbar">
      <div class="card" role="toolbar" aria-label="Tools">
        {Object.values(TOOLBAR).map(({ label, icon, first: { name, hint, key } }) => (
          <Button
            key={name}
            icon={icon}
            label={label}
            about={hint}
            shortcut={key}
            size="large"
            pressed={label === open}
            onClick={() => command(({ editor }) => editor.setTool(name))}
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
          pressed={(rest.value?.editor.camera.status.value ?? 'off') !== 'off'}
          onClick={() => command(({ editor }) => editor.toggleCamera())}
        />
        <Button
          icon={PICK.icon}
          label={PICK.label}
          about={PICK.hint}
          shortcut={PICK.key}
          size="large"
          pressed={tool.value === PICK.name}
          onClick={() => command(({ editor }) => editor.setTool(tool.value === PICK.name ? 'perform' : PICK.name))}
        />
        <Button
          icon={idle ? Circle : Square}
          label={idle ? 'Record' : 'Stop'}
          about={idle ? 'Record a take' : 'Stop, and keep the take'}
          shortcut="R"
          size="large"
          tone="record"
          onClick={() => command(({ editor }) => editor.toggleRecording())}
        />
      </div>
    </div>
  );
}
