// How often things happened, and what went wrong. Neither says anything about a person, and neither grows for ever.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { timeSchema } from './gallery.ts';
import type { Counts, Fault, Happening } from './keeper-api.ts';

export const HAPPENINGS: readonly Happening[] = ['visit', 'drawing', 'paper', 'take', 'poke'];
/** Enough to compare a month with the same one a year before. */
export const MOST_DAYS = 400;
export const MOST_FAULTS = 100;
const MOST = { message: 300, stack: 1000 };
/** A fault may repeat in every frame, which must not wear out the disk. */
const LOG_SAVE_MILLISECONDS = 10_000;

const amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const faultSchema = v.object({
  message: v.string(),
  stack: v.optional(v.string()),
  first: timeSchema,
  last: timeSchema,
  times: amount,
});

export function dayOf(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => `${n}`.padStart(2, '0')).join('-');
}

function describe(error: unknown): Pick<Fault, 'message' | 'stack'> {
  try {
    const stack = error instanceof Error ? error.stack?.slice(0, MOST.stack) : undefined;
    return { message: String(error).slice(0, MOST.message), stack };
  } catch {
    return { message: "An error that can't be put in words" };
  }
}

/** Those that differ only in their numbers are the same fault. */
const gistOf = (message: string) => message.replace(/\d+/g, '');

export function createDiary(now: () => number, save: (key: string, value: unknown) => void) {
  const counts = signal<Counts>({});
  const faults = signal<readonly Fault[]>([]);
  let logSaved = -Infinity;
  let hasUnsavedRepeats = false;

  function addCounts(more: Counts) {
    const days = { ...counts.peek() };
    for (const [day, amounts] of Object.entries(more)) {
      const sums = { ...days[day] };
      for (const name of HAPPENINGS) if (v.is(amount, amounts?.[name])) sums[name] = (sums[name] ?? 0) + amounts[name];
      if (/^\d{4}-\d\d-\d\d$/.test(day)) days[day] = sums;
    }
    for (const day of Object.keys(days).sort().slice(0, -MOST_DAYS)) delete days[day];
    counts.value = days;
  }
  const saveCounts = () => save('counts', counts.peek());
  function saveLog() {
    [logSaved, hasUnsavedRepeats] = [now(), false];
    save('log', faults.peek());
  }
  /** Whether it was a repeat. */
  function addFault(fault: Fault): boolean {
    const gist = gistOf(fault.message);
    const same = faults.peek().find(({ message }) => gistOf(message) === gist);
    const folded = same ? { ...fault, first: same.first, times: same.times + fault.times } : fault;
    faults.value = [folded, ...faults.peek().filter((other) => other !== same)].slice(0, MOST_FAULTS);
    return same !== undefined;
  }

  return {
    counts,
    faults,
    count(happening: Happening) {
      addCounts({ [dayOf(now())]: { [happening]: 1 } });
      saveCounts();
    },
    log(error: unknown) {
      const time = now();
      const isRepeat = addFault({ ...describe(error), first: time, last: time, times: 1 });
      if (isRepeat && Math.abs(time - logSaved) < LOG_SAVE_MILLISECONDS) hasUnsavedRepeats = true;
      else saveLog();
    },
    /** Joins what is stored, less whatever is damaged, to what has happened since the page opened. */
    restore(stored: { counts: unknown; log: unknown }) {
      const [hadCounts, recent] = [Object.keys(counts.peek()).length > 0, faults.peek()];
      addCounts(Object(stored.counts));
      faults.value = (Array.isArray(stored.log) ? stored.log : []).filter((fault) => v.is(faultSchema, fault));
      recent.toReversed().forEach(addFault);
      if (hadCounts) saveCounts();
      if (recent.length > 0) saveLog();
    },
    saveRepeats() {
      if (hasUnsavedRepeats) saveLog();
    },
    saveAll() {
      saveCounts();
      saveLog();
    },
    clearCounts() {
      counts.value = {};
      saveCounts();
    },
    clearLog() {
      faults.value = [];
      saveLog();
    },
  };
}
