// All of the world that stands still, painted into one picture: sheet over sheet, from the sky to the nearest grass.
import { at, BRIGHTS, COLOURS, chance, disc, grain, lay, type Pen, rule } from '../../../../assets/parade/paper.ts';
import { bigTop, bush, cottage, fir, flower, roundTree, tuft } from '../../../../assets/parade/plants.ts';
import { BANK_COLOUR } from '../../../../assets/parade/props.ts';
import { mix } from '../../../../systems/kinematics/scalar.ts';
import type { Layout } from '../layout.ts';

type Edge = (x: number) => number;

const rolling =
  (y: number, height: number, length: number, phase: number): Edge =>
  (x) =>
    y + height * (0.7 * Math.sin(x / length + phase) + 0.3 * Math.sin((2.3 * x) / length + 2 * phase));

/** The river's near bank lies this far below its lane's water line, for each unit of zoom. */
export const BANK = 33;

/** As shares of the screen's width. No tree stands before them. */
const [TENT, ...COTTAGES] = [0.7, 0.16, 0.23, 0.37];

/** The venue's `backdrop` takes the place of the sky and the mountains. */
export function paintLandscape(pen: Pen, layout: Layout, backdrop: ImageBitmap | undefined): void {
  const { screen, horizon, zoom, lanes } = layout;
  const { right, bottom } = screen;
  const [hill, river, road] = lanes.map(({ ground }) => ground);

  /** Scissors leave short straight cuts, and the paper's white core shows along them. */
  function band(edge: Edge, until: number, top: string, foot = top, lift = -7): void {
    const cut = new Path2D();
    for (let x = -40; x < right + 60; x += 22) cut.lineTo(x, edge(x) + 1.6 * chance(x));
    const shape = new Path2D(cut);
    shape.lineTo(right + 60, until);
    shape.lineTo(-40, until);
    const fill = pen.createLinearGradient(0, edge(0), 0, until);
    fill.addColorStop(0, top);
    fill.addColorStop(1, foot);
    lay(pen, shape, fill, lift);
    rule(pen, cut, '#ffffff70', 2.5);
  }

  /** About one thing in each stretch of `apart`, at a size that varies. */
  function along(edge: Edge, apart: number, size: number, seed: number, paint: (i: number, x: number) => void): void {
    for (let i = 0; i * apart * zoom < right; i++) {
      const x = (i + 0.15 + 0.7 * chance(seed + i)) * apart * zoom;
      at(pen, x, edge(x), size * zoom * mix(0.75, 1.2, chance(seed + i + 0.5)), () => paint(i, x));
    }
  }

  const sky = pen.createLinearGradient(0, 0, 0, horizon);
  for (const [stop, colour] of [
    [0, '#93d2ea'],
    [0.55, '#c9eaee'],
    [1, '#fdf0d2'],
  ] as const)
    sky.addColorStop(stop, colour);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, right, bottom);
  if (backdrop) {
    const scale = Math.max(right / backdrop.width, hill / backdrop.height);
    const [width, height] = [scale * backdrop.width, scale * backdrop.height];
    pen.drawImage(backdrop, (right - width) / 2, (hill - height) / 2, width, height);
  } else {
    for (let i = -1; i * 300 * zoom < right + 200; i++) {
      const x = (i + 0.5 * chance(i + 3)) * 300 * zoom;
      // They are low under the sun, which is drawn over them.
      at(pen, x, horizon + 20, zoom * (x > right - 400 * zoom ? 0.72 : mix(0.75, 1.25, chance(i + 7.3))), () => {
        lay(pen, 'M-250 0L-14 -186Q0 -196 14 -186L250 0Z', i % 2 ? '#c3c3ea' : '#b3c6ec', -5);
        lay(pen, 'M0 -191L14 -186L250 0H50Z', '#6a5aa018', 0);
        lay(pen, 'M-72 -140L-14 -186Q0 -196 14 -186L72 -140L38 -146L18 -126L-6 -148L-34 -130Z', COLOURS.cream, 1.5);
      });
    }
    const far = rolling(horizon - 42 * zoom, 30 * zoom, 210, 1);
    along(far, 120, 0.42, 11, (i) => i % 4 < 3 && fir(pen, '#7fc2ae'));
    band(far, hill + 40, '#aedcbe', '#c9e7bd');
    at(pen, TENT * right, far(TENT * right) + 26, zoom, () => bigTop(pen));
    for (const [i, share] of COTTAGES.entries())
      at(pen, share * right, far(share * right) + 22, 0.55 * zoom, () => cottage(pen, BRIGHTS[(5 * i) % 6]));
  }

  const ridge = rolling(hill - 40 * zoom, 12, 260, 4);
  const farBank = rolling(river - 88 * zoom, 9, 170, 2);
  band(ridge, river, '#c5e18d', '#a5d27c');
  if (!backdrop)
    along(
      (x) => ridge(x) + 10,
      240,
      1.05,
      23,
      (i, x) =>
        [TENT, ...COTTAGES].every((share) => Math.abs(x - share * right) > 75 * zoom) &&
        roundTree(pen, ['#6fbf7e', '#f6b5c8', '#f5c463'][i % 3], i % 3 ? undefined : COLOURS.red),
    );
  track(hill, 15 * zoom, 3);
  // A tall screen has room for an orchard between the lanes.
  if (farBank(0) - hill > 150) {
    const orchard = rolling(mix(hill, farBank(0), 0.5), 20, 190, 5);
    band(orchard, river, '#a9d683', '#93cb7b');
    along(
      (x) => orchard(x) + 50,
      130,
      0.9,
      31,
      (i) => (i % 3 ? fir(pen, '#58ad85') : roundTree(pen, '#6fbf7e', COLOURS.orange)),
    );
  }
  along(
    (x) => farBank(x) + 4,
    190,
    0.45,
    37,
    (i) => (i % 3 ? bush(pen, i % 2 ? '#6fbf7e' : '#83c777') : tuft(pen, '#58ad72')),
  );
  band(farBank, river + 80, '#a6e0e8', '#7ccbe0', 0);
  band(rolling(river - 44 * zoom, 5, 26, 0), river + 80, '#86d0e4', '#6cc0dc', -3);

  const bank = river + BANK * zoom;
  pen.fillStyle = BANK_COLOUR;
  pen.fillRect(0, bank, right, bottom);
  const meadow = rolling(mix(bank, road, 0.42), 18 * zoom, 240, 0.5);
  along(
    (x) => meadow(x) + 8,
    300,
    0.75,
    41,
    (i) => bush(pen, i % 2 ? '#5db57a' : '#74c07a'),
  );
  band(meadow, bottom, '#86c873', '#62b36e');
  along(
    (x) => mix(meadow(x), road - 50 * zoom, 0.45 + 0.4 * chance(x)),
    75,
    0.36,
    43,
    (i) => (i % 2 ? tuft(pen, '#56a968') : flower(pen, [COLOURS.cream, COLOURS.yellow, COLOURS.pink][i % 3])),
  );
  track(road - 4, 40 * zoom, 6);
  const front = rolling(mix(road + 40 * zoom, bottom, 0.45), 12, 150, 3);
  band(front, bottom + 20, '#4fa56e', '#3f9468');
  along(
    (x) => Math.min(bottom + 8, front(x) + 50 * zoom),
    95,
    0.62,
    53,
    (i) => (i % 2 ? tuft(pen, '#3a8862') : flower(pen, BRIGHTS[(i / 2) % BRIGHTS.length])),
  );
  grain(pen);

  function track(y: number, half: number, phase: number): void {
    const [upper, lower] = [rolling(y - half, 0.14 * half, 130, phase), rolling(y + half, 0.14 * half, 160, 2 * phase)];
    const shape = new Path2D();
    for (let x = -40; x < right + 60; x += 22) shape.lineTo(x, upper(x));
    for (let x = right + 60; x > -60; x -= 22) shape.lineTo(x, lower(x));
    lay(pen, shape, '#f9e5b4', 3);
    along(
      (x) => y + half * (1.3 * chance(x) - 0.65),
      2 * half,
      half / 40 / zoom,
      phase,
      () => lay(pen, disc(0, 0, 9, 4), '#ebcd92', 0),
    );
  }
}
