// The browser's pointer and wheel events → the editor's. Two fingers pan and zoom, whatever the tool.
import type { Vec2 } from '../../../components/values/space.ts';
import type { Workbench } from '../hand.ts';
import type { PointerInput } from '../tools/tool.ts';
import { watchSecondClicks } from './second-click.ts';

/** Zoom for each pixel of wheel. A trackpad's pinch comes as a wheel with Ctrl, in far smaller steps. */
const WHEEL_ZOOM = { wheel: 0.0015, pinch: 0.01 };
const PIXELS_PER_LINE = 33;

export function listenToPointers(
  surface: HTMLElement,
  editor: Workbench,
  spaceHeld: () => boolean,
  signal: AbortSignal,
): void {
  const { viewport } = editor;
  const isSecondClick = watchSecondClicks(surface, signal);
  const fingers = new Map<number, Vec2>();
  /** The pointer whose gesture the tool is following. */
  let owner: { id: number; touch: boolean } | undefined;

  const screenOf = ({ clientX, clientY }: MouseEvent): Vec2 => {
    // A game may scale its whole page with a transform.
    const { left, top, width, height } = surface.getBoundingClientRect();
    const scale = (laidOut: number, shown: number) => (Math.abs(laidOut - shown) > 1 ? laidOut / shown : 1);
    return [
      (clientX - left) * scale(surface.offsetWidth, width),
      (clientY - top) * scale(surface.offsetHeight, height),
    ];
  };
  const inputOf = (event: PointerEvent): PointerInput => ({
    screen: screenOf(event),
    at: viewport.toStage(screenOf(event)),
    seconds: event.timeStamp / 1000,
    // A mouse and most touch screens report a made-up pressure.
    pressure: event.pointerType === 'pen' ? event.pressure : undefined,
    touch: event.pointerType === 'touch',
  });
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    surface.addEventListener(type, listener, { signal, passive: false });

  function pinch(id: number, to: Vec2): void {
    const from = fingers.get(id) ?? to;
    const other = [...fingers].find(([finger]) => finger !== id)?.[1];
    if (!other || fingers.size !== 2) return;
    const span = ([x, y]: Vec2) => Math.hypot(x - other[0], y - other[1]) || 1;
    viewport.zoomBy(span(to) / span(from), [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
    viewport.panBy([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
  }

  on('pointerdown', (event) => {
    const touch = event.pointerType === 'touch';
    // A palm that rests on the screen beside a pen is no finger.
    if (event.button > 1 || (touch && owner?.touch === false)) return;
    if (isSecondClick(event)) return;
    if (touch) fingers.set(event.pointerId, screenOf(event));
    else fingers.clear();
    surface.setPointerCapture(event.pointerId);
    if (fingers.size > 1) {
      owner = undefined;
      editor.cancelGesture();
      editor.leave();
      return;
    }
    owner = { id: event.pointerId, touch };
    editor.down(inputOf(event), event.button === 1 || spaceHeld());
  });
  on('pointermove', (event) => {
    if (fingers.has(event.pointerId)) {
      pinch(event.pointerId, screenOf(event));
      fingers.set(event.pointerId, screenOf(event));
    }
    if (owner ? owner.id !== event.pointerId : event.pointerType === 'touch') return;
    // A pen reports far more often than frames are drawn, and a quick curve needs all of it.
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) editor.move(inputOf(sample));
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, (event) => {
      fingers.delete(event.pointerId);
      if (owner?.id !== event.pointerId) return;
      owner = undefined;
      if (type === 'pointerup') editor.up(inputOf(event));
      else editor.cancelGesture();
    });
  }
  on('pointerleave', editor.leave);
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const rate = Math.abs(y) < PIXELS_PER_LINE ? WHEEL_ZOOM.pinch : WHEEL_ZOOM.wheel;
    if (event.ctrlKey || event.metaKey) viewport.zoomBy(Math.exp(-y * rate), screenOf(event));
    else viewport.panBy([-x, -y]);
  });
}
