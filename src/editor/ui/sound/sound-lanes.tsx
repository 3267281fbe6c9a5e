import { useEffect, useRef, useState } from 'preact/hooks';
import type { CueState, SoundTrackState } from '../../../../components/values/sound.ts';
import { cueHandle } from '../../../stage/sound/cue.ts';
import { heardTracks } from '../../../stage/sound/heard-tracks.ts';
import { spanOfCue } from '../../../stage/sound/sound-spans.ts';
import { soundTrackHandle, spanOfSound } from '../../../stage/sound/sound-track.ts';
import { coreOf } from '../../../stage/stage.ts';
import type { Editor } from '../../editor.ts';
import { secondsInWords } from '../../timeline/frames.ts';
import { Button } from '../button.tsx';
import { Bar } from '../timeline/bar.tsx';
import { GroupLane } from '../timeline/group-lane.tsx';
import { Lane } from '../timeline/lane.tsx';
import { faceOfCue } from './cue-faces.ts';
import './sound.css';
import { muteCommand } from '../timeline/mute-command.ts';
import { soloSoundCommand } from './sound-commands.ts';
import { Waveform } from './waveform.tsx';

const COLOUR = '#8f6fd1';

/** A row's name. It scrolls into view when something in the row is taken in hand, as a new sound is. */
function Name({ label, selected }: { label: string; selected: number | undefined }) {
  const name = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (selected !== undefined) name.current?.closest('.lane')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <span class="name" ref={name}>
      {label}
    </span>
  );
}

/** Cues of one name share a row, so that two sounds at one time don't hide each other. */
function CueLane({ editor, name, cues }: { editor: Editor; name: string; cues: readonly CueState[] }) {
  const { sounds, stage, timeline } = editor;
  const { label, icon: Icon } = faceOfCue(name);
  const selected = cues.find(({ id }) => id === sounds.selectedId.value)?.id;
  const add = (time: number) => timeline.edit(() => sounds.select(stage.sound.addCue(name, { ...cues[0], time }).id));
  // By id, so that a cue which is nudged past another keeps the focus.
  const bars = cues
    .toSorted((a, b) => a.id - b.id)
    .map((cue) => (
      <Bar
        key={cue.id}
        editor={editor}
        label={`${label} at ${secondsInWords(cue.time)}`}
        {...spanOfCue(cue)}
        colour={COLOUR}
        selected={cue.id === selected}
        muted={cue.volume === 0}
        onSelect={() => sounds.select(cue.id)}
        onMove={(by) => cueHandle(coreOf(stage), cue.id).set({ time: cue.time + by })}
        onRemove={() => cueHandle(coreOf(stage), cue.id).remove()}
      >
        <Icon class="cue" aria-hidden="true" />
      </Bar>
    ));
  return (
    <Lane {...{ editor, label }} head={<Name {...{ label, selected }} />} selected={selected !== undefined} onAdd={add}>
      {bars}
    </Lane>
  );
}

function TrackLane({ editor, track, silent }: { editor: Editor; track: SoundTrackState; silent: boolean }) {
  const { sounds, stage, timeline } = editor;
  const handle = soundTrackHandle(coreOf(stage), track.id);
  const [label, selected] = [track.sound.name, sounds.selectedId.value === track.id];
  const head = (
    <>
      <Name label={label} selected={selected ? track.id : undefined} />
      <Button {...muteCommand(editor, handle)} label={`Mute ${label}`} />
      <Button {...soloSoundCommand(editor, handle)} label={`Solo ${label}`} />
    </>
  );
  return (
    <Lane {...{ editor, label, head, selected }}>
      <Bar
        {...{ editor, label, selected }}
        {...spanOfSound(track)}
        colour={COLOUR}
        muted={silent}
        onSelect={() => sounds.select(track.id)}
        onMove={handle.move}
        onTrim={handle.trim}
        onRemove={handle.remove}
      >
        <Waveform view={timeline.view} track={track} />
      </Bar>
    </Lane>
  );
}

/** The cues and the sound tracks, once there are any. */
export function SoundLanes({ editor }: { editor: Editor }) {
  const [open, setOpen] = useState(true);
  const [cues, tracks, selected] = [
    editor.sounds.cues.value,
    editor.sounds.tracks.value,
    editor.sounds.selectedId.value,
  ];
  useEffect(() => {
    if (selected !== undefined) setOpen(true);
  }, [selected]);
  if (cues.length + tracks.length === 0) return null;
  const times = [...cues.map(({ time }) => time), ...tracks.flatMap((track) => Object.values(spanOfSound(track)))];
  const heard = heardTracks(tracks);
  const names = [...new Set(cues.map(({ name }) => name))].sort();
  return (
    <>
      <GroupLane {...{ editor, open, times }} label="Sound" onToggle={() => setOpen(!open)} />
      {open &&
        tracks.map((track) => (
          <TrackLane key={track.id} editor={editor} track={track} silent={!heard.includes(track)} />
        ))}
      {open &&
        names.map((name) => (
          <CueLane key={name} {...{ editor, name }} cues={cues.filter((cue) => cue.name === name)} />
        ))}
    </>
  );
}
