import { ChevronDown, ChevronUp, Footprints, Trash2, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Clip } from '../../../components/values/clip.ts';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import { cssColour } from '../canvas/shapes.ts';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

/** Takes and idles stay in their place by nature. A motion from a file may wander, and that can be switched off. */
const mayTravel = (puppet: Puppet, id: number): boolean =>
  stateOf(puppet).tracks.some(
    ({ id: own, request, binding }) =>
      own === id && !request.mapping && request.travel !== undefined && (binding.travel || binding.twins.length > 0),
  );

/** The selected puppet's motions, with the one on top first. */
export function TrackList({ editor }: { editor: Editor }) {
  // A small screen has no room to spare for it.
  const [open, setOpen] = useState(() => !matchMedia('(max-width: 700px), (max-height: 480px)').matches);
  const puppet = editor.puppets.value.find((other) => other === editor.selected.value);
  if (!puppet) return null;
  const change = (edit: () => void) => () => {
    editor.settle();
    editor.edit(edit);
  };
  const colour = cssColour(puppet.model.parts[0].paint.fill);
  // Cuts and merges leave a track on each part, but to the user it is still one motion.
  const tracksOf = (clip: Clip) => puppet.tracks.filter((track) => track.clip === clip);
  const clips = new Set(puppet.tracks.toReversed().flatMap(({ clip }) => (clip.idle ? [] : [clip])));
  const rows = [...[...clips].map(tracksOf), puppet.tracks.filter(({ clip }) => clip.idle)].filter(
    ({ length }) => length > 0,
  );
  return (
    <section class={`card tracks ${open ? '' : 'folded'}`} aria-label="Motions">
      <header>
        <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
          <span class="swatch" style={{ background: colour }} />
          Motions
          {open ? <ChevronUp aria-hidden="true" /> : <ChevronDown aria-hidden="true" />}
        </button>
        <Button icon={Trash2} label="Remove this creature" onClick={change(() => puppet.remove())} />
      </header>
      <ul hidden={!open}>
        {rows.map((tracks) => {
          const [{ clip }] = tracks;
          const traveller = tracks.find(({ id }) => mayTravel(puppet, id));
          return (
            <li key={tracks[0].id}>
              <span class="name" title={clip.name}>
                {clip.name}
              </span>
              <span class="seconds">
                {clip.frameCount > 1 ? `${((clip.frameCount - 1) / clip.fps).toFixed(1)} s` : 'pose'}
              </span>
              {traveller && (
                <Button
                  icon={Footprints}
                  label="Travel"
                  about="Walk across the paper, or stay in place"
                  pressed={traveller.travels}
                  onClick={change(() => traveller.setTravel(!traveller.travels))}
                />
              )}
              <Button
                icon={X}
                label={`Remove ${clip.name}`}
                onClick={change(() => {
                  for (const track of tracks) track.remove();
                })}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
