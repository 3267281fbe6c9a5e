// The two hidden ways to the operator's panel.

/** The top left corner, and how far a held finger may stray, in CSS pixels. */
const [CORNER, STRAY] = [80, 30];
/** Longer than a child keeps still. */
const HOLD_MILLISECONDS = 4000;

export const isInCorner = ({ clientX, clientY }: PointerEvent): boolean => Math.max(clientX, clientY) < CORNER;

/** It only listens, so the corner still works during a visit. Returns a function that stops it. */
export function watchForOperator(onCall: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let hold: { start: PointerEvent; timer: ReturnType<typeof setTimeout> } | undefined;
  function letGo() {
    clearTimeout(hold?.timer);
    hold = undefined;
  }
  function press(start: PointerEvent) {
    letGo();
    if (isInCorner(start)) hold = { start, timer: setTimeout(onCall, HOLD_MILLISECONDS) };
  }
  function move({ pointerId, clientX, clientY }: PointerEvent) {
    if (pointerId !== hold?.start.pointerId) return;
    if (Math.hypot(clientX - hold.start.clientX, clientY - hold.start.clientY) > STRAY) letGo();
  }
  function type({ ctrlKey, altKey, key, code }: KeyboardEvent) {
    if (ctrlKey && altKey && (key === 'o' || code === 'KeyO')) onCall();
  }
  addEventListener('pointerdown', press, options);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', letGo, options);
  addEventListener('pointercancel', letGo, options);
  addEventListener('keydown', type, options);
  return () => {
    letGo();
    listening.abort();
  };
}
