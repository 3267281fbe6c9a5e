import { Brush, Diamond, Drama, Play, Plus, TextCursorInput, Trash2 } from 'lucide-preact';
import { PLAIN } from '../../../modeling/paint/named-paints.ts';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';
import type { ToolFace } from '../tool-group.ts';
import { askName } from './name-dialog.tsx';
import './shapes.css';

type Props = { editor: Editor };

/** For the paint tools' row: which paint they work on. A creature with only its plain one has no choice to make. */
export function PaintInHand({ editor }: Props) {
  const { names, shown, show } = editor.tools.paints;
  if (names.value.length === 0) return null;
  return (
    <select
      class="shape-select"
      aria-label="Paint to change"
      title="Which of its paints you are changing"
      value={shown.value}
      onChange={({ currentTarget }) => show(currentTarget.value)}
    >
      {[PLAIN, ...names.value].map((name) => (
        <option key={name} value={name}>
          {name || 'plain'}
        </option>
      ))}
    </select>
  );
}

function PaintsOptions({ editor }: Props) {
  const { paints } = editor.tools;
  const [names, shown] = [paints.names.value, paints.shown.value];
  if (!editor.selected.value) return null;
  const paintIt = (name: string) => {
    paints.show(name);
    editor.setTool('ink');
    editor.say(`You are painting “${name || 'plain'}”. Go back to Animate, Swap paint (6) to set when it shows.`);
  };
  const pick = (name: string) => {
    paints.show(name);
    if (editor.autoKey.value && !editor.playing.value) paints.key();
  };
  return (
    <div class="shape-options">
      <div class="shape-line">
        {names.length > 0 &&
          [PLAIN, ...names].map((name) => (
            <button
              key={name}
              type="button"
              class="button chip"
              aria-pressed={shown === name}
              onClick={() => pick(name)}
            >
              {name || 'plain'}
            </button>
          ))}
        <Button
          icon={Plus}
          label="New paint"
          about="Copy the paint that shows, and change the copy"
          size="wide"
          onClick={() => paints.add() && paintIt(paints.shown.value)}
        />
        {names.length > 0 && (
          <>
            <Button
              icon={Diamond}
              label="Set key"
              about="Show this paint from this moment on"
              size="wide"
              onClick={paints.key}
            />
            <Button icon={Brush} label="Paint it" size="wide" onClick={() => paintIt(shown)} />
            <Button
              icon={TextCursorInput}
              label="Rename paint"
              disabled={shown === PLAIN}
              onClick={() =>
                askName({ editor, title: 'Name this paint', name: shown, rename: (to) => paints.rename(shown, to) })
              }
            />
            <Button icon={Trash2} label="Delete paint" disabled={shown === PLAIN} onClick={paints.remove} />
          </>
        )}
        {paints.hidesKeys.value && (
          <Button
            icon={Play}
            label="Let go"
            about="Show the paints as they are keyed"
            size="wide"
            onClick={paints.letGo}
          />
        )}
      </div>
    </div>
  );
}

export const PAINTS: ToolFace = {
  name: 'paints',
  label: 'Swap paint',
  icon: Drama,
  key: '6',
  hint: 'Give it another face, such as a cross one. Then pause, and pick the face that shows from there on.',
  Options: PaintsOptions,
};
