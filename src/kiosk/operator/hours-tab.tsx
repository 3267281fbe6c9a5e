import { CopyCheck } from 'lucide-preact';
import { range } from '../../../systems/kinematics/scalar.ts';
import { Button } from '../../editor/ui/button.tsx';
import type { DayHours } from '../keep/keeper-api.ts';
import { Choice, Section, Toggle } from './controls.tsx';
import { type Desk, dateAndTime } from './desk.ts';

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const QUARTERS = range(24 * 4).map((quarter) => 15 * quarter);

const clock = (minute: number) => [Math.floor(minute / 60), minute % 60].map((n) => `${n}`.padStart(2, '0')).join(':');

/** Lists, since a touch screen may have no keyboard to type a time on. */
const timesWith = (minute: number) =>
  [...new Set([...QUARTERS, minute])].sort((a, b) => a - b).map((time) => [time, clock(time)] as const);

export function HoursTab({ keeper }: Desk) {
  const { change, now } = keeper.office;
  const { keepsHours, hours } = keeper.settings.value;
  return (
    <Section title="Opening hours">
      <Toggle
        label="Keep opening hours"
        about={`Outside them the creatures sleep, and the camera is off. By this machine's clock, ${dateAndTime(now())}, it is ${keeper.isOpenAt(now()) ? 'open' : 'closed'}.`}
        value={keepsHours}
        onChange={(value) => change({ keepsHours: value })}
      />
      <fieldset class="week" disabled={!keepsHours}>
        {hours.map((today, i) => {
          const { open, from, to } = today;
          const day = DAYS[i];
          const set = (part: Partial<DayHours>) => change({ hours: hours.with(i, { ...today, ...part }) });
          return (
            <div key={day} class="day">
              <Toggle label={day} value={open} onChange={(value) => set({ open: value })} />
              {open && (
                <span class="times">
                  <Choice
                    label={`${day} opens`}
                    value={from}
                    options={timesWith(from)}
                    onChange={(t) => set({ from: t })}
                  />
                  to
                  <Choice label={`${day} closes`} value={to} options={timesWith(to)} onChange={(t) => set({ to: t })} />
                </span>
              )}
              <small>{open ? to <= from && 'the next day' : 'closed'}</small>
              {i === 0 && (
                <Button
                  icon={CopyCheck}
                  label="Every day"
                  size="wide"
                  onClick={() => change({ hours: hours.map(() => today) })}
                />
              )}
            </div>
          );
        })}
      </fieldset>
    </Section>
  );
}
