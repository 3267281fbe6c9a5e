// Keys, fingers and gamepads, boiled down to a few actions.
import type { Wishes } from '../rules/runner.ts';

export type Action = 'left' | 'right' | 'up' | 'down' | 'jump' | 'pause' | 'remodel' | 'restart';

// biome-ignore format: a row for each kind of action
const KEYS: Record<string, Action> = {
  ArrowLeft: 'left', KeyA: 'left', ArrowRight: 'right', KeyD: 'right',
  ArrowUp: 'up', KeyW: 'up', ArrowDown: 'down', KeyS: 'down', Space: 'jump',
  Escape: 'pause', KeyE: 'remodel', KeyR: 'restart',
};
/** By their number on a standard gamepad. */
// biome-ignore format: the face buttons, then the cross
const BUTTONS: Record<number, Action> = {
  0: 'jump', 1: 'pause', 3: 'remodel', 8: 'restart', 9: 'pause',
  12: 'up', 13: 'down', 14: 'left', 15: 'right',
};
const STICK_DEAD_ZONE = 0.4;

function heldOnGamepads(): Action[] {
  return [...(navigator.getGamepads?.() ?? [])].flatMap((pad) => {
    if (!pad) return [];
    const held = pad.buttons.flatMap(({ pressed }, i) => (pressed && BUTTONS[i]) || []);
    const [x, y] = pad.axes;
    if (Math.abs(x) > STICK_DEAD_ZONE) held.push(x < 0 ? 'left' : 'right');
    else if (Math.abs(y) > STICK_DEAD_ZONE) held.push(y < 0 ? 'up' : 'down');
    return held;
  });
}

/** `onPress` hears of each action as it goes down. It returns true if it used it, and then it is no jump. */
export function createInput(touchPad: HTMLElement, onPress: (action: Action, byGamepad: boolean) => boolean) {
  /** By the key's code, or the finger's id. */
  const held = new Map<string | number, Action>();
  let onGamepads: Action[] = [];
  let pressedJump = false;

  function press(action: Action, byGamepad = false): void {
    if (!onPress(action, byGamepad) && (action === 'jump' || (action === 'up' && !byGamepad))) pressedJump = true;
  }
  function hold(source: string | number, action: Action | undefined): void {
    if (!action || held.get(source) === action) return;
    held.set(source, action);
    press(action);
  }
  function holds(action: Action): boolean {
    for (const other of held.values()) if (other === action) return true;
    return onGamepads.includes(action);
  }

  addEventListener(
    'keydown',
    ({ code, ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey || hold(code, KEYS[code]),
  );
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());

  // A thumb may slide from one button to the next without lifting.
  const touch = ({ pointerId, clientX, clientY, buttons }: PointerEvent) => {
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-hold]');
    if (buttons) hold(pointerId, under?.dataset.hold as Action | undefined);
  };
  touchPad.addEventListener('pointerdown', touch);
  touchPad.addEventListener('pointermove', touch);
  touchPad.addEventListener('contextmenu', (event) => event.preventDefault());
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, ({ pointerId }) => held.delete(pointerId));

  return {
    /** Once a frame: gamepads send no events. */
    poll() {
      const before = onGamepads;
      onGamepads = heldOnGamepads();
      for (const action of onGamepads) if (!before.includes(action)) press(action, true);
    },
    /** Once a tick. A tap that is over before the tick still counts. */
    takeWishes(): Wishes {
      const move = Number(holds('right')) - Number(holds('left'));
      const wishes = { move, holdsJump: holds('jump') || holds('up'), pressedJump };
      pressedJump = false;
      return wishes;
    },
  };
}
