import { PersonStanding } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Vec2 } from '../../../components/values/space.ts';
import { boneNamed } from '../../../systems/kinematics/bones.ts';
import type { Webcam } from '../../sources/webcam/index.ts';
import { TAKE_LENGTHS } from '../camera.ts';
import { drawSkeleton } from '../canvas/overlay.ts';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

/** The skeleton is drawn this many pixels wide, whatever the video's size, so that its lines keep their weight. */
const DRAWN_WIDTH = 400;

/** The mirrored video, with the tracked skeleton over it. */
function Picture({ webcam: { video, body } }: { webcam: Webcam }) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const canvas = document.createElement('canvas');
    frame.current?.append(video, canvas);
    const bones = body.joints.flatMap(({ parent }, joint) =>
      parent === null ? [] : [[boneNamed(body.joints, parent), joint] as const],
    );
    let drawn: unknown;
    let request = requestAnimationFrame(function draw() {
      request = requestAnimationFrame(draw);
      const pose = body.latest();
      if (pose === drawn || !video.videoWidth) return;
      drawn = pose;
      const scale = DRAWN_WIDTH / video.videoWidth;
      [canvas.width, canvas.height] = [DRAWN_WIDTH, scale * video.videoHeight];
      const pen = canvas.getContext('2d');
      const points = pose?.positions.map(([x, y]): Vec2 => [scale * x, scale * y]);
      if (pen && points)
        drawSkeleton(
          pen,
          points,
          bones.filter(([, joint]) => (pose?.presence?.[joint] ?? 1) > 0.5),
        );
    });
    return () => {
      cancelAnimationFrame(request);
      video.remove();
      canvas.remove();
    };
  }, [video, body]);
  return <div class="picture" ref={frame} />;
}

export function CameraInset({ editor: { camera, take } }: { editor: Editor }) {
  if (camera.status.value === 'off') return null;
  const busy = take.value.phase !== 'off';
  return (
    <section class="card camera" aria-label="Camera view">
      {camera.webcam.value ? (
        <Picture webcam={camera.webcam.value} />
      ) : (
        <div class="picture waiting">Waking the camera…</div>
      )}
      <footer>
        <Button
          icon={PersonStanding}
          label="Copy me"
          about="The creature follows you, over its other motions"
          size="wide"
          pressed={camera.following.value}
          disabled={busy}
          onClick={() => {
            camera.following.value = !camera.following.value;
          }}
        />
        <select
          aria-label="Length of a take"
          title="Length of a take"
          disabled={busy}
          value={camera.takeSeconds.value}
          onChange={({ currentTarget }) => {
            camera.takeSeconds.value = Number(currentTarget.value);
          }}
        >
          {TAKE_LENGTHS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {seconds} s take
            </option>
          ))}
        </select>
      </footer>
    </section>
  );
}
