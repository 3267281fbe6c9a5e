/** A panel's button is away with its tool while the panel is open, and takes a few frames to come back. */
export function focusButton(chrome: Element | null | undefined, label: string, frames = 10): void {
  requestAnimationFrame(() => {
    const button = chrome?.querySelector<HTMLElement>(`button[aria-label="${label}"]`);
    if (button) button.focus();
    else if (frames > 1) focusButton(chrome, label, frames - 1);
  });
}
