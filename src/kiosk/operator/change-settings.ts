import { DAY_MILLISECONDS } from '../keep/gallery.ts';
import type { Keeper, Settings } from '../keep/keeper-api.ts';
import { creatures, type Desk } from './desk.ts';

/** Also those that were set aside. With no days, all. */
export const idsOlderThan = ({ gallery, office }: Keeper, days: number): string[] =>
  [...gallery.peek(), ...office.aside.peek()]
    .filter(({ made }) => days === 0 || made < office.now() - days * DAY_MILLISECONDS)
    .map(({ id }) => id);

/** Asks first if that would delete creatures. Whether they were changed. */
export async function changeSettings({ keeper, confirm }: Desk, settings: Partial<Settings>): Promise<boolean> {
  const doomed = settings.keepDays ? idsOlderThan(keeper, settings.keepDays).length : 0;
  if (doomed > 0 && !(await confirm(`This setting deletes ${creatures(doomed)} at once, by their age.`))) return false;
  keeper.office.change(settings);
  return true;
}
