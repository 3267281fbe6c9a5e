import { Download, Trash2 } from 'lucide-preact';
import { Button } from '../../editor/ui/button.tsx';
import { download } from '../../editor/ui/download.ts';
import { dayOf, HAPPENINGS, MOST_DAYS } from '../keep/diary.ts';
import type { Happening } from '../keep/keeper-api.ts';
import { Section } from './controls.tsx';
import type { Desk } from './desk.ts';

const TITLES: Record<Happening, string> = {
  visit: 'Visits',
  drawing: 'Drawings',
  paper: 'On paper',
  take: 'Dances',
  poke: 'Pokes',
};
const SHOWN_DAYS = 31;

export function CountsTab({ keeper: { office }, attempt, confirm }: Desk) {
  const days = Object.entries(office.counts.value).sort(([a], [b]) => b.localeCompare(a));
  const shown = days.slice(0, SHOWN_DAYS);
  const busiest = Math.max(1, ...shown.map(([, { visit = 0 }]) => visit));
  const total = (name: Happening) => days.reduce((sum, [, counts]) => sum + (counts[name] ?? 0), 0);
  function exportAll() {
    const rows = days.toReversed().map(([day, counts]) => [day, ...HAPPENINGS.map((name) => counts[name] ?? 0)]);
    const lines = [['Day', ...HAPPENINGS.map((name) => TITLES[name])], ...rows].map((row) => `${row.join(',')}\n`);
    download(new File(lines, `kiosk-counts-${dayOf(office.now())}.csv`, { type: 'text/csv' }));
  }
  const clear = () =>
    attempt(async () => {
      if (await confirm('Delete all counts?')) office.clearCounts();
    });

  return (
    <Section title="Counts">
      <div class="row">
        <span class="caption note">Numbers only, of the last {MOST_DAYS} days with visitors.</span>
        <Button icon={Download} label="Export" size="wide" disabled={days.length === 0} onClick={exportAll} />
        <Button icon={Trash2} label="Clear" size="wide" disabled={days.length === 0} onClick={clear} />
      </div>
      <table>
        <thead>
          <tr>
            <td />
            {HAPPENINGS.map((name) => (
              <th key={name} scope="col">
                {TITLES[name]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="total">
            <th scope="row">In all</th>
            {HAPPENINGS.map((name) => (
              <td key={name}>{total(name).toLocaleString('en')}</td>
            ))}
          </tr>
          {shown.map(([day, counts]) => (
            <tr key={day} style={{ '--share': `${(100 * (counts.visit ?? 0)) / busiest}%` }}>
              <th scope="row">
                {new Date(`${day}T12:00`).toLocaleDateString(undefined, {
                  weekday: 'short',
                  day: 'numeric',
                  month: 'short',
                })}
              </th>
              {HAPPENINGS.map((name) => (
                <td key={name}>{(counts[name] ?? 0).toLocaleString('en')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {days.length > shown.length && <p class="note">The export has the earlier days too.</p>}
    </Section>
  );
}
