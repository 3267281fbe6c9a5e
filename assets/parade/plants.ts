// What stands in the landscape. Each has its foot at the origin, and is about 100 high.
import { at, COLOURS, disc, lay, lumps, type Pen, rule, within } from './paper.ts';

const LIGHT = '#ffffff30';

export function roundTree(pen: Pen, leaves: string, fruit?: string): void {
  lay(pen, 'M-5 4L-3 -50H3L6 4Z', COLOURS.bark, 1.5);
  const crown = lumps([0, -76, 25], [-20, -58, 20], [20, -58, 20], [0, -52, 20]);
  lay(pen, crown, leaves, 2.5);
  within(pen, crown, () => lay(pen, lumps([-12, -82, 22], [-28, -62, 15]), LIGHT, 0));
  rule(pen, 'M0 -30V-60M0 -42L-10 -52M0 -48L9 -58', COLOURS.bark, 2.6);
  if (fruit) lay(pen, lumps([-22, -60, 3.6], [-6, -84, 3.6], [13, -74, 3.6], [24, -52, 3.6]), fruit, 0.8);
}

export function fir(pen: Pen, needles: string): void {
  lay(pen, 'M-4 4V-20H4V4Z', COLOURS.bark, 1);
  for (const [top, half] of [
    [-62, 29],
    [-83, 23],
    [-102, 16],
  ]) {
    const foot = top + 1.7 * half;
    lay(pen, `M0 ${top}L${half} ${foot}Q0 ${foot + 7} ${-half} ${foot}Z`, needles, 1.6);
    lay(pen, `M0 ${top}V${foot + 3.5}L${-half} ${foot}Z`, LIGHT, 0);
  }
}

export function cottage(pen: Pen, roof: string): void {
  lay(pen, 'M14 -92h12v30h-12Z', COLOURS.bark, 1.5);
  lay(pen, 'M-34 8V-52H34V8Z', COLOURS.cream, 2.5);
  lay(pen, 'M-45 -48L0 -96L45 -48Z', roof, 2.5);
  lay(pen, 'M-21 8V-22a9 9 0 0 1 18 0V8Z', COLOURS.teal, 0);
  lay(pen, 'M8 -33h17v17h-17Z', COLOURS.yellow, 0);
}

export function bigTop(pen: Pen): void {
  rule(pen, 'M0 -90V-122', COLOURS.bark, 2);
  lay(pen, 'M0 -122l22 7l-22 7Z', COLOURS.yellow, 1);
  lay(pen, 'M-56 10L-50 -46H50L56 10Z', COLOURS.cream, 2.5);
  for (const x of [-50, -10, 30]) lay(pen, `M${x} -46h20L${1.12 * (x + 20)} 10H${1.12 * x}Z`, COLOURS.red, 0);
  lay(pen, 'M0 -38Q-3 -8 -17 10H17Q3 -8 0 -38Z', '#6b4a78', 0);
  for (const [i, x] of [-60, -36, -12, 12, 36].entries())
    lay(
      pen,
      `M0 -98Q${0.3 * x} -66 ${x} -46a12 9 0 0 0 24 0Q${0.3 * (x + 24)} -66 0 -98Z`,
      i % 2 ? COLOURS.cream : COLOURS.red,
      1,
    );
}

export function bush(pen: Pen, leaves: string): void {
  const shape = new Path2D('M-62 0a26 26 0 0 1 22 -36a34 34 0 0 1 62 -12a28 28 0 0 1 40 48Z');
  lay(pen, shape, leaves, 4);
  within(pen, shape, () => lay(pen, lumps([-20, -52, 28], [-50, -26, 18]), LIGHT, 0));
}

export function flower(pen: Pen, petals: string): void {
  rule(pen, 'M0 0Q6 -40 0 -74', '#3f8f63', 5);
  lay(pen, 'M2 -14Q8 -44 32 -42Q28 -16 2 -14Z', '#57ab6e', 2);
  at(pen, 0, -78, 1, () => {
    const round = [0, 1, 2, 3, 4].map((i) => [15 * Math.sin(1.257 * i), -15 * Math.cos(1.257 * i), 12] as const);
    lay(pen, lumps(...round), petals, 3);
    lay(pen, disc(0, 0, 9), petals === COLOURS.yellow ? COLOURS.orange : COLOURS.yellow, 1);
  });
}

export function tuft(pen: Pen, blades: string): void {
  lay(pen, 'M-24 0Q-26 -30 -44 -52Q-14 -42 -8 -16Q-10 -60 4 -90Q16 -54 10 -16Q20 -44 46 -58Q28 -30 26 0Z', blades, 2);
}
