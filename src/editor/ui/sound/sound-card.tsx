// The cue or the sound track that is in hand on the timeline.
import { Trash2, X } from 'lucide-preact';
import { isSoundName } from '../../../../assets/sounds/sounds.ts';
import type { Cue } from '../../../stage/sound/cue.ts';
import { percent } from '../../../wording.ts';
import type { Editor } from '../../editor.ts';
import { Button } from '../button.tsx';
import { usePull } from '../pull.ts';
import { faceOfCue } from './cue-faces.ts';
import './sound.css';

function Volume({ editor: { timeline }, value, set }: { editor: Editor; value: number; set(volume: number): void }) {
  const handlers = usePull(timeline, set);
  return (
    <label class="slider">
      <span>Volume</span>
      <input
        type="range"
        aria-label="Volume"
        aria-valuetext={percent(value)}
        {...{ min: 0, max: 1, step: 0.05, value }}
        {...handlers}
      />
      <output>{percent(value)}</output>
    </label>
  );
}

function Name({ editor: { timeline }, cue, name }: { editor: Editor; cue: Cue; name: string }) {
  return (
    <input
      type="text"
      class="name"
      aria-label="Name of the marker"
      value={name}
      maxLength={60}
      onChange={({ currentTarget }) => {
        const wanted = currentTarget.value.trim();
        if (wanted) timeline.edit(() => cue.set({ name: wanted }));
        else currentTarget.value = name;
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = name;
        if (key === 'Enter' || key === 'Escape') currentTarget.blur();
      }}
    />
  );
}

export function SoundCard({ editor }: { editor: Editor }) {
  const { sounds, timeline } = editor;
  const { cue, track } = sounds.selected.value;
  const item = cue ?? track;
  if (!item) return null;
  const marker = cue && !isSoundName(cue.name);
  const label = 'sound' in item ? item.sound.name : faceOfCue(item.name).label;
  const setVolume = (volume: number) => (cue ? cue.set({ volume }) : track?.setVolume(volume));
  return (
    <section class="card tracks sound-card" aria-label="Selected sound">
      <header>
        {marker ? <Name key={cue.id} editor={editor} cue={cue} name={cue.name} /> : <h2 class="name">{label}</h2>}
        <Button icon={Trash2} label={`Remove ${label}`} onClick={() => timeline.edit(item.remove)} />
        <Button icon={X} label="Close the sound's settings" onClick={() => sounds.select(undefined)} />
      </header>
      {!marker && (
        <div class="tuning">
          <Volume editor={editor} value={item.volume} set={setVolume} />
        </div>
      )}
    </section>
  );
}
