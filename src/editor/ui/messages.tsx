import { X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';
import { TOOL_FACES } from './tool-groups.ts';

/** A hint goes away by itself. A problem stays until it has been dealt with. */
const HINT_MILLISECONDS = 6000;

/** The one thing that is most worth knowing now. */
function hintFor({ take, camera, tool, penHolds, puppets }: Editor): string | undefined {
  const state = take.value;
  if (state.phase === 'armed') return 'Drag a limb, and the recording starts.';
  if (state.phase === 'counting') return 'Step back, and get ready…';
  if (state.phase === 'recording')
    return `Recording: ${state.seconds.toFixed(1)} s${camera.status.value === 'on' ? ` of ${state.limit}` : '. Press Stop when you are done.'}`;
  if (puppets.value.length === 0)
    return tool.value === 'draw' ? undefined : 'Pick the pencil, and draw a creature first.';
  if (penHolds.value && tool.value === 'draw')
    return 'It holds still for the pen. Add eyes or legs, or move away to let it play.';
  if (camera.status.value === 'on' && camera.following.value && tool.value === 'draw') {
    return camera.seesSomeone.value
      ? 'Move your arms! Press Record to keep a take.'
      : 'Step back until the camera sees your head and arms.';
  }
  return TOOL_FACES.find(({ name }) => name === tool.value)?.hint;
}

export function Messages({ editor }: { editor: Editor }) {
  const notice = editor.notice.value;
  const dismiss = () => {
    editor.notice.value = undefined;
  };
  useEffect(() => {
    const timer = notice?.kind === 'hint' ? setTimeout(dismiss, HINT_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  const recording = editor.take.value.phase === 'recording';
  return (
    <div class="messages">
      {notice?.kind === 'problem' ? (
        <p class="card problem" role="alert">
          {notice.text}
          <Button icon={X} label="Dismiss" onClick={dismiss} />
        </p>
      ) : (
        <p
          class={`hint ${recording ? 'recording' : ''} ${notice ? 'fresh' : ''}`}
          role="status"
          aria-live={recording ? 'off' : 'polite'}
        >
          {notice?.text ?? hintFor(editor)}
        </p>
      )}
    </div>
  );
}
