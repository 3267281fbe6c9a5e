// Ties the loading of the studio's later parts to the page.
import { DATABASE } from '../editor/projects/database.ts';
import { NOT_LOADED, type Studio } from './studio.ts';

const STYLE_RETRY_MILLISECONDS = 1000;

/** Whether this browser may hold a project to come back to. */
async function hasBeenHere(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return true;
  }
}

/** Whether it may be a shortcut. Tab, Enter, Space and the browser's own keys work with nothing loaded. */
const mayBeShortcut = ({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean =>
  ctrlKey || metaKey ? /^[zy]$/i.test(key) : !altKey && !repeat && /^(\S|Escape|Delete|Backspace)$/.test(key);

export function loadWhenWanted(studio: Studio, signal: AbortSignal): void {
  const untilLoaded = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, (event) => studio.rest.value || listener(event), { signal });

  void hasBeenHere()
    .then((known) => (known ? studio.load().then(() => studio.rest.value?.resumed) : undefined))
    .finally(() => {
      studio.resuming.value = false;
    });
  untilLoaded('keydown', (event) => {
    if (mayBeShortcut(event)) studio.command(() => dispatchEvent(new KeyboardEvent('keydown', event)));
  });
  // A pointer on a button, a tab stop or a file over the page gives a head start on the command that follows.
  untilLoaded('pointerover', ({ target }) => (target as Element).closest('button') && studio.load());
  for (const type of ['focusin', 'dragenter'] as const) untilLoaded(type, studio.load);
  untilLoaded('beforeunload', (event) => studio.stage.puppets.length > 0 && event.preventDefault());
  // Vite tells of every import that fails in the built site: the export dialog, a panel, a file's reader.
  addEventListener('vite:preloadError', () => studio.rest.value && studio.say(NOT_LOADED, 'problem'), { signal });

  // Vite asks for a part's styles only once, so those that failed are asked for again here.
  const askAgain = ({ target }: Event) => {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet')
      setTimeout(() => target.replaceWith(target.cloneNode()), STYLE_RETRY_MILLISECONDS);
  };
  addEventListener('error', askAgain, { signal, capture: true });
}
