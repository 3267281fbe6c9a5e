import type { Vec2 } from '../../../components/values/space.ts';

/** Fills clockwise from the top. */
export function Ring({ at: [x, y], radius, share }: { at: Vec2; radius: number; share: number }) {
  if (share <= 0) return null;
  const arc = { r: radius, pathLength: 1, 'stroke-dasharray': `${share} 2` };
  return (
    <g class="ring" transform={`translate(${x} ${y}) rotate(-90)`}>
      <circle {...arc} class="edge" />
      <circle {...arc} />
    </g>
  );
}
