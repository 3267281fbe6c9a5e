import type { DayHours } from './keeper-api.ts';

/** By the wall clock, so the hours hold when summer time begins or ends. */
export function isWithinHours(hours: readonly DayHours[], date: Date): boolean {
  const day = (date.getDay() + 6) % 7;
  const minute = 60 * date.getHours() + date.getMinutes();
  const today = hours[day];
  const yesterday = hours[(day + 6) % 7];
  if (yesterday.open && yesterday.to <= yesterday.from && minute < yesterday.to) return true;
  return today.open && minute >= today.from && (minute < today.to || today.to <= today.from);
}
