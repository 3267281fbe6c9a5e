// All of the operator's panel that is loaded while visitors play.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Desk } from './desk.ts';
import { watchForOperator } from './gesture.ts';

export interface Operator {
  /** From the PIN pad on. */
  readonly isOpen: ReadonlySignal<boolean>;
  dispose(): void;
}

/** It takes an address bar, which a visitor does not have. */
const RESET = 'reset-pin';

export function mountOperator(host: HTMLElement, { keeper, people }: Pick<Desk, 'keeper' | 'people'>): Operator {
  const isOpen = signal(false);
  let unmount: (() => void) | undefined;
  function close() {
    unmount?.();
    unmount = undefined;
    isOpen.value = false;
  }
  async function open() {
    if (isOpen.peek()) return;
    isOpen.value = true;
    try {
      const { mountPanel } = await import('./panel.tsx');
      if (isOpen.peek()) unmount = mountPanel(host, { keeper, people, close });
    } catch (error) {
      keeper.log(error);
      close();
    }
  }

  const query = location.search.slice(1).split('&');
  const others = query.filter((part) => part.split('=')[0] !== RESET);
  if (others.length < query.length) {
    // Or the next reload would forget the new PIN too.
    history.replaceState(history.state, '', `?${others.join('&')}${location.hash}`);
    keeper.office.lock.forgetPin();
    keeper.log('The PIN was reset from the address bar');
    open();
  }
  const stopWatching = watchForOperator(open);
  return {
    isOpen,
    dispose() {
      stopWatching();
      close();
    },
  };
}
