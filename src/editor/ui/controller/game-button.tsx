import { Gamepad2 } from 'lucide-preact';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';

/** The panel loads on first use. */
export function GameButton({ editor }: { editor: Editor }) {
  const open = async () => {
    if (!editor.selected.value) return editor.say('Draw a creature first, then get it ready for a game.');
    const { GamePanel } = await import('./game-panel.tsx');
    editor.settle();
    editor.sidePanel.value = <GamePanel editor={editor} />;
  };
  return <Button icon={Gamepad2} label="Game" about="Choose how it moves in a game" size="wide" onClick={open} />;
}
