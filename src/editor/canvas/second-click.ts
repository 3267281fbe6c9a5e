// A button that goes away when it is clicked leaves the second half of a double click to the paper under it.

const DOUBLE_CLICK = { milliseconds: 500, pixels: 4 };

/** Gives a test for whether a press on the surface is such a second half. */
export function watchSecondClicks(surface: HTMLElement, signal: AbortSignal): (press: PointerEvent) => boolean {
  let last: { time: number; x: number; y: number } | undefined;
  // The root, since a closed shadow tree hides its targets from the page.
  surface.getRootNode().addEventListener(
    'pointerup',
    (event) => {
      const { timeStamp: time, clientX: x, clientY: y, target } = event as PointerEvent;
      last = surface.contains(target as Node) ? undefined : { time, x, y };
    },
    { signal, capture: true },
  );
  return ({ timeStamp, clientX, clientY }) =>
    last !== undefined &&
    timeStamp - last.time < DOUBLE_CLICK.milliseconds &&
    Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_CLICK.pixels;
}
