// Where the buttons and the paper lie. The flow knows it, so that a held hand can press a button with no page.
import type { Box, Vec2 } from '../../../components/values/space.ts';
import { clamp, mix } from '../../../systems/kinematics/scalar.ts';
import type { Button, Layout, Scene } from './visit-api.ts';

const RADIUS = { big: 125, small: 78, crayon: 66 };
/** The strips that are kept for the buttons, the crayons and the words. */
const STRIP = { buttons: 340, crayons: 190, words: 130, edge: 40 };
const TRAY_GAP = 14;
/** From one small button to the next, with room for the word beneath. */
const PITCH = 235;
/** Further up a tall screen, a child can't reach. */
const TALLEST_SHEET = 1100;

export function layoutOf(screen: Box, spotlight: Box): Layout {
  const { right, bottom } = screen;
  const wide = right > bottom;
  const foot = bottom - STRIP.buttons - STRIP.crayons;
  const margin = right > 1.5 * bottom ? STRIP.buttons : STRIP.crayons;
  const sheet = wide
    ? { left: margin, top: STRIP.words, right: right - STRIP.buttons, bottom: bottom - STRIP.edge }
    : { left: STRIP.edge, top: Math.max(STRIP.words, foot - TALLEST_SHEET), right: right - STRIP.edge, bottom: foot };
  const floor = wide ? { ...spotlight, right: Math.min(spotlight.right, right - STRIP.buttons) } : { ...spotlight };
  const [near, far] = [TRAY_GAP, STRIP.crayons - TRAY_GAP];
  const tray = wide
    ? { ...sheet, left: sheet.left - far, right: sheet.left - near }
    : { ...sheet, top: sheet.bottom + near, bottom: sheet.bottom + far };
  return { screen: { ...screen }, wide, sheet, tray, floor };
}

export const sameBox = (a: Box, b: Box): boolean =>
  a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;

export const within = ({ left, top, right, bottom }: Box, [x, y]: Vec2): Vec2 => [
  clamp(x, left, right),
  clamp(y, top, bottom),
];

/** A point by its shares of a box's width and height. */
export const inBox = ({ left, top, right, bottom }: Box, across: number, down: number): Vec2 => [
  mix(left, right, across),
  mix(top, bottom, down),
];

/** Low, where the smallest visitor reaches it. It stays put during a visit, and before one keeps clear of the parade. */
export const placeOfBigButton = ({ screen, wide }: Layout, scene: Scene): Vec2 => [
  wide || scene === 'attract' ? screen.right - STRIP.buttons / 2 : screen.right / 2,
  screen.bottom - 205,
];

export function placeButtons(
  layout: Layout,
  scene: Scene,
  offers: readonly Pick<Button, 'name' | 'chosen' | 'crayon'>[],
): Button[] {
  const { wide, tray } = layout;
  const crayons = offers.filter(({ crayon }) => crayon !== undefined);
  const [x, y] = placeOfBigButton(layout, scene);
  return offers.map((offer, i) => {
    const face = { name: offer.name, chosen: offer.chosen, crayon: offer.crayon };
    if (crayons.includes(offer)) {
      const share = (crayons.indexOf(offer) + 0.5) / crayons.length;
      const at = wide ? inBox(tray, 0.5, share) : inBox(tray, share, 0.5);
      return { ...face, at, radius: RADIUS.crayon, big: false };
    }
    if (i === 0) return { ...face, at: [x, y], radius: RADIUS.big, big: true };
    const at: Vec2 = wide ? [x, y - 50 - PITCH * i] : [x + (i === 1 ? -1 : 1) * (PITCH + 85), y + 25];
    return { ...face, at, radius: RADIUS.small, big: false };
  });
}
