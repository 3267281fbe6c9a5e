import { BringToFront, Copy, FlipHorizontal2, Rabbit, SendToBack, Trash2, Worm } from 'lucide-preact';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

const LAYERS = {
  weld: 'Stick smoothly',
  front: 'Stick in front',
  behind: 'Stick behind',
  loose: 'Don’t stick',
} as const;

export function MoveOptions({ editor }: { editor: Editor }) {
  const { selection } = editor.tools.move;
  const { takesLimbs, layer } = selection;
  const act = (action: () => void) => () => {
    editor.cancelGesture();
    action();
  };
  const scope = (limbs: boolean) =>
    act(() => {
      takesLimbs.value = limbs;
    });
  return (
    <>
      <Button
        icon={Rabbit}
        label="Whole"
        about="Take whole creatures and pieces"
        size="wide"
        pressed={!takesLimbs.value}
        onClick={scope(false)}
      />
      <Button
        icon={Worm}
        label="Limb"
        about="Take one limb. Pull it hard, and it comes off"
        size="wide"
        pressed={takesLimbs.value}
        onClick={scope(true)}
      />
      <span class="divider" />
      <Button icon={Copy} label="Copy" about="Copy it, with its motion" size="wide" onClick={act(selection.copy)} />
      <Button
        icon={FlipHorizontal2}
        label="Mirror"
        about="Flip it, with its motion"
        size="wide"
        onClick={act(selection.mirror)}
      />
      <Button icon={BringToFront} label="Bring the part to the front" onClick={act(selection.toFront)} />
      <Button icon={SendToBack} label="Send the part to the back" onClick={act(selection.toBack)} />
      <Button icon={Trash2} label="Delete" shortcut="Delete" onClick={act(selection.remove)} />
      <span class="divider" />
      <select
        aria-label="When dropped on a creature"
        title="When dropped on a creature"
        value={layer.value}
        onChange={({ currentTarget }) => {
          layer.value = currentTarget.value as keyof typeof LAYERS;
          currentTarget.blur();
        }}
      >
        {Object.entries(LAYERS).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </>
  );
}
