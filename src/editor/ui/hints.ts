// The one thing that is most worth knowing now.
import type { Editor } from '../editor.ts';
import { isByTouch } from './device.ts';
import { sceneHint } from './scene-options.tsx';
import { TOOL_FACES } from './tool-groups.ts';

function pickingHint({ camera, performers }: Editor): string {
  const hands = camera.webcam.value && camera.subject.value === 'hands';
  if (!performers.seesSomeone.value)
    return hands ? 'Show a hand to the camera.' : 'Step back until the camera sees your head and arms.';
  return {
    resting: hands ? 'Make a fist, then pick the next part.' : 'Lower your arms, then pick the next part.',
    waiting: performers.clicked.any()
      ? `Hold out the ${hands ? 'fingers' : 'arm or leg'} that should move it, or press Record.`
      : hands
        ? 'Point your fingers like the part that you want, or click it.'
        : 'Hold out your arms like the part that you want, or click it.',
    missing: 'Nothing points that way. Try another pose, or click a limb.',
    lit: 'Hold still to take what is lit, or press Record.',
  }[performers.pickingState.value];
}

export function hintFor(editor: Editor): string | undefined {
  const { take, camera, performers, tool, tools, penHolds, puppets, halfSpeed } = editor;
  const state = take.value;
  const onCamera = camera.status.value === 'on';
  if (editor.sounds.recording.phase.value === 'recording') return 'Listening… Press Stop sound when you are done.';
  if (state.phase === 'armed') return 'Drag a limb, and the recording starts.';
  if (state.phase === 'counting')
    return tool.value === 'pick'
      ? 'Try it out, and get ready… Leave the picture to cancel.'
      : 'Step back, and get ready…';
  if (state.phase === 'recording') {
    const end = onCamera ? ` of ${Number(state.limit.toFixed(1))}` : '. Press Stop when you are done.';
    return `Recording${halfSpeed.value ? ' at half speed' : ''}: ${state.seconds.toFixed(1)} s${end}`;
  }
  if (editor.driving.driven.value) return 'Your creature tries out what it will do in a game.';
  if (editor.sidePanel.value) return 'The creature tries it on. Press Keep if you like it.';
  if (tool.value === 'scene') return sceneHint(editor);
  if (puppets.value.length === 0)
    return tool.value === 'draw' ? undefined : 'Pick the pencil, and draw a creature first.';
  if (penHolds.value && tool.value === 'draw')
    return isByTouch()
      ? 'It holds still for a moment. Add eyes or legs.'
      : 'It holds still for the pen. Add eyes or legs, or move away to let it play.';
  if (camera.sources.value.length > puppets.value.length) return 'Draw a second creature, for the second performer.';
  if (onCamera && tool.value === 'pick') return pickingHint(editor);
  if (onCamera && performers.following.value && (tool.value === 'draw' || tool.value === 'perform')) {
    const limbs = camera.subject.value === 'hands' ? 'Wiggle your fingers' : 'Move your arms';
    return performers.seesSomeone.value
      ? `${limbs}! Press Record to keep a take, or Pick to play one part.`
      : pickingHint(editor);
  }
  if (tool.value === 'starters' && (tools.starters.chosen.value ?? 'idle') !== 'idle')
    return 'Try another, or give one to a friend. Export makes a video of it.';
  if (tool.value === 'move' && tools.move.selection.layer.value === 'loose') return 'Drag a creature or a piece.';
  const { copied, takesLimbs } = tools.copyMotion;
  if (tool.value === 'copyMotion' && copied.value)
    return `Copied. Now click ${copied.value.motion.chain ? 'the limbs that should play it, on any creature' : 'the creatures that should play it'}.`;
  if (tool.value === 'copyMotion' && !takesLimbs.value) return 'Click a creature to copy all its motion.';
  return TOOL_FACES.find(({ name }) => name === tool.value)?.hint;
}
