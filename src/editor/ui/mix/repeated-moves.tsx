import { Search } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { blendMotif, motifClips } from '../../../motion/motifs/blend-motif.ts';
import type { MotifGraph } from '../../../motion/motifs/find-motifs.ts';
import { counted } from '../../../wording.ts';
import type { Mixer } from '../../mix/mixer.ts';
import { Button } from '../button.tsx';
import { colourOf, labelsOnStage, Slider, useMixing, useMotions } from './controls.tsx';
import { useInSight } from './in-sight.ts';
import { type Choice, letterOf, MotifPicture } from './motif-picture.tsx';

/** The mean of more is no smoother, and keeps the page waiting. */
const MOST_BLENDED = 12;

function Moves({ mixer, graph, labels }: { mixer: Mixer; graph: MotifGraph; labels: readonly string[] }) {
  const [choice, choose] = useState<Choice>({ motif: 0 });
  const last = useRef<HTMLDivElement>(null);
  useInSight(last);
  const play = () => {
    const { motif, occurrence } = choice;
    const some = { ...graph, motifs: [{ occurrences: graph.motifs[motif].occurrences.slice(0, MOST_BLENDED) }] };
    if (occurrence === undefined) mixer.preview.show(blendMotif(some, 0), `move ${letterOf(motif)}`);
    else mixer.preview.show(motifClips(graph, motif)[occurrence], `move ${letterOf(motif)}${occurrence + 1}`);
  };
  useMixing(mixer, play, [choice]);
  return (
    <>
      <MotifPicture {...{ graph, labels, choice, choose }} />
      <div class="chips" role="toolbar" aria-label="Moves" ref={last}>
        {graph.motifs.map(({ occurrences }, motif) => (
          <button
            key={letterOf(motif)}
            type="button"
            class="button"
            aria-pressed={motif === choice.motif}
            onClick={() => choose({ motif })}
          >
            <span class="swatch" style={{ background: colourOf(motif) }} />
            {letterOf(motif)}, {counted(occurrences.length, 'time')}
          </button>
        ))}
      </div>
      <p class="note">Click a letter for the move as it usually goes, or a stretch for that one time.</p>
    </>
  );
}

export function RepeatedMoves({ mixer }: { mixer: Mixer }) {
  const { labels, clips, key, chips } = useMotions(mixer, [labelsOnStage(mixer)[0] ?? 'dance'], { recorded: true });
  const [tolerance, setTolerance] = useState(0.5);
  const [found, setFound] = useState<{ graph: MotifGraph; labels: string[] } | undefined>(undefined);
  const find = () => {
    mixer.reset();
    setFound(undefined);
    if (labels.length > 0) mixer.search.start('motifs', [clips(), tolerance], (graph) => setFound({ graph, labels }));
  };
  useMixing(mixer, find, [key, tolerance]);
  const words = tolerance < 0.35 ? 'almost the same' : tolerance < 0.7 ? 'much alike' : 'roughly alike';
  const idle = !found && mixer.search.share.value === undefined;
  return (
    <>
      {chips}
      <Slider
        label="Repeats are"
        min={0.1}
        max={1}
        step={0.05}
        value={tolerance}
        words={words}
        onInput={setTolerance}
      />
      {found && found.graph.motifs.length > 0 && <Moves mixer={mixer} {...found} />}
      {found?.graph.motifs.length === 0 && (
        <p role="status">Nothing comes twice. Move the slider right, or record a longer take.</p>
      )}
      {idle && (
        <Button
          icon={Search}
          label="Find the moves"
          size="wide"
          disabled={labels.length === 0}
          onClick={() => mixer.attempt(find)}
        />
      )}
    </>
  );
}
