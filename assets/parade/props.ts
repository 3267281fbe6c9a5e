// The paper things that move. Each is painted within its box: left, top, right and bottom, about its own origin.
import { COLOURS, disc, lay, lumps, type Pen, rule, star, within } from './paper.ts';

export interface Prop {
  readonly box: readonly [number, number, number, number];
  paint(pen: Pen): void;
}

const { cream, red, orange, yellow, teal, blue, lilac, pink, ink } = COLOURS;
const WHITE = '#ffffff';

/** Vehicles are drawn for a lane of this height. A float's origin is on its deck, and a boat's on the water. */
export const VEHICLE_HEIGHT = 300;
export const WHEEL = { radius: 31, apart: 92 };
/** The water's edge repeats after so many units. */
export const WAVE_LENGTH = 90;

export const BANK_COLOUR = '#a0d377';

const float = (body: string, trim: string): Prop => ({
  box: [-175, -15, 175, 80],
  paint(pen) {
    for (let i = 0; i < 9; i++) lay(pen, `M${-144 + 32 * i} 6v36a16 16 0 0 0 32 0v-36Z`, i % 2 ? cream : body, 2.5);
    lay(pen, 'M-150 -2H150a10 10 0 0 1 0 20H-150a10 10 0 0 1 0 -20Z', trim, 3);
    for (let x = -140; x <= 140; x += 28) lay(pen, disc(x, 8, 3.2), cream, 0);
  },
});

const boat = (hull: string): Prop => ({
  box: [-210, -130, 210, 50],
  paint(pen) {
    lay(pen, 'M-190 -116L-104 -70H104L190 -116L112 34H-112Z', hull, 4);
    lay(pen, 'M-190 -116L-104 -70L0 34H-112Z', '#ffffff55', 0);
    lay(pen, 'M190 -116L104 -70L0 34H112Z', '#3c286424', 0);
  },
});

const cloud = (...discs: (readonly [number, number, number])[]): Prop => ({
  box: [-170, -125, 170, 30],
  paint(pen) {
    const shape = lumps(...discs);
    const [first, last] = [discs[0], discs[discs.length - 1]];
    shape.rect(first[0], -30, last[0] - first[0], 30);
    lay(pen, shape, cream, 6);
    within(pen, shape, () => lay(pen, lumps([-70, 22, 46], [0, 20, 54], [76, 24, 48]), '#dcebf280', 0));
  },
});

const small = (paint: (pen: Pen) => void): Prop => ({ box: [-40, -40, 40, 40], paint });

function face(pen: Pen, colour: string): void {
  rule(pen, 'M-36 -10q11 -15 22 0M14 -10q11 -15 22 0M-17 14q17 19 34 0', colour, 5);
  lay(pen, lumps([-40, 14, 11], [40, 14, 11]), '#f7857a90', 0);
}

