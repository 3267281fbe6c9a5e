// The panel's frame: the PIN first, then the tabs, and gone again when it is left alone.
import { signal } from '@preact/signals';
import { render } from 'preact';
import '../../editor/ui/look.css';
import type { Desk } from './desk.ts';
import { PinPad } from './pin-pad.tsx';
import { Tabs } from './tabs.tsx';
import './panel.css';
import './tabs.css';

interface Surroundings extends Pick<Desk, 'keeper' | 'people'> {
  close(): void;
}

type Step = 'locked' | 'choosing' | 'open';

/** A visitor who finds the PIN pad must not block the show for long. Inside, there is time to walk the play zone. */
const ALONE_SECONDS = { outside: 30, inside: 180 };
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'wheel'];

export function mountPanel(host: HTMLElement, { keeper, people, close }: Surroundings): () => void {
  const { lock } = keeper.office;
  const step = signal<Step>(lock.hasPin.peek() ? 'locked' : 'choosing');
  const jobs = signal(0);
  const closing = new AbortController();
  let isInside = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function stayOpen() {
    clearTimeout(timer);
    const seconds = isInside ? ALONE_SECONDS.inside : ALONE_SECONDS.outside;
    timer = setTimeout(() => (jobs.peek() > 0 ? stayOpen() : close()), 1000 * seconds);
  }
  function goInside() {
    if (closing.signal.aborted) return;
    isInside = true;
    step.value = 'open';
    stayOpen();
  }
  const changePin = () => {
    step.value = 'choosing';
  };
  const View = () =>
    step.value === 'open' ? (
      <Tabs {...{ keeper, people, close, changePin, jobs }} closed={closing.signal} />
    ) : (
      <PinPad
        lock={lock}
        chooses={step.value === 'choosing'}
        onDone={goInside}
        onCancel={isInside ? goInside : close}
      />
    );

  const dialog = Object.assign(document.createElement('dialog'), { className: 'animesh operator', lang: 'en' });
  dialog.ariaLabel = "Operator's panel";
  for (const type of INPUTS) {
    addEventListener(type, stayOpen, { capture: true, passive: true, signal: closing.signal });
    // The show behind must not take it for a visitor's.
    dialog.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  dialog.addEventListener('close', close, { signal: closing.signal });
  host.append(dialog);
  dialog.showModal();
  render(<View />, dialog);
  stayOpen();

  return () => {
    closing.abort();
    clearTimeout(timer);
    render(null, dialog);
    dialog.remove();
  };
}
