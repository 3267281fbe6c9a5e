import { useSignal } from '@preact/signals';
import { Check, Delete, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../editor/ui/button.tsx';
import { messageOf } from '../../errors.ts';
import type { Lock } from '../keep/keeper-api.ts';
import { useEvery } from './use-every.ts';

const DIGITS = { least: 4, most: 8 };

interface Props {
  lock: Lock;
  /** It asks for a new PIN, twice. */
  chooses: boolean;
  onDone(): void;
  onCancel(): void;
}

export function PinPad({ lock, chooses, onDone, onCancel }: Props) {
  const digits = useSignal('');
  const first = useSignal('');
  const problem = useSignal('');
  const isBusy = useSignal(false);
  const waitNow = () => (chooses ? 0 : Math.ceil(lock.waitSeconds()));
  const wait = useSignal(waitNow());
  useEvery(500, () => {
    wait.value = waitNow();
  });

  function type(digit: string) {
    if (wait.value > 0 || isBusy.value) return;
    digits.value = (digits.value + digit).slice(0, DIGITS.most);
    problem.value = '';
  }
  function erase() {
    digits.value = digits.value.slice(0, -1);
  }
  /** What was wrong with it, if anything. */
  async function take(pin: string): Promise<string> {
    if (!chooses && !(await lock.tryPin(pin))) return 'That is not the PIN.';
    if (chooses) {
      const before = first.value;
      first.value = before ? '' : pin;
      if (!before) return '';
      if (before !== pin) return 'The two were not the same. Start again.';
      await lock.setPin(pin);
    }
    onDone();
    return '';
  }
  async function enter() {
    const pin = digits.value;
    if (pin.length < DIGITS.least) return;
    digits.value = '';
    isBusy.value = !chooses || first.value !== '';
    problem.value = await take(pin).catch(messageOf);
    isBusy.value = false;
    wait.value = waitNow();
  }
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (/^\d$/.test(event.key)) {
        type(event.key);
        // So that Enter now sends the PIN, and presses no button.
        (document.activeElement as HTMLElement | null)?.blur();
      } else if (event.key === 'Backspace') erase();
      else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) enter();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  });

  const key = (digit: string) => (
    <button key={digit} type="button" class="button" disabled={wait.value > 0} onClick={() => type(digit)}>
      {digit}
    </button>
  );
  const title = chooses ? (first.value ? 'Once more' : 'Choose a PIN') : 'Enter the PIN';
  const hint = chooses ? `${DIGITS.least} to ${DIGITS.most} digits. It guards this panel.` : 'For staff only.';
  const complaint = wait.value > 0 ? `Too many tries. Wait ${wait.value} s.` : problem.value;
  return (
    <div class="card pin-pad">
      <header>
        <h1>{title}</h1>
        <Button icon={X} label="Cancel" onClick={onCancel} />
      </header>
      <p class={complaint ? 'warning' : 'note'} role="status">
        {complaint || hint}
      </p>
      <div class="dots" role="img" aria-label={`${digits.value.length} digits`}>
        {Array.from({ length: Math.max(DIGITS.least, digits.value.length) }, (_, i) => (
          <i key={i} class={i < digits.value.length ? 'typed' : ''} />
        ))}
      </div>
      <div class="keys">
        {[...'123456789'].map(key)}
        <Button icon={Delete} label="Erase" disabled={digits.value === ''} onClick={erase} />
        {key('0')}
        <Button icon={Check} label="OK" tone="done" disabled={digits.value.length < DIGITS.least} onClick={enter} />
      </div>
    </div>
  );
}
