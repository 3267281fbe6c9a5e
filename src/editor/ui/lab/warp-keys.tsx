// The keys of a time warp: the take's time along the top, and the time at which it now comes along the bottom.
import { Plus } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { TimeWarpEffect, WarpKey } from '../../../../components/values/effect.ts';
import { clamp, leastBy, mix } from '../../../../systems/kinematics/scalar.ts';
import { percent } from '../../../wording.ts';
import type { Drag } from '../../timeline/drags.ts';
import { Button } from '../button.tsx';
import type { SettingsProps } from './faces.ts';

const [WIDTH, TOP, BOTTOM, MARGIN] = [280, 5, 33, 10];
/** Keys keep this share of the clip between them, which is also an arrow key's step. */
const GAP = 0.02;
const ENDS = [0, 1].map((end) => ({ from: end, to: end }));
const xOf = (share: number) => MARGIN + share * (WIDTH - 2 * MARGIN);

function shareAt({ clientX, currentTarget }: PointerEvent): number {
  const { left, width } = ((currentTarget as Element).closest('svg') as Element).getBoundingClientRect();
  return (((clientX - left) * WIDTH) / width - MARGIN) / (WIDTH - 2 * MARGIN);
}

export function WarpKeys({ editor, effect: { keys }, index }: SettingsProps<TimeWarpEffect>) {
  const { lab } = editor.tools.polish;
  const drag = useRef<Drag | undefined>(undefined);
  const all = [ENDS[0], ...keys, ENDS[1]];
  const moved = (i: number, to: number) => ({
    keys: keys.with(i, { ...keys[i], to: clamp(to, all[i].to + GAP / 2, all[i + 2].to - GAP / 2) }),
  });
  /** It lies on the warp as it is, so nothing moves until it does. */
  function add(to: number): void {
    const next = all.findIndex((key) => key.to > to);
    if (next < 1 || Math.min(to - all[next - 1].to, all[next].to - to) < GAP) return;
    const [a, b] = [all[next - 1], all[next]];
    lab.set(index, {
      keys: keys.toSpliced(next - 1, 0, { from: mix(a.from, b.from, (to - a.to) / (b.to - a.to)), to }),
    });
  }
  const widest = leastBy([...keys.keys(), keys.length], (i) => all[i].to - all[i + 1].to) ?? 0;
  const onKeyDown = (i: number) => (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) lab.set(index, moved(i, keys[i].to + way * GAP));
    else if (event.key === 'Delete' || event.key === 'Backspace') lab.set(index, { keys: keys.toSpliced(i, 1) });
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const dot = ({ from, to }: WarpKey, i: number) => (
    <g key={from}>
      <line x1={xOf(from)} y1={TOP} x2={xOf(to)} y2={BOTTOM} />
      <circle
        {...{ cx: xOf(to), cy: BOTTOM, r: 8 }}
        role="slider"
        tabindex={0}
        aria-label={`The moment at ${percent(from)}. Arrows move it, and Delete removes it`}
        aria-valuenow={Math.round(100 * to)}
        onKeyDown={onKeyDown(i)}
        onPointerDown={(event) => {
          event.stopPropagation();
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.current = editor.timeline.beginDrag();
        }}
        onPointerMove={(event) => {
          const patch = moved(i, shareAt(event));
          drag.current?.show(() => lab.adjust(index, patch));
        }}
        onLostPointerCapture={() => drag.current?.finish()}
      />
    </g>
  );
  return (
    <div class="row">
      <svg class="warp" viewBox={`0 0 ${WIDTH} 44`} onPointerDown={(event) => add(shareAt(event))}>
        <title>When each moment comes</title>
        <rect x={MARGIN} y={TOP} width={WIDTH - 2 * MARGIN} height={BOTTOM - TOP} />
        {keys.map(dot)}
      </svg>
      <Button icon={Plus} label="Add a moment" onClick={() => add((all[widest].to + all[widest + 1].to) / 2)} />
    </div>
  );
}
