import { addExample, type Example } from '../editor/examples.ts';
import type { Studio } from './studio.ts';

export function chooseExample({ say, command }: Studio, example: Example): void {
  say('Drawing…');
  // Building holds the page up for a moment, so the closed menu and the hint are painted first.
  requestAnimationFrame(() => setTimeout(() => command(({ editor }) => void addExample(editor, example))));
}
