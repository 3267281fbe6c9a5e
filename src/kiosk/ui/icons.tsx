// The buttons' pictures, in a square of 100. Their lines and crayons come from the style sheet.
import type { JSX } from 'preact';
import type { ButtonName } from '../visit/visit-api.ts';

const Eye = ({ x, y, r }: { x: number; y: number; r: number }) => (
  <>
    <circle cx={x} cy={y} r={r} class="white thin" />
    <circle cx={x + r / 5} cy={y + r / 8} r={r / 2.4} class="pupil" />
  </>
);

const Limb = ({ d }: { d: string }) => (
  <>
    <path d={d} stroke-width={13} />
    <path d={d} stroke-width={6.5} class="skin" />
  </>
);

/** A little creature with its arms up, and its middle at 50, 50. */
const Creature = ({ tone, transform }: { tone: string; transform?: string }) => (
  <g transform={transform}>
    <path
      class={tone}
      d="M50 16c13 0 21 9 22 21l11-11c6-5 13 2 8 8L73 54c0 6-1 11-3 15l5 15c2 8-9 11-12 4l-5-11H42l-5 11c-3 7-14 4-12-4l5-15c-2-4-3-9-3-15L9 34c-5-6 2-13 8-8l11 11c1-12 9-21 22-21z"
    />
    <Eye x={42} y={37} r={7.5} />
    <Eye x={58} y={38} r={6.5} />
    <path d="M41 53q9 9 18 0" class="thin" />
  </g>
);

/** Its tip is at 0, 0, and it leans to the right. Without a tone it has the colour of `--crayon`. */
export const Crayon = ({ tone = 'crayon', transform = '' }: { tone?: string; transform?: string }) => (
  <g transform={`${transform} rotate(38)`}>
    <path class={tone} d="M-3 0h6l8-20v-52q-11-5-22 0v52z" />
    <path class="white thin" d="M-11-30h22v-30h-22z" />
    <ellipse class={`${tone} thin`} cy={-45} rx={5} ry={9} />
    <path d="M-11-20h22" class="thin" />
  </g>
);

/** Its fingertip is at 0, 0. */
export const Finger = () => (
  <path
    class="white"
    d="M0-2c5 0 8 3 8 8v22c5-6 14-3 14 3 6-5 13-1 13 5 6-3 12 1 12 7v15c0 16-10 26-26 26H13C3 84-3 79-8 71l-15-24c-4-8 6-14 11-7l4 6V6c0-5 3-8 8-8zM8 28v12m14-9v11m13-6v9"
  />
);

export const Scissors = () => (
  <>
    <path class="steel" d="M38 62 72 8q8 14-20 54z" />
    <path class="steel" d="M62 62 28 8q-8 14 20 54z" />
    <path class="coral" fill-rule="evenodd" d="M47 56c3 12 1 36-17 36-20 0-20-27 2-29zM31 72a6 6 0 1 0 .1 0z" />
    <path class="coral" fill-rule="evenodd" d="M53 56c-3 12-1 36 17 36 20 0 20-27-2-29zM69 72a6 6 0 1 0 .1 0z" />
    <circle cx={50} cy={50} r={2.5} class="pupil" />
  </>
);

export const Dancer = () => (
  <>
    <Creature tone="butter" transform="translate(9 16) rotate(-12 41 41) scale(.82)" />
    <path d="M84 23V6l11 4" class="thin" />
    <ellipse cx={80} cy={24} rx={5} ry={4} class="pupil" />
    <path d="M8 72q1 11 10 17M86 58q5 9 1 19" class="thin" />
  </>
);

export const HeldPaper = () => (
  <>
    <path class="white" d="m17 12 68 3-3 73-68-3z" />
    <Creature tone="lilac" transform="translate(20 19) scale(.6)" />
    <path class="apricot" d="M4 58q9-9 18-5 4 5-4 9l-2 14q-14 0-12-18zM96 60q-9-9-18-5-4 5 4 9l1 14q15 0 13-18z" />
  </>
);

/** A child on a mat, who waves both arms, and a creature that does as they do. */
export const Mover = () => (
  <>
    <ellipse class="butter thin" cx={46} cy={90} rx={34} ry={7} />
    <Limb d="M40 66l-4 22M52 66l4 22" />
    <g class="waves" style="transform-origin: 38px 44px">
      <Limb d="M38 44 14 30" />
    </g>
    <g class="waves" style="transform-origin: 54px 44px">
      <Limb d="M54 44l24-14" />
    </g>
    <path class="coral" d="M36 39h20l4 30H32z" />
    <circle class="apricot" cx={46} cy={24} r={15} />
    <path class="pupil" d="M31 23a15 15 0 0 1 30 0q-12-1-18-8-4 6-12 8z" />
    <path class="thin" d="M41 25v1M52 25v1M42 31q4 4 9 0" />
    <g class="copies">
      <Creature tone="pea" transform="translate(88 14) scale(.86)" />
    </g>
  </>
);

/** A finger that taps. */
export const Tapper = () => (
  <>
    <circle class="butter thin" cx={44} cy={26} r={20} />
    <g class="taps">
      <g transform="translate(44 24) scale(.85)">
        <Finger />
      </g>
    </g>
  </>
);

const Drawing = () => (
  <>
    <Creature tone="pea" transform="translate(-3 14) scale(.8)" />
    <Crayon tone="coral" transform="translate(62 76) scale(.78) rotate(-8)" />
  </>
);

export const ICONS: Readonly<Partial<Record<ButtonName, () => JSX.Element>>> = {
  make: Drawing,
  draw: Drawing,
  again: () => <path class="pea" d="M74 24A37 37 0 1 0 86 60l-17-4A20 20 0 1 1 62 37l-9 9 36 3-4-37z" />,
  paper: HeldPaper,
  yes: () => <path class="white" d="M12 54q5-10 13-9l15 16q14-27 38-45 9 2 11 11Q60 52 46 86h-10Q26 68 12 54z" />,
  snip: Scissors,
  another: () => (
    <>
      <Creature tone="sky" transform="translate(-2 2) scale(.58)" />
      <Creature tone="rose" transform="translate(40 38) scale(.62)" />
      <path d="M62 14q20 0 22 20m-8-6 8 7 6-9M34 86q-19-2-19-21m-7 8 7-9 9 7" class="thin" />
    </>
  ),
  undo: () => <path class="sky" d="M10 42 40 16v16c34-2 54 18 48 52-6-20-20-30-48-30v15z" />,
  record: Dancer,
};
