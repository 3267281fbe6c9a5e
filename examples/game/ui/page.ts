// The menus and the score are plain HTML over the canvas. `data-on` lists the screens that an element is part of.
import { HEROES } from '../art/creatures.ts';
import type { Action } from './input.ts';

export type Screen = 'title' | 'run' | 'pause' | 'workshop' | 'finish' | 'replay';

export const element = (id: string) => document.getElementById(id) as HTMLElement;
export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const menuButtons = () => all('.menu button').filter((button) => button.offsetParent);

export function showScreen(screen: Screen): void {
  document.body.dataset.screen = screen;
  for (const part of all('[data-on]')) part.hidden = !part.dataset.on?.split(' ').includes(screen);
  const buttons = menuButtons();
  (buttons.find((button) => button.matches('[data-do="pick"][aria-current="true"]')) ?? buttons[0])?.focus();
}

/** On the title, the hero that stands on the hill is the one whose button has the focus. */
export function onHeroFocused(show: (name: string) => void): void {
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLButtonElement && target.dataset.do === 'pick') show(target.value);
  });
}

export function say(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Shows that something slow is under way, and what went wrong if it fails. One thing is done at a time. */
export async function attempt<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  const buttons = all('[data-do]') as HTMLButtonElement[];
  const focused = document.activeElement as HTMLElement | null;
  for (const button of buttons) button.disabled = true;
  say('notice', `${what}…`);
  try {
    const result = await work();
    say('notice', '');
    return result;
  } catch (error) {
    say('notice', `${what} failed: ${(error as Error).message}`);
    return undefined;
  } finally {
    for (const button of buttons) button.disabled = false;
    focused?.focus();
  }
}

/** Arrows and sticks walk through the menu. Keys press a button by themselves, but a gamepad needs help. */
export function steerMenu(action: Action, byGamepad: boolean): void {
  const buttons = menuButtons();
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  const step = { left: -1, up: -1, right: 1, down: 1 }[action as string] ?? 0;
  document.body.classList.add('steered');
  if (at < 0) buttons[0]?.focus();
  else if (action === 'jump' && byGamepad) buttons[at].click();
  else buttons.at((at + step) % buttons.length)?.focus();
}

/** A click on a button with `data-do="name"` calls `commands[name]` with the button's value. */
export function onCommands(commands: Record<string, (value: string) => unknown>): void {
  addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLButtonElement>('[data-do]');
    if (!button) return;
    say('notice', '');
    commands[button.dataset.do as string](button.value);
    // While running, Space must not press it again.
    if (button.closest('header')) button.blur();
  });
}

/** Draws each ready hero on its buttons. */
export function drawPortraits(): void {
  for (const [name, { strokes, fill }] of Object.entries(HEROES)) {
    const lines = strokes.map(
      (points, i) => `<polyline points="${points}" fill="${i ? 'none' : `#${fill.toString(16)}`}"/>`,
    );
    const portrait = `<svg viewBox="-230 -215 440 430" aria-hidden="true">${lines.join('')}</svg>`;
    for (const button of all(`button[value="${name}"]`)) button.insertAdjacentHTML('afterbegin', portrait);
  }
}
