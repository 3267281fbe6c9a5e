import { Camera, RotateCw } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pixels } from '../../../systems/render/pixels.ts';
import { AniMeshError } from '../../errors.ts';
import { pixelsOf } from '../../formats/picture/decode-in-browser.ts';
import { openCamera } from '../../sources/webcam/open-camera.ts';
import { Button } from './button.tsx';

/** Tracking makes do with far less, but a pencil line needs it. */
const SHARP = { width: 1920, height: 1080, resizeMode: 'none' };

/** The camera runs only while this is shown. Its picture is a mirror, which is easier to aim by; the photo is not. */
export function CutOutCamera({ onPhoto }: { onPhoto(photo: Pixels): void }) {
  const frame = useRef<HTMLDivElement>(null);
  const [video, setVideo] = useState<HTMLVideoElement>();
  const [problem, setProblem] = useState<string>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const opening = openCamera({
      onPause: (reason) => setProblem(reason && 'The camera gives no picture. Check its plug and its privacy switch.'),
      onError: ({ message }) => setProblem(message),
    }).then(
      async (camera) => {
        const [track] = (camera.video.srcObject as MediaStream | null)?.getVideoTracks() ?? [];
        // A camera that refuses stays as it is.
        if (wanted) await track?.applyConstraints(SHARP).catch(() => undefined);
        if (wanted) frame.current?.replaceChildren(camera.video);
        if (wanted) setVideo(camera.video);
        return camera;
      },
      (error) => {
        if (!(error instanceof AniMeshError)) throw error;
        setProblem(error.message);
      },
    );
    return () => {
      wanted = false;
      void opening.then((camera) => camera?.close());
    };
  }, [attempt]);

  const tryAgain = () => {
    setProblem(undefined);
    setVideo(undefined);
    setAttempt(attempt + 1);
  };
  const take = () => video?.videoWidth && onPhoto(pixelsOf(video, video.videoWidth, video.videoHeight));
  return (
    <>
      <div ref={frame} class="cut-out-camera" hidden={problem !== undefined} />
      <p class={`cut-out-note ${problem ? 'problem' : ''}`} role="status">
        {problem ?? (video ? 'Hold the sheet flat and close, so that it fills the picture.' : 'Starting the camera…')}
      </p>
      <footer>
        {problem ? (
          <Button icon={RotateCw} label="Try again" size="wide" onClick={tryAgain} />
        ) : (
          <Button icon={Camera} label="Take the photo" size="wide" disabled={!video} onClick={take} />
        )}
      </footer>
    </>
  );
}
