import { useMemo } from 'preact/hooks';
import { cssColour } from '../../wording.ts';
import { isRing } from '../visit/creature/colouring.ts';
import { CRAYON_RADIUS } from '../visit/sheet.ts';
import type { CrayonStroke } from '../visit/visit-api.ts';
import { pathThrough } from './units.ts';

const OUTLINE = 5;

function Stroke({ stroke: { points, crayon } }: { stroke: CrayonStroke }) {
  const [d, closed] = useMemo(() => [pathThrough(points), isRing(points)] as const, [points]);
  const colour = cssColour(crayon);
  return (
    <>
      {closed && <path d={d} fill={colour} fill-opacity={0.4} />}
      <path d={d} stroke="var(--ink)" stroke-width={2 * (CRAYON_RADIUS + OUTLINE)} />
      <path d={d} stroke={colour} stroke-width={2 * CRAYON_RADIUS} />
    </>
  );
}

/** Fat crayon with a dark edge, as the creature will have. */
export const Ink = ({ strokes }: { strokes: readonly CrayonStroke[] }) => (
  <g class="ink">
    {strokes.map((stroke, i) => (
      <Stroke key={i} stroke={stroke} />
    ))}
  </g>
);
