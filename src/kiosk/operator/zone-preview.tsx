// The camera's picture as visitors would see themselves, with the play zone on it.
import { useRef } from 'preact/hooks';
import type { Box, Vec2 } from '../../../components/values/space.ts';
import type { Desk } from './desk.ts';
import { draggedZone, type Grip } from './drag-zone.ts';
import { useEvery } from './use-every.ts';

const PREVIEW = { pixels: 640, milliseconds: 66 };
/** Of the picture, for each press of an arrow key. */
const NUDGE = 0.02;
const ARROWS: Record<string, Vec2> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CORNERS = (['top', 'bottom'] as const).flatMap((down) =>
  (['left', 'right'] as const).map((across) => ({ across, down })),
);

const percent = (share: number) => `${100 * share}%`;
const flipped = (zone: Box): Box => ({ ...zone, left: 1 - zone.right, right: 1 - zone.left });

export function ZonePreview({ keeper, people, isOccupied }: Desk & { isOccupied: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drag = useRef<{ from: Vec2; zone: Box } | undefined>(undefined);
  const { mirror, zone: stored } = keeper.settings.value;
  const asSeen = (box: Box) => (mirror ? flipped(box) : box);
  const zone = asSeen(stored);
  const video = people.value?.video.value;

  useEvery(PREVIEW.milliseconds, () => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    if (!video?.videoWidth) return pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    const height = Math.round((PREVIEW.pixels * video.videoHeight) / video.videoWidth);
    if (pen.canvas.height !== height) pen.canvas.height = height;
    pen.canvas.parentElement?.style.setProperty('--aspect', `${PREVIEW.pixels / height}`);
    pen.drawImage(video, 0, 0, PREVIEW.pixels, height);
  });

  const move = (from: Box, grip: Grip, by: Vec2) => keeper.office.change({ zone: asSeen(draggedZone(from, grip, by)) });
  const gripping = (grip: Grip) => ({
    type: 'button' as const,
    onPointerDown({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
      (currentTarget as Element).setPointerCapture(pointerId);
      drag.current = { from: [clientX, clientY], zone };
    },
    onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
      if (!drag.current || !canvas.current || !(currentTarget as Element).hasPointerCapture(pointerId)) return;
      const [{ width, height }, [x, y]] = [canvas.current.getBoundingClientRect(), drag.current.from];
      move(drag.current.zone, grip, [(clientX - x) / width, (clientY - y) / height]);
    },
    onKeyDown(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      move(zone, grip, [NUDGE * arrow[0], NUDGE * arrow[1]]);
    },
  });

  return (
    <div class="preview" data-occupied={isOccupied}>
      <canvas ref={canvas} width={PREVIEW.pixels} class={mirror ? 'mirrored' : ''} />
      {!video && <p>No picture from the camera</p>}
      <div class="shade">
        <button
          class="zone"
          aria-label="Play zone"
          style={{ inset: [zone.top, 1 - zone.right, 1 - zone.bottom, zone.left].map(percent).join(' ') }}
          {...gripping({})}
        />
      </div>
      {CORNERS.map(({ across, down }) => (
        <button
          key={down + across}
          class="corner"
          aria-label={`The zone's ${down} ${across} corner`}
          style={{ left: percent(zone[across]), top: percent(zone[down]) }}
          {...gripping({ across, down })}
        />
      ))}
    </div>
  );
}
