import type { Context } from '../context.ts';
import { showAll } from '../room.ts';

export const ZOOM_STEP = 1.25;

/** A key, in small letters, and what it does. */
export type Shortcut = readonly [key: string, action: () => void];

export interface Shortcuts {
  readonly plain: readonly Shortcut[];
  /** With Ctrl or Cmd. Ctrl+Shift+Z counts as Ctrl+Y. */
  readonly withControl: readonly Shortcut[];
}

export const zoomShortcuts = (context: Context): Shortcut[] => [
  ['+', () => context.viewport.zoomBy(ZOOM_STEP)],
  ['=', () => context.viewport.zoomBy(ZOOM_STEP)],
  ['-', () => context.viewport.zoomBy(1 / ZOOM_STEP)],
  ['0', () => showAll(context)],
];

/** Returns whether Space is held. */
export function listenToShortcuts(
  target: EventTarget,
  { dialog }: Context,
  shortcuts: Shortcuts,
  signal: AbortSignal,
): () => boolean {
  const [plain, withControl] = [new Map(shortcuts.plain), new Map(shortcuts.withControl)];
  let space = false;
  const onKeyDown = (event: KeyboardEvent) => {
    const typing = event.target instanceof HTMLInputElement && ['text', 'number'].includes(event.target.type);
    if (typing || dialog.value) return;
    const key = event.key.toLowerCase();
    if (key === ' ') space = true;
    const command = withControl.get(key === 'z' && event.shiftKey ? 'y' : key);
    const action = event.ctrlKey || event.metaKey ? command : event.altKey || event.repeat ? undefined : plain.get(key);
    if (!action) return;
    event.preventDefault();
    action();
  };
  const letGo = (event: Event) => {
    if (!(event instanceof KeyboardEvent) || event.key === ' ') space = false;
  };
  target.addEventListener('keydown', onKeyDown as EventListener, { signal });
  for (const type of ['keyup', 'blur']) target.addEventListener(type, letGo, { signal });
  return () => space;
}
