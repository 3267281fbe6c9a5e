import { effect, useSignal } from '@preact/signals';
import { Pause, Play } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { counted } from '../../wording.ts';
import { isMedia } from '../exporting/choices.ts';
import type { Exporter } from '../exporting/exporter.ts';
import { createPreview } from '../exporting/preview.ts';
import { Button } from './button.tsx';
import { wantsLessMotion } from './device.ts';

export function ExportPreview({ exporter }: { exporter: Exporter }) {
  const preview = useMemo(() => createPreview(exporter), [exporter]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const index = useSignal(0);
  const playing = useSignal(!wantsLessMotion());
  const [framing, count, { fps }] = [preview.framing.value, preview.frameCount.value, exporter.settings.value];
  // While a file is made, the graphics card is left to that.
  const runs = playing.value && count > 1 && exporter.progress.value === undefined;

  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    const stopDrawing = effect(() => {
      if (pen) preview.draw(pen, index.value);
    });
    return () => {
      stopDrawing();
      preview.dispose();
    };
  }, [preview, index]);

  useEffect(() => {
    if (!runs) return;
    const [first, began] = [index.peek(), performance.now()];
    let request = requestAnimationFrame(function step(now) {
      request = requestAnimationFrame(step);
      index.value = (first + Math.floor((Math.max(0, now - began) * fps) / 1000)) % count;
    });
    return () => cancelAnimationFrame(request);
  }, [runs, count, fps, index]);

  const told = framing && isMedia(exporter.chosen.value.kind);
  return (
    <div class="export-preview">
      <div class="export-picture">
        <canvas ref={canvas} role="img" aria-label="Preview" hidden={!framing} />
        {!framing && !exporter.problem.value && 'Framing…'}
      </div>
      <div class="export-scrub">
        <Button
          icon={playing.value ? Pause : Play}
          label={playing.value ? 'Pause' : 'Play'}
          onClick={() => {
            playing.value = !playing.value;
          }}
        />
        <input
          type="range"
          aria-label="Frame shown"
          max={Math.max(0, count - 1)}
          value={index.value % (count || 1)}
          onInput={({ currentTarget }) => {
            playing.value = false;
            index.value = currentTarget.valueAsNumber;
          }}
        />
      </div>
      <p class="export-about">
        {told && `${framing.width} × ${framing.height} · ${counted(count, 'frame')} · ${(count / fps).toFixed(1)} s`}
      </p>
    </div>
  );
}
