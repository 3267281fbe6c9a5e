/**
 * Chromium takes a quick swipe for a fling even where `touch-action` forbids scrolling, and then spends the next tap on
 * stopping it: the first button pressed after a cut would do nothing. A swipe whose moves are taken starts no fling.
 */
export function preventFlings(root: HTMLElement, signal: AbortSignal): void {
  const takesSwipes = (target: EventTarget) =>
    target instanceof Element && getComputedStyle(target).touchAction === 'none';
  root.addEventListener(
    'touchmove',
    (event) => {
      const path = event.composedPath();
      if (event.cancelable && path.slice(0, path.indexOf(root)).some(takesSwipes)) event.preventDefault();
    },
    { signal, passive: false },
  );
}
