// The visitor's own stage: a drum to stand on, and a fan behind it.
import {
  at,
  BRIGHTS,
  COLOURS,
  disc,
  grain,
  lay,
  type Pen,
  rule,
  star,
  within,
} from '../../../../assets/parade/paper.ts';
import type { Box } from '../../../../components/values/space.ts';
import type { Layout } from '../layout.ts';

/** Around the spotlight, for the fan's rim and the shadows. */
const MARGIN = { side: 50, top: 72 };
/** The fan is a superellipse with this exponent, a little narrower than the drum. */
const [ARCH, INSET] = [0.8, 30];
const RIB_PITCH = 128;
/** The drum's top is an oval, this deep to each side of the floor's line. */
const DEPTH = 44;

export const boxOfTheatre = ({ spotlight, screen }: Layout): Box => ({
  left: spotlight.left - MARGIN.side,
  top: spotlight.top - MARGIN.top,
  right: spotlight.right + MARGIN.side,
  bottom: screen.bottom,
});

/** Whether it hides all that is below `top` and within `reach` of this x. */
export function hides({ spotlight }: Layout, x: number, reach: number, top: number): boolean {
  const half = (spotlight.right - spotlight.left) / 2;
  const across = (Math.abs(x - spotlight.left - half) + reach) / (half - INSET);
  const up = Math.max(0, spotlight.bottom - top) / (spotlight.bottom - spotlight.top);
  return across ** (2 / ARCH) + up ** (2 / ARCH) < 1;
}

export function paintTheatre(pen: Pen, layout: Layout): void {
  const { left, top, right, bottom } = layout.spotlight;
  const half = (right - left) / 2;
  at(pen, left + half, bottom, 1, () => {
    paintFan(pen, half - INSET, bottom - top);
    paintDrum(pen, half + 10, boxOfTheatre(layout).bottom - bottom);
  });
  grain(pen);
}

function paintFan(pen: Pen, half: number, height: number): void {
  // An arch with full shoulders, cut into stretches of equal length.
  const outline: (readonly [number, number])[] = [];
  const lengths = [0];
  for (let i = 0; i <= 600; i++) {
    const [cos, sin] = [Math.cos((Math.PI * i) / 600), Math.abs(Math.sin((Math.PI * i) / 600))];
    outline.push([-half * Math.sign(cos) * Math.abs(cos) ** ARCH, -height * sin ** ARCH]);
    if (i > 0)
      lengths.push(lengths[i - 1] + Math.hypot(outline[i][0] - outline[i - 1][0], outline[i][1] - outline[i - 1][1]));
  }
  const count = 2 * Math.round(lengths[600] / RIB_PITCH / 2) + 1;
  const pointAt = (rib: number) =>
    outline[lengths.findIndex((length) => length >= (lengths[600] * rib) / count - 1e-6)];
  const radius = 0.52 * (lengths[600] / count);
  const rim = new Path2D();
  for (const [x, y] of outline) rim.lineTo(x, y);
  for (let rib = 0; rib < count; rib++) {
    const [from, to] = [pointAt(rib), pointAt(rib + 1)];
    lay(pen, `M${from}A${radius} ${radius} 0 0 1 ${to}Z`, BRIGHTS[Math.abs(rib - (count - 1) / 2) % BRIGHTS.length], 6);
  }
  within(pen, rim, () => {
    lay(pen, rim, '#fffaee', 0);
    for (let rib = 0; rib < count; rib += 2)
      lay(
        pen,
        `M0 0L${pointAt(rib).map((side) => 2 * side)}L${pointAt(rib + 1).map((side) => 2 * side)}Z`,
        '#fbd45c30',
        0,
      );
  });
  rule(pen, rim, COLOURS.orange, 26);
  for (let bulb = 0.5; bulb < 2 * count; bulb++) lay(pen, disc(...pointAt(bulb / 2), 7.5), COLOURS.cream, 1);
}

function paintDrum(pen: Pen, half: number, height: number): void {
  const skirt = `M${-half} 0H${half}V${height}H${-half}Z`;
  lay(pen, skirt, '#6f5aa8', 10);
  const count = Math.round(half / 46);
  const edgeAt = (i: number) => [
    (-half * Math.cos(Math.PI * (0.12 + (0.76 * i) / count))) / Math.cos(0.12 * Math.PI),
    DEPTH * Math.sin((Math.PI * i) / count),
  ];
  for (let i = 0; i < count; i++) {
    const [[from, y], [to, nextY]] = [edgeAt(i), edgeAt(i + 1)];
    const [middle, hem] = [(from + to) / 2, (y + nextY) / 2 + 34];
    if (i % 2) lay(pen, `M${from} 0H${to}V${height}H${from}Z`, '#ffffff14', 0);
    lay(pen, `M${from} 0V${hem}A${(to - from) / 2} 34 0 0 0 ${to} ${hem}V0Z`, COLOURS.red, 4);
    at(pen, middle, hem + 4, Math.min(1, (to - from) / 80), () =>
      lay(pen, star(5, 19, 9), i % 2 ? COLOURS.yellow : COLOURS.cream, 1),
    );
  }
  lay(pen, disc(0, 0, half + 14, DEPTH + 4), COLOURS.orange, 4);
  lay(pen, disc(0, -3, half - 6, DEPTH - 5), '#fde9b8', 0);
}
