import { Footprints, Trash2, X } from 'lucide-preact';
import { type Puppet, stateOf } from '../../stage/puppet.ts';
import type { Editor } from '../editor.ts';
import { Button } from './button.tsx';

/** Takes and idles stay in their place by nature. A motion from a file may wander, and that can be switched off. */
const mayTravel = (puppet: Puppet, id: number): boolean =>
  stateOf(puppet).tracks.some(
    (track) => track.id === id && !track.request.mapping && track.request.travel !== undefined,
  );

/** The selected puppet's motions, with the one on top first. */
export function TrackList({ editor }: { editor: Editor }) {
  const puppet = editor.puppets.value.find((other) => other === editor.selected.value);
  if (!puppet) return null;
  const change = (edit: () => void) => () => {
    editor.settle();
    edit();
  };
  const colour = `#${puppet.model.parts[0].paint.fill.toString(16).padStart(6, '0')}`;
  return (
    <section class="card tracks" aria-label="Motions">
      <header>
        <span class="swatch" style={{ background: colour }} />
        <h2>Motions</h2>
        <Button icon={Trash2} label="Remove this creature" shortcut="Delete" onClick={editor.removeSelected} />
      </header>
      <ul>
        {puppet.tracks.toReversed().map((track) => (
          <li key={track.id}>
            <span class="name">{track.clip.name}</span>
            <span class="seconds">{((track.clip.frameCount - 1) / track.clip.fps).toFixed(1)} s</span>
            {mayTravel(puppet, track.id) && (
              <Button
                icon={Footprints}
                label="Travel"
                about="Walk across the paper, or stay in place"
                pressed={track.travels}
                onClick={change(() => track.setTravel(!track.travels))}
              />
            )}
            <Button icon={X} label={`Remove ${track.clip.name}`} onClick={change(track.remove)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