export const PROPS = {
  glow: small((pen) => {
    for (const radius of [36, 22, 10]) lay(pen, disc(0, 0, radius), radius > 10 ? '#fff2a030' : '#fff6c0', 0);
  }),
  rays: {
    box: [-150, -150, 150, 150],
    paint(pen) {
      lay(pen, star(14, 132, 88), orange, 5);
      pen.rotate(Math.PI / 14);
      lay(pen, star(14, 116, 84), '#fcc04f', 2);
    },
  },
  balloon: {
    box: [-75, -85, 75, 125],
    paint(pen) {
      rule(pen, 'M-20 66L-13 96M20 66L13 96', COLOURS.bark, 2);
      lay(pen, 'M-17 92h34l-4 22h-26Z', COLOURS.bark, 2);
      const skin = 'M-20 70C-90 10 -70 -72 0 -72C70 -72 90 10 20 70Z';
      lay(pen, skin, red, 4);
      lay(pen, 'M-12 70C-54 10 -44 -70 0 -72C44 -70 54 10 12 70Z', cream, 0);
      lay(pen, 'M-4 70C-20 10 -18 -68 0 -72C18 -68 20 10 4 70Z', teal, 0);
    },
  },
  sun: {
    box: [-95, -95, 95, 95],
    paint(pen) {
      lay(pen, disc(0, 0, 78), '#fde072', 4);
      face(pen, '#a5632e');
    },
  },
  moon: {
    box: [-110, -110, 110, 110],
    paint(pen) {
      for (const radius of [108, 92]) lay(pen, disc(0, 0, radius), '#fff6d018', 0);
      lay(pen, disc(0, 0, 76), '#fdf3cd', 3);
      lay(pen, lumps([-30, -46, 10], [44, -32, 7], [18, 54, 8]), '#eadca8', 0);
      rule(pen, 'M-38 -8q12 13 24 0M14 -8q12 13 24 0M-8 24q8 7 16 0', '#8a7a66', 4.5);
      lay(pen, lumps([-42, 16, 10], [42, 16, 10]), '#f7a3bd80', 0);
    },
  },
  cloud0: cloud([-108, -34, 34], [-50, -56, 48], [22, -62, 50], [98, -40, 40]),
  cloud1: cloud([-84, -28, 28], [-26, -52, 46], [40, -40, 36], [86, -24, 24]),
  boat0: boat(cream),
  boat1: boat(yellow),
  boat2: boat(pink),
  float0: float(red, teal),
  float1: float(blue, orange),
  float2: float(lilac, red),
  float3: float(teal, lilac),
  wheel: small((pen) => {
    lay(pen, disc(0, 0, WHEEL.radius), '#5d4a6b', 1.5);
    lay(pen, disc(0, 0, 24), cream, 0);
    lay(pen, star(5, 21, 9), orange, 0);
    lay(pen, disc(0, 0, 4.5), '#5d4a6b', 0);
  }),
  shadow: small((pen) => lay(pen, disc(0, 0, 38), `${ink}24`, 0)),
  badge: small((pen) => {
    lay(pen, star(5, 36, 18), orange, 1.5);
    lay(pen, star(5, 27, 13), '#ffe678', 0);
  }),
  cord: { box: [-34, -4, 34, 4], paint: (pen) => rule(pen, 'M-30 0H30', cream, 3.5) },
  // These are white, to be tinted.
  flag: { box: [-40, -10, 40, 85], paint: (pen) => lay(pen, 'M-29 -2H29L0 70Z', WHITE, 3) },
  toy: {
    box: [-50, -240, 50, 5],
    paint(pen) {
      rule(pen, 'M0 -130Q-8 -60 0 0', '#777', 2);
      lay(pen, 'M0 -136C-62 -160 -44 -230 0 -230C44 -230 62 -160 0 -136l7 10h-14Z', WHITE, 2);
    },
  },
  star: small((pen) => lay(pen, star(5, 34, 16), WHITE, 1)),
  heart: small((pen) => lay(pen, 'M0 30C-52 -6 -24 -44 0 -16C24 -44 52 -6 0 30Z', WHITE, 1.5)),
  scrap: small((pen) => lay(pen, 'M-26 -15L28 -17L25 16L-28 14Z', WHITE, 1)),
  dot: small((pen) => lay(pen, disc(0, 0, 32), WHITE, 1.5)),
  snore: small((pen) => rule(pen, 'M-18 -22H18L-18 22H18', WHITE, 9)),
  wave: {
    box: [0, -22, 4 * WAVE_LENGTH, 40],
    paint(pen) {
      const crests = `M${-WAVE_LENGTH} -12${`q${WAVE_LENGTH / 2} 30 ${WAVE_LENGTH} 0`.repeat(6)}`;
      lay(pen, `${crests}V60H${-WAVE_LENGTH}Z`, '#5fb6d6', -3);
      rule(pen, crests, '#e6f6f8', 4);
    },
  },
  bank: {
    box: [0, -24, 4 * WAVE_LENGTH, 24],
    paint(pen) {
      const edge = `M${-4 * WAVE_LENGTH} 0${'c40 -9 80 -12 130 -4s70 4 110 -3s80 16 120 7'.repeat(3)}`;
      lay(pen, `${edge}V60H${-4 * WAVE_LENGTH}Z`, BANK_COLOUR, -5);
      rule(pen, edge, '#ffffff70', 2.5);
    },
  },
} satisfies Record<string, Prop>;

export type PropName = keyof typeof PROPS;
