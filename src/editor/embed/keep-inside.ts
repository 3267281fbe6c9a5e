/** These would scroll the page behind the editor. */
const SCROLLING = /^( |Arrow.*|Page.*|Home|End)$/;

/** Keeps the focus in the editor while it is worked, and what is typed or pasted there from reaching the page. */
export function keepInside(frame: HTMLElement, signal: AbortSignal): void {
  const held = new Set<string>();
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    frame.addEventListener(type, listener, { signal });
  const takeFocus = () => {
    if (frame.isConnected && !frame.matches(':focus-within')) frame.focus({ preventScroll: true });
  };

  on('keydown', (event) => {
    event.stopPropagation();
    if (!event.repeat) held.add(event.code);
    if (event.target === frame && SCROLLING.test(event.key)) event.preventDefault();
  });
  // A key that went down in the game must come up there, or its hero runs on for ever.
  on('keyup', (event) => held.delete(event.code) && event.stopPropagation());
  on('focusout', () => held.clear());
  for (const type of ['keypress', 'copy', 'cut', 'paste'] as const) on(type, (event) => event.stopPropagation());
  on('pointerdown', takeFocus);
  // A button gives the focus up when it has been clicked.
  on('click', takeFocus);
}
