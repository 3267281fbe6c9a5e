// Keeps the browser out of a visitor's sight: no menu, selection, zoom, arrow or screen saver.

const ARROW_MILLISECONDS = 3000;

const isOperators = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('input, textarea, select') !== null;

export function lockDown(signal: AbortSignal): void {
  const block = (type: string, when: (event: Event) => boolean = () => true) =>
    window.addEventListener(type, (event) => when(event) && event.preventDefault(), { signal, passive: false });
  for (const type of ['contextmenu', 'selectstart']) block(type, (event) => !isOperators(event));
  // A dropped file would take the page's place, and `gesturestart` is Safari's pinch.
  for (const type of ['dragstart', 'dragover', 'drop', 'gesturestart']) block(type);
  // A pinch on a touchpad arrives as the wheel with Ctrl.
  block('wheel', (event) => (event as WheelEvent).ctrlKey);
  document.documentElement.classList.add('kiosk-page');
  document.querySelector('meta[name=viewport]')?.setAttribute('content', 'width=device-width, maximum-scale=1');

  // Browsers allow it only in answer to a touch, and the user may leave it at any time.
  window.addEventListener('pointerup', ({ pointerType }) => pointerType === 'touch' && fillScreen(), { signal });
  hideArrowAtRest(signal);
  keepAwake(signal);
}

/** Where nobody has a mouse, it would stand in the middle of the picture all day. */
function hideArrowAtRest(signal: AbortSignal): void {
  const { classList } = document.documentElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function show({ pointerType }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    classList.add('mouse-in-use');
    clearTimeout(timer);
    timer = setTimeout(() => classList.remove('mouse-in-use'), ARROW_MILLISECONDS);
  }
  window.addEventListener('pointermove', show, { signal, capture: true });
}

function fillScreen(): void {
  if (!document.fullscreenElement)
    document.documentElement.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => {});
}

/** The lock lapses whenever the page is hidden. A refusal, as on a low battery, is tried again at the next touch. */
function keepAwake(signal: AbortSignal): void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const hold = () => {
    lock = lock.then((held) =>
      held?.released === false || document.hidden ? held : navigator.wakeLock?.request('screen').catch(() => undefined),
    );
  };
  for (const type of ['visibilitychange', 'pointerdown']) document.addEventListener(type, hold, { signal });
  signal.addEventListener('abort', () => void lock.then((held) => held?.release()));
  hold();
}
