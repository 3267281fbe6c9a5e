import { Eye, EyeOff, Hand, type LucideIcon, Network, PersonStanding, User, Users } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { WebcamSubject } from '../../sources/webcam/index.ts';
import type { Editor } from '../editor.ts';
import { inStep, loopsOf } from '../first-loop.ts';
import { TAKE_LENGTHS } from '../performers.ts';
import { Button } from './button.tsx';
import './camera-inset.css';
import { useRoomByCorner } from './corner-room.ts';
import { HalfSpeed } from './perform-options.tsx';
import { PerformerPicture } from './performer-picture.tsx';

type Props = { editor: Editor };

const SUBJECTS: readonly { subject: WebcamSubject; label: string; about: string; icon: LucideIcon }[] = [
  { subject: 'body', label: 'Body', about: 'One person, standing or seated', icon: User },
  { subject: 'hands', label: 'Hands', about: 'One hand or two, close to the camera', icon: Hand },
  { subject: 'pair', label: 'Two', about: 'Two people, each with a creature', icon: Users },
];

/** Over another motion, a take lasts whole rounds of it. */
function TakeLength({ editor: { performers, puppets, take } }: Props) {
  const [loop] = loopsOf(
    puppets.value.filter((puppet) => performers.players.value.some((player) => player.puppet === puppet)),
  );
  const wordsFor = (seconds: number) => `${Number(inStep(seconds, loop).toFixed(1))} s take`;
  const lengths = new Map(
    [...TAKE_LENGTHS, performers.takeSeconds.value].map((seconds) => [wordsFor(seconds), seconds]),
  );
  return (
    <select
      aria-label="Length of a take"
      title={loop ? 'Length of a take: whole rounds of the first loop' : 'Length of a take'}
      disabled={take.value.phase !== 'off'}
      value={performers.takeSeconds.value}
      onChange={({ currentTarget }) => {
        performers.takeSeconds.value = Number(currentTarget.value);
        currentTarget.blur();
      }}
    >
      {[...lengths].map(([words, seconds]) => (
        <option key={seconds} value={seconds}>
          {words}
        </option>
      ))}
    </select>
  );
}

export const CameraInset = ({ editor }: Props) =>
  editor.camera.status.value === 'off' ? null : <CameraCard editor={editor} />;

function CameraCard({ editor }: Props) {
  const { camera, performers, tool } = editor;
  const card = useRef<HTMLElement>(null);
  useRoomByCorner(editor, card);
  const busy = editor.take.value.phase !== 'off';
  const picking = tool.value === 'pick';
  const { showsVideo } = camera;
  return (
    <section ref={card} class={`card camera ${picking ? 'picking' : ''}`} aria-label="Camera view">
      {camera.status.value === 'on' ? (
        <PerformerPicture editor={editor} />
      ) : (
        <div class="picture waiting">Waking up…</div>
      )}
      <footer>
        {camera.webcam.value && (
          <div class="subjects">
            {SUBJECTS.map(({ subject, ...face }) => (
              <Button
                key={subject}
                {...face}
                size="wide"
                pressed={camera.subject.value === subject}
                disabled={busy}
                onClick={() => camera.setSubject(subject)}
              />
            ))}
          </div>
        )}
        {camera.dropped.value > 0 && (
          <p class="dropped" title={camera.socket.value?.lastProblem}>
            Malformed frames dropped: {camera.dropped.value}
          </p>
        )}
        <div>
          <Button
            icon={PersonStanding}
            label="Copy me"
            about="The whole creature follows you, over its other motions"
            size="wide"
            pressed={performers.following.value && !picking}
            disabled={busy}
            onClick={() => {
              performers.following.value = picking || !performers.following.value;
              if (picking) editor.setTool('perform');
            }}
          />
          <TakeLength editor={editor} />
        </div>
        <div>
          <HalfSpeed editor={editor} />
          <span class="views">
            {picking && (
              <Button
                icon={Network}
                label="Inspector"
                about="Show how your pose is matched"
                pressed={performers.inspecting.value}
                onClick={() => {
                  performers.inspecting.value = !performers.inspecting.value;
                }}
              />
            )}
            {camera.webcam.value && (
              <Button
                icon={showsVideo.value ? Eye : EyeOff}
                label={showsVideo.value ? 'Hide the video' : 'Show the video'}
                onClick={() => {
                  showsVideo.value = !showsVideo.value;
                }}
              />
            )}
          </span>
        </div>
      </footer>
    </section>
  );
}
