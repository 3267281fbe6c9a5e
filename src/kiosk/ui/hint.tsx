import type { Props } from '../visit/visit-api.ts';
import { Crayon, Finger, Scissors } from './icons.tsx';

/** A creature's outline about 0, 0, as a child might draw it in one line. */
const OUTLINE =
  'M0-250c95 0 150 65 155 150l85-80c45-35 90 15 55 58L165 25c0 45-8 80-22 108l36 105c14 56-63 77-85 28l-36-78H-58l-36 78c-22 49-99 28-85-28l36-105c-14-28-22-63-22-108l-130-147c-35-43 10-93 55-58l85 80c5-85 60-150 155-150';

/** A pictured hand that does, over and over, what the visitor could do. */
export function Hint({ hint: { kind, from, to } }: { hint: NonNullable<Props['hint']> }) {
  const way = kind === 'draw' ? OUTLINE : `M0 0L${to[0] - from[0]} ${to[1] - from[1]}`;
  return (
    <g class={`hint ${kind}`} transform={`translate(${from[0]} ${from[1]})`}>
      <path class="way" d={way} />
      <g class="drawn mover" style={{ offsetPath: `path("${way}")` }}>
        <g transform={kind === 'swipe' ? 'scale(1.6) rotate(180) translate(-50 -40)' : 'scale(1.5)'}>
          {kind === 'drag' ? <Finger /> : kind === 'draw' ? <Crayon /> : <Scissors />}
        </g>
      </g>
    </g>
  );
}
