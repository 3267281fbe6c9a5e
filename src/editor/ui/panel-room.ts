// How a panel at the bottom shares the screen with the creatures.
import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Editor } from '../editor.ts';
import { keepInSight, keepLeftOf } from '../room.ts';

/** The line of advice that stands above the panel. */
const HINT_PIXELS = 34;
const LEAST_BESIDE_PIXELS = 100;

type Panel = RefObject<HTMLElement | null>;

/**
 * Slides the paper up from under the panel as that opens or grows, and back when it closes, unless the user has moved
 * it since.
 */
export function useRoomAbove(editor: Editor, panel: Panel): void {
  useEffect(() => {
    const { covered } = editor.viewport;
    const chrome = panel.current?.closest('.chrome');
    const loan = editor.viewport.borrow();
    let [room, pressed] = [Infinity, false];
    /** `beside` is the width of the stage, where the panel stands next to it. */
    const makeRoom = (beside?: number) => {
      // The paper must not slide under a hand, and looking ahead moves the clock, which a take must not feel.
      if (pressed || editor.timeline.taking.value) return;
      const { from, to } = editor.timeline.region.value;
      const left = (chrome?.clientHeight ?? 0) - covered.value[0] - covered.value[1];
      loan.move(() => {
        if (beside && room === Infinity) keepLeftOf(editor, beside);
        else if (left < room) keepInSight(editor, from, to - from, room);
      });
      room = left;
    };
    const measure = () => {
      if (!chrome || !panel.current) return;
      const { left, top, right, bottom } = chrome.getBoundingClientRect();
      const bar = chrome.querySelector('.top-bar')?.getBoundingClientRect().bottom ?? top;
      const own = (panel.current.closest('.card') ?? panel.current).getBoundingClientRect();
      const card = chrome.querySelector('.polish')?.getBoundingClientRect();
      if (own.left - left > right - own.right + LEAST_BESIDE_PIXELS) {
        const floor = chrome.querySelector('.toolbar')?.getBoundingClientRect().top ?? bottom;
        covered.value = [bar - top, bottom - floor];
        return makeRoom(own.left - left);
      }
      const edge = card && card.width >= own.width ? card.top : own.top - HINT_PIXELS;
      covered.value = [bar - top, bottom - edge];
      makeRoom();
    };
    measure();
    const closed = new AbortController();
    const listening = { signal: closed.signal };
    const onPointer = ({ type }: Event) => {
      pressed = type === 'pointerdown';
      makeRoom();
    };
    for (const type of ['pointerdown', 'pointerup', 'pointercancel']) addEventListener(type, onPointer, listening);
    // It takes what the other cards leave, so it changes whenever one of them does.
    const free = chrome?.querySelector('.panels');
    const observer = new ResizeObserver(measure);
    if (free) observer.observe(free);
    return () => {
      closed.abort();
      observer.disconnect();
      covered.value = [0, 0];
      loan.giveBack();
    };
  }, [editor]);
}
