/** On a phone the form lies under the diagram, out of sight. Waits for the form of what has just been picked. */
export function showForm(from: Element | null): void {
  const panel = from?.closest('.game');
  requestAnimationFrame(() => panel?.querySelector('.form > *')?.scrollIntoView({ block: 'nearest' }));
}
