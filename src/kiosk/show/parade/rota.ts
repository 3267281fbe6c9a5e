import type { Kept } from '../../keep/keeper-api.ts';

/** Every other turn goes to one of this many newest, whose makers may still be in the building. */
const NEWEST = 10;

/**
 * Whose turn it is, among those that are `free`. The other turns go through the whole gallery from new to old, and
 * begin a `start` share of the way in, so that a kiosk which is switched off each night still gets to all.
 */
export function createRota(
  start: number,
): (gallery: readonly Kept[], free: (kept: Kept) => boolean) => Kept | undefined {
  let [turns, amongNewest] = [0, 0];
  let amongAll: number | undefined;

  function nextNew(gallery: readonly Kept[], free: (kept: Kept) => boolean): Kept | undefined {
    const count = Math.min(NEWEST, gallery.length);
    for (let tries = 0; tries < count; tries++) {
      const kept = gallery[gallery.length - 1 - (amongNewest++ % count)];
      if (free(kept)) return kept;
    }
    return undefined;
  }

  function nextOfAll(gallery: readonly Kept[], free: (kept: Kept) => boolean): Kept | undefined {
    for (let tries = 0; tries < gallery.length; tries++) {
      amongAll = (Math.min(amongAll ?? Math.floor(start * gallery.length), gallery.length) || gallery.length) - 1;
      if (free(gallery[amongAll])) return gallery[amongAll];
    }
    return undefined;
  }

  return (gallery, free) => (turns++ % 2 === 0 && nextNew(gallery, free)) || nextOfAll(gallery, free);
}
