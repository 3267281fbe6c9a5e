import { Download, Trash2 } from 'lucide-preact';
import { Button } from '../../editor/ui/button.tsx';
import { download } from '../../editor/ui/download.ts';
import { dayOf, MOST_FAULTS } from '../keep/diary.ts';
import { Section } from './controls.tsx';
import { type Desk, dateAndTime } from './desk.ts';

export function LogTab({ keeper: { office }, attempt, confirm }: Desk) {
  const faults = office.faults.value;
  function exportAll() {
    const stamp = (time: number) => new Date(time).toISOString();
    const entries = faults.map(
      ({ message, stack, first, last, times }) =>
        `${stamp(last)} ×${times} since ${stamp(first)}\n${message}\n${stack ? `${stack}\n` : ''}\n`,
    );
    const name = `kiosk-log-${dayOf(office.now())}.txt`;
    download(new File([`${navigator.userAgent}\n\n`, ...entries], name, { type: 'text/plain' }));
  }
  const clear = () =>
    attempt(async () => {
      if (await confirm('Delete the log?')) office.clearLog();
    });

  return (
    <Section title="Log">
      <div class="row">
        <span class="caption note">
          {faults.length > 0
            ? `Up to ${MOST_FAULTS} faults, the latest first. Visitors see none.`
            : 'Nothing has gone wrong.'}
        </span>
        <Button icon={Download} label="Export" size="wide" disabled={faults.length === 0} onClick={exportAll} />
        <Button icon={Trash2} label="Clear" size="wide" disabled={faults.length === 0} onClick={clear} />
      </div>
      <ul class="faults">
        {faults.map(({ message, first, last, times }) => (
          <li key={message}>
            {message}
            <small>
              {dateAndTime(last)}
              {times > 1 && ` · ${times.toLocaleString('en')} times since ${dateAndTime(first)}`}
            </small>
          </li>
        ))}
      </ul>
    </Section>
  );
}
