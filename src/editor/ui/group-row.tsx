import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';
import { groupOf } from './tool-groups.ts';

/** On a phone more tools than this scroll sideways, or their rows would leave no stage. */
const MOST_IN_A_ROW = 8;

/** The tools and options behind the toolbar's pressed button. */
export function GroupRow({ editor }: { editor: Editor }) {
  const group = groupOf(editor.tool.value);
  if (!group) return null;
  const { label, tools, Options } = group;
  const ToolOptions = tools.find(({ name }) => name === editor.tool.value)?.Options;
  if (tools.length === 1 && !Options && !ToolOptions) return null;
  return (
    <div
      class={`card options ${tools.length > MOST_IN_A_ROW ? 'many' : ''}`}
      role="toolbar"
      aria-label={`${label} options`}
    >
      <div class="tools">
        {tools.length > 1 &&
          tools.map(({ name, label: word, icon, hint, key }) => (
            <Button
              key={name}
              icon={icon}
              label={word}
              about={hint}
              shortcut={key}
              size="wide"
              pressed={editor.tool.value === name}
              onClick={() => editor.setTool(name)}
            />
          ))}
        {Options && <Options editor={editor} />}
      </div>
      {ToolOptions && <ToolOptions editor={editor} />}
    </div>
  );
}
