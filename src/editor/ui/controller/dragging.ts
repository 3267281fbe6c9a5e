import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Vec2 } from '../../../../components/values/space.ts';

/** A press that strays less than this many pixels is a click. */
const SLOP = 4;
/** A group covers much of the paper, so it must be picked first. */
const DRAGGED_BY_TOUCH = '.state:not(.group), .group[aria-pressed="true"], .handle';

interface Dragged {
  move(at: Vec2, by: Vec2): void;
  drop(at: Vec2, by: Vec2): void;
  /** It was lifted where it was pressed. */
  tap?(): void;
  /** After a drop, and also when Escape or the browser has ended it. */
  end(): void;
}

/** Gives a function that follows a pointer from its press on, in the picture's own space. */
export function useDragging(picture: RefObject<SVGSVGElement | null>) {
  const current = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => current.current?.abort(), []);
  useEffect(() => {
    // A finger on the paper scrolls, and on a box it drags. Browsers ignore `touch-action` within a picture.
    const svg = picture.current;
    const onTouch = (event: Event) => (event.target as Element).closest(DRAGGED_BY_TOUCH) && event.preventDefault();
    svg?.addEventListener('touchstart', onTouch, { passive: false });
    return () => svg?.removeEventListener('touchstart', onTouch);
  }, []);
  return (press: PointerEvent, { move, drop, tap, end }: Dragged): void => {
    const inverse = picture.current?.getScreenCTM()?.inverse();
    if (press.button !== 0 || !inverse) return;
    current.current?.abort();
    const lifted = new AbortController();
    current.current = lifted;
    lifted.signal.onabort = end;
    const options = { signal: lifted.signal, capture: true };
    const pointOf = ({ clientX, clientY }: PointerEvent) => new DOMPoint(clientX, clientY).matrixTransform(inverse);
    let moved = false;
    const follow = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
      const [from, { x, y }] = [pointOf(press), pointOf(event)];
      if (moved && event.type !== 'pointercancel')
        (event.type === 'pointerup' ? drop : move)([x, y], [x - from.x, y - from.y]);
      if (!moved && event.type === 'pointerup') tap?.();
      if (event.type !== 'pointermove') lifted.abort();
    };
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      lifted.abort();
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) addEventListener(type, follow, options);
    addEventListener('keydown', onKeyDown, options);
  };
}
