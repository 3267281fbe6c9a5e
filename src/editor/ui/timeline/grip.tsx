import type { RefObject } from 'preact';
import { clamp } from '../../../../systems/kinematics/scalar.ts';

const LANES_PIXELS = { least: 60, step: 30 };
/** Of the window's height. */
const MOST_SHARE = 0.5;

/** The panel's upper edge, which is dragged to see more rows. */
export function Grip({ panel }: { panel: RefObject<HTMLElement | null> }) {
  const height = () => panel.current?.querySelector('.lanes')?.clientHeight ?? 0;
  const setHeight = (pixels: number) =>
    panel.current?.style.setProperty('--lanes', `${clamp(pixels, LANES_PIXELS.least, MOST_SHARE * innerHeight)}px`);
  return (
    <button
      type="button"
      class="grip"
      aria-label="Height of the timeline"
      title="Drag to see more rows (↑ ↓)"
      onPointerDown={({ currentTarget, pointerId, clientY }) => {
        const start = height() + clientY;
        currentTarget.setPointerCapture(pointerId);
        currentTarget.onpointermove = (event) => setHeight(start - event.clientY);
        currentTarget.onlostpointercapture = () => {
          currentTarget.onpointermove = null;
        };
      }}
      onKeyDown={({ key }) => {
        const sign = Number(key === 'ArrowUp') - Number(key === 'ArrowDown');
        if (sign) setHeight(height() + sign * LANES_PIXELS.step);
      }}
    />
  );
}
