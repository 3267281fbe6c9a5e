import type { Box } from '../../../components/values/space.ts';
import { checkNumber } from '../../checks.ts';
import { badArgument } from '../../errors.ts';
import type { WebcamSubject } from './protocol.ts';

export function checkSubject(argument: string, subject: WebcamSubject, allowed: readonly WebcamSubject[]): void {
  if (!allowed.includes(subject)) throw badArgument(argument, `must be one of ${allowed.join(', ')}`);
}

export function checkRate(argument: string, rate: number): number {
  if (rate !== Infinity) checkNumber(argument, rate, 1);
  return rate;
}

/** Returns a copy. */
export function checkZone(argument: string, zone: Box): Box {
  if (typeof zone !== 'object' || !zone) throw badArgument(argument, 'must have a left, top, right and bottom');
  const { left, top, right, bottom } = zone;
  const copy = { left, top, right, bottom };
  for (const [side, share] of Object.entries(copy)) checkNumber(`${argument}.${side}`, share, 0, 1);
  if (left >= right || top >= bottom) throw badArgument(argument, 'must have a width and a height');
  return Object.freeze(copy);
}

export function assetsFolder(assets: string | URL = 'tracker/'): URL {
  if (!(typeof assets === 'string' || assets instanceof URL) || !URL.canParse(assets, document.baseURI)) {
    throw badArgument('options.assets', 'must be the address of a folder');
  }
  const folder = new URL(assets, document.baseURI);
  if (!folder.pathname.endsWith('/')) folder.pathname += '/';
  return folder;
}
