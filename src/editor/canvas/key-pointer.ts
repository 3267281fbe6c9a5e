// A pointer that the keys steer, so that every tool works without a mouse.
import type { Vec2 } from '../../../components/values/space.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import type { Workbench } from '../hand.ts';
import type { PointerInput } from '../tools/tool.ts';

/** Pixels for each press of an arrow. A held key repeats. */
const STEP = { plain: 10, withShift: 40 };
const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `cross` shows where the pointer is, and has the keys while it has the focus. */
export function steerByKeys(cross: HTMLElement, editor: Workbench, signal: AbortSignal): void {
  const { viewport } = editor;
  const held = new Set<string>();
  let screen: Vec2 | undefined;
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    cross.addEventListener(type, listener, { signal });
  const isDown = () => cross.ariaPressed === 'true';

  function movedBy(by: Vec2, { timeStamp }: Event): PointerInput {
    const size = viewport.size.value;
    const along = (axis: 0 | 1) => clamp((screen?.[axis] ?? size[axis] / 2) + by[axis], 0, size[axis]);
    screen = [along(0), along(1)];
    cross.style.translate = `${screen[0]}px ${screen[1]}px`;
    return { screen, at: viewport.toStage(screen), seconds: timeStamp / 1000, pressure: undefined, touch: false };
  }

  function setDown(down: boolean, event: Event): void {
    if (down === isDown()) return;
    cross.ariaPressed = String(down);
    editor[down ? 'down' : 'up'](movedBy([0, 0], event));
  }

  /** Only the last key repeats, so the others are remembered: two arrows go aslant. */
  function steer(event: KeyboardEvent): void {
    held.add(event.key);
    const step = event.shiftKey ? STEP.withShift : STEP.plain;
    const along = (axis: 0 | 1) => step * [...held].reduce((sum, key) => sum + ARROWS[key][axis], 0);
    editor.move(movedBy([along(0), along(1)], event));
  }

  on('focus', (event) => editor.move(movedBy([0, 0], event)));
  on('keydown', (event) => {
    // The editor's own Escape rolls the gesture back.
    if (event.key === 'Escape') cross.ariaPressed = 'false';
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) steer(event);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) {
      setDown(!isDown(), event);
      if (event.key === ' ') setDown(false, event);
    }
    event.preventDefault();
    event.stopPropagation();
  });
  on('keyup', ({ key }) => held.delete(key));
  on('blur', (event) => {
    held.clear();
    setDown(false, event);
    editor.leave();
  });
}
