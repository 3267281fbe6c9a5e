// How the selected track mixes with those below it. It stands where the list of motions does while the timeline is closed.

import { useComputed } from '@preact/signals';
import { DiamondPlus, Layers2, Plus, SlidersHorizontal, X } from 'lucide-preact';
import type { Editor } from '../../editor.ts';
import type { TrackRow } from '../../timeline/rows.ts';
import { keyWeight, setWeight, weightAt } from '../../timeline/weights.ts';
import { Button } from '../button.tsx';
import { PartsMoved } from '../parts-moved.tsx';
import { usePull } from '../pull.ts';
import './layer-card.css';

/** Below 0 it does the opposite, and above 1 it overdoes. */
const WEIGHTS = { min: -1, max: 2, step: 0.05 };

interface Props {
  editor: Editor;
  row: TrackRow;
}

function Weight({ editor, row }: Props) {
  const { timeline } = editor;
  const handlers = usePull(timeline, (weight) => setWeight(timeline, row.track, weight));
  const percent = useComputed(() => {
    const now = timeline.trackRow.value;
    return now ? Math.round(100 * weightAt(now.track, timeline.time.value)) : 0;
  }).value;
  return (
    <div class="slider" title="How much of it shows. Below 0 it does the opposite, and above 100% it overdoes it.">
      <span>Weight</span>
      <input
        type="range"
        aria-label="Weight"
        aria-valuetext={`${percent}%`}
        list="layer-weights"
        {...WEIGHTS}
        value={percent / 100}
        {...handlers}
      />
      <datalist id="layer-weights">
        <option value="0" />
        <option value="1" />
      </datalist>
      <output>{percent}%</output>
      <Button
        icon={DiamondPlus}
        label="Key the weight"
        about="Set a key of the weight at the playhead"
        shortcut="Shift+K"
        onClick={() => keyWeight(timeline, row.track)}
      />
    </div>
  );
}

export function LayerCard({ editor }: { editor: Editor }) {
  const { timeline, tuner } = editor;
  const row = timeline.showsLayer.value && !tuner.clip.value ? timeline.trackRow.value : undefined;
  if (!row) return null;
  const { track, label } = row;
  const mixes = (additive: boolean) => ({
    size: 'wide' as const,
    pressed: track.additive === additive,
    onClick: () => timeline.edit(() => track.setLayer({ additive })),
  });
  const close = () => {
    timeline.showsLayer.value = false;
  };
  return (
    <section class="card tracks layer-card" aria-label="Layer">
      <header>
        <h2 class="name">{label}</h2>
        {!track.keyed && !track.clip.idle && (
          <Button
            icon={SlidersHorizontal}
            label={`Tune ${label}`}
            about="Tune each limb"
            onClick={() => tuner.show(track.clip)}
          />
        )}
        <Button icon={X} label="Close the layer settings" shortcut="Shift+L" onClick={close} />
      </header>
      <div class="tuning">
        <div class="chain">
          <Button icon={Layers2} label="Override" about="It takes the place of the tracks below" {...mixes(false)} />
          <Button icon={Plus} label="Add on top" about="Its motion is added to the tracks below" {...mixes(true)} />
        </div>
        <Weight editor={editor} row={row} />
        <PartsMoved editor={editor} puppet={row.puppet} tracks={[track]} />
      </div>
    </section>
  );
}
