import { FileMusic, Footprints, Mic, Music, Square, Wind } from 'lucide-preact';
import type { MotionEventSettings } from '../../../../components/values/sound.ts';
import { MOST_SOUND_BYTES, MOST_SOUND_SECONDS } from '../../../formats/sound/limits.ts';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import type { ToolFace } from '../tool-group.ts';
import { CUE_FACES, faceOfCue } from './cue-faces.ts';
import './sound.css';

const LIMITS = `up to ${MOST_SOUND_SECONDS / 60} minutes`;
/** A cue that no sound has the name of. A game gets it as an event. */
const MARKER = 'Marker';

function Sources({ editor }: { editor: Editor }) {
  const { sounds } = editor;
  const phase = sounds.recording.phase.value;
  return (
    <>
      <Button
        icon={phase === 'recording' ? Square : Mic}
        label={phase === 'recording' ? 'Stop sound' : 'Microphone'}
        about={
          phase === 'recording'
            ? 'Stop, and keep the sound'
            : `Record from the playhead, ${LIMITS}. It stays on this device`
        }
        size="wide"
        tone={phase === 'recording' ? 'record' : undefined}
        disabled={phase === 'asking'}
        onClick={phase === 'off' ? sounds.recording.start : sounds.recording.stop}
      />
      <FileButton
        icon={FileMusic}
        label="Sound file"
        about={`Add music or any sound, ${LIMITS} and ${MOST_SOUND_BYTES / 1e6} MB`}
        accept="audio/*,video/*"
        onFiles={([file]) => sounds.addFile(file).catch(editor.report)}
      />
    </>
  );
}

function FromMotion({ editor }: { editor: Editor }) {
  // The list is new after every edit.
  const puppet = editor.puppets.value.find((each) => each === editor.selected.value);
  const toggle = (kind: keyof MotionEventSettings) => {
    const pressed = puppet?.motionEvents()[kind] ?? false;
    const onClick = () => editor.timeline.edit(() => puppet?.setMotionEvents({ [kind]: !pressed }));
    return { size: 'wide' as const, pressed, disabled: !puppet, onClick };
  };
  return (
    <>
      <Button icon={Footprints} label="Footsteps" about="Hear this creature's feet land" {...toggle('steps')} />
      <Button icon={Wind} label="Whooshes" about="Hear this creature's limbs fly" {...toggle('whooshes')} />
    </>
  );
}

function SoundOptions({ editor }: { editor: Editor }) {
  return (
    <div class="sound-options">
      <div class="cues" role="toolbar" aria-label="Sounds to add">
        {[...Object.keys(CUE_FACES), MARKER].map((name) => (
          <Button
            key={name}
            {...faceOfCue(name)}
            about={
              name === MARKER
                ? 'Name this moment, for a game to act on. It is silent'
                : 'Add this sound at the playhead'
            }
            size="wide"
            onClick={() => editor.sounds.addCue(name)}
          />
        ))}
      </div>
      <div>
        <Sources editor={editor} />
        <span class="divider" />
        <FromMotion editor={editor} />
      </div>
    </div>
  );
}

export const SOUND: ToolFace = {
  name: 'sound',
  label: 'Sound',
  icon: Music,
  key: '7',
  hint: 'Press a sound to put it at the playhead, record your own, or turn on footsteps.',
  Options: SoundOptions,
};
