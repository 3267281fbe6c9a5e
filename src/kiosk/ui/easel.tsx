// The sheet of paper, and what is shown on it instead of a drawing: the camera's picture, or the cut-out.
import { useComputed } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Keeper } from '../keep/keeper-api.ts';
import type { People } from '../people/people-api.ts';
import type { Visits } from '../visit/visit-api.ts';
import { HeldPaper } from './icons.tsx';
import { boxStyle } from './units.ts';

/** A second view of the camera's stream. The tracker's own element stays where it is. */
function LiveView({ camera, mirror }: { camera: HTMLVideoElement; mirror: boolean }) {
  const view = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => {
    const video = view.current;
    if (!video) return;
    video.srcObject = camera.srcObject;
    return () => {
      video.srcObject = null;
    };
  }, [camera]);
  return (
    <>
      <video ref={view} class={mirror ? 'mirrored' : ''} autoplay muted playsInline disablePictureInPicture />
      <div class="viewfinder">
        <svg viewBox="0 0 100 100" class="drawn" aria-hidden="true">
          <HeldPaper />
        </svg>
      </div>
    </>
  );
}

function CutOut({ picture }: { picture: ImageBitmap | ImageData }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if ('data' in picture) pen?.putImageData(picture, 0, 0);
    // A bitmap that has been closed since has no size, and can't be drawn.
    else if (picture.width > 0) pen?.drawImage(picture, 0, 0);
  }, [picture]);
  return <canvas ref={canvas} class="cut-out" width={picture.width} height={picture.height} />;
}

export function Easel({ visits, people, keeper }: { visits: Visits; people: People; keeper: Keeper }) {
  const cutOut = useComputed(() => visits.props.value.cutOut).value;
  const scene = visits.scene.value;
  if (scene !== 'draw' && scene !== 'paper') return null;
  const camera = scene === 'paper' && !cutOut ? people.video.value : undefined;
  const { sheet, tray, wide } = visits.layout.value;
  // With no crayons under it, a slice of the theatre would show.
  const easel = scene === 'paper' && !wide ? { ...sheet, bottom: tray.bottom } : sheet;
  return (
    <>
      {scene === 'draw' && <div class="tray" style={boxStyle(tray)} />}
      <div class="easel" style={boxStyle(easel)}>
        {camera && <LiveView camera={camera} mirror={keeper.settings.value.mirror} />}
        {cutOut && <CutOut picture={cutOut} />}
      </div>
    </>
  );
}
