import { ChevronDown, ChevronUp, Footprints, SlidersHorizontal, Trash2, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Clip } from '../../../components/values/clip.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import type { Track } from '../../stage/track.ts';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';
import { partsMovedBy } from './chain-names.ts';
import './track-list.css';
import { cssColour } from '../../wording.ts';
import { TrackTuning } from './track-tuning.tsx';

/** Takes and idles stay in their place by nature. A motion from a file may wander, and that can be switched off. */
const mayTravel = (puppet: Puppet, id: number): boolean =>
  stateOf(puppet).tracks.some(
    ({ id: own, request, binding }) =>
      own === id && !request.mapping && request.travel !== undefined && (binding.travel || binding.twins.length > 0),
  );

const changing = (editor: Editor, edit: () => void) => () => {
  editor.settle();
  editor.edit(edit);
};

/** Cuts and merges leave a track on each part, but to the user it is still one motion. */
const tracksOf = (puppet: Puppet, clip: Clip): Track[] => puppet.tracks.filter((track) => track.clip === clip);

function Row({ editor, puppet, tracks }: { editor: Editor; puppet: Puppet; tracks: readonly Track[] }) {
  const [{ clip, takes, seconds, muted }] = tracks;
  const traveller = tracks.find(({ id }) => mayTravel(puppet, id));
  const tuning = editor.tuner.clip.value === clip;
  const choose = (take: Clip) =>
    changing(editor, () => {
      for (const track of tracksOf(puppet, take)) track.choose();
    });
  return (
    <li>
      <div class="row">
        <span class="name" title={clip.name}>
          {clip.name}{' '}
          <small>
            {partsMovedBy(
              puppet,
              tracks.map((track) => track.clip),
            )}
          </small>
        </span>
        <span class="seconds">{clip.frameCount > 1 ? `${seconds.toFixed(1)} s` : 'pose'}</span>
        {traveller && (
          <Button
            icon={Footprints}
            label="Travel"
            about="Walk across the paper, or stay in place"
            pressed={traveller.travel}
            onClick={changing(editor, () => traveller.setTravel(!traveller.travel))}
          />
        )}
        {!clip.idle && !clip.keyed && (
          <Button
            icon={SlidersHorizontal}
            label={`Tune ${clip.name}`}
            about="Stretch it, shift it, and tune each limb"
            pressed={tuning}
            onClick={() => editor.tuner.show(tuning ? undefined : clip)}
          />
        )}
        <Button
          icon={X}
          label={`Remove ${clip.name}`}
          onClick={changing(editor, () => {
            for (const track of tracks) track.remove();
          })}
        />
      </div>
      {(takes.length > 1 || muted) && (
        <div class="takes">
          Choose:
          {takes.map((take) => (
            <button
              key={take.id}
              type="button"
              class="button"
              aria-label={`Choose ${take.clip.name}`}
              aria-pressed={!take.muted}
              onClick={choose(take.clip)}
            >
              {take.clip.name.replace(/^take /, '')}
            </button>
          ))}
        </div>
      )}
      {tuning && <TrackTuning editor={editor} puppet={puppet} />}
    </li>
  );
}

/** The selected puppet's motions, with the one on top first. Takes of one part share a row. */
export function TrackList({ editor }: { editor: Editor }) {
  // A small screen has no room to spare for it.
  const small = () => matchMedia('(max-width: 700px), (max-height: 480px)').matches;
  const [open, setOpen] = useState(() => !small());
  const tuned = editor.tuner.clip.value;
  useEffect(() => {
    if (tuned && (!small() || editor.timeline.open.value)) setOpen(true);
  }, [tuned]);
  const puppet = editor.puppets.value.find((other) => other === editor.selected.value);
  // The timeline lists the same tracks. Beside it, this is only for tuning one.
  if (!puppet || (editor.timeline.open.value && !tuned)) return null;
  const hasRow = ({ clip, muted, takes }: Track) => !clip.idle && (!muted || takes.every((take) => take.muted));
  const clips = new Set(
    puppet.tracks
      .toReversed()
      .filter(hasRow)
      .map(({ clip }) => clip),
  );
  const rows = [
    ...[...clips].map((clip) => tracksOf(puppet, clip)),
    puppet.tracks.filter(({ clip }) => clip.idle),
  ].filter(({ length }) => length > 0);
  return (
    <section class={`card tracks ${open ? '' : 'folded'}`} aria-label="Motions">
      <header>
        <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="swatch" style={{ background: cssColour(puppet.model.parts[0].paint.fill) }} />
          Motions
          {open ? <ChevronUp aria-hidden="true" /> : <ChevronDown aria-hidden="true" />}
        </button>
        <Button icon={Trash2} label="Remove this creature" onClick={changing(editor, () => puppet.remove())} />
      </header>
      <ul hidden={!open}>
        {rows.map((tracks) => (
          <Row key={tracks[0].takes[0]?.id ?? tracks[0].id} editor={editor} puppet={puppet} tracks={tracks} />
        ))}
      </ul>
    </section>
  );
}
