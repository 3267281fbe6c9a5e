import look from '../ui/look.css?inline';
import mini from './mini.css?inline';

/** A shadow root can't have fonts of its own, so the page has this one, under our name, while the editor is there. */
async function lendFont(signal: AbortSignal): Promise<void> {
  const font = (await import('./font.ts')).createFont();
  if (signal.aborted) return;
  document.fonts.add(font);
  signal.addEventListener('abort', () => document.fonts.delete(font));
}

/** Adds an element to the host that no style gets into or out of. Returns the frame within it, which takes the focus. */
export function createFrame(host: HTMLElement | ShadowRoot, signal: AbortSignal): HTMLElement {
  const shell = host.appendChild(document.createElement('div'));
  const shadow = shell.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${look}\n${mini}`);
  shadow.adoptedStyleSheets = [sheet];
  signal.addEventListener('abort', () => shell.remove());
  lendFont(signal).catch(() => {
    // The system's letters will do.
  });
  return shadow.appendChild(Object.assign(document.createElement('div'), { className: 'frame', tabIndex: -1 }));
}
