import { Dices, Route, Search } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { MotionGraph } from '../../../../components/values/motion-graph.ts';
import { pruneGraph } from '../../../motion/graph/prune-graph.ts';
import { randomWalk } from '../../../motion/graph/random-walk.ts';
import { prunedInWords } from '../../mix/graph-words.ts';
import type { Mixer } from '../../mix/mixer.ts';
import { Button } from '../button.tsx';
import { labelsOnStage, Slider, useMixing, useMotions } from './controls.tsx';
import { GraphPicture } from './graph-picture.tsx';
import { useInSight } from './in-sight.ts';
import { PathPad } from './path-pad.tsx';

const WALK_SECONDS = 30;

function Walks({ mixer, built, labels }: { mixer: Mixer; built: MotionGraph; labels: readonly string[] }) {
  const [graph, setGraph] = useState(built);
  const [seed, setSeed] = useState(1);
  const [onPath, setOnPath] = useState(false);
  const last = useRef<HTMLDivElement>(null);
  useInSight(last);
  const report = useMemo(() => pruneGraph(graph), [graph]);
  const stuck = report.kept.length === 0;
  const wander = () => {
    if (stuck) mixer.reset();
    else if (!onPath) {
      mixer.search.cancel();
      mixer.preview.show(randomWalk(graph, { seconds: WALK_SECONDS, seed }), 'wander');
    }
  };
  useMixing(mixer, wander, [graph, seed, onPath]);
  return (
    <>
      <GraphPicture {...{ graph, report, labels }} edit={(change) => mixer.attempt(() => setGraph(change()))} />
      <p class="report" role="status">
        {prunedInWords(report, labels)}
      </p>
      <div class="line" ref={last}>
        <Button
          icon={Dices}
          label="Random walk"
          about="Each press takes another way"
          size="wide"
          pressed={!onPath}
          disabled={stuck}
          onClick={() => {
            setOnPath(false);
            setSeed(seed + 1);
          }}
        />
        <Button
          icon={Route}
          label="Follow a path"
          size="wide"
          pressed={onPath}
          disabled={stuck}
          onClick={() => setOnPath(true)}
        />
      </div>
      {onPath && !stuck && <PathPad mixer={mixer} graph={graph} />}
    </>
  );
}

export function Wander({ mixer }: { mixer: Mixer }) {
  const onStage = labelsOnStage(mixer);
  const first = onStage.length > 0 ? onStage : ['walk', 'jump', 'wave'];
  const { labels, clips, key, chips } = useMotions(mixer, first, { recorded: true });
  const [threshold, setThreshold] = useState(0.08);
  const [found, setFound] = useState<{ graph: MotionGraph; labels: string[] } | undefined>(undefined);
  const build = () => {
    mixer.reset();
    setFound(undefined);
    if (labels.length > 0) mixer.search.start('graph', [clips(), threshold], (graph) => setFound({ graph, labels }));
  };
  useMixing(mixer, build, [key, threshold]);
  const words = threshold < 0.05 ? 'few, and smooth' : threshold < 0.12 ? 'fairly smooth' : 'many, and rough';
  const idle = !found && mixer.search.share.value === undefined;
  return (
    <>
      {chips}
      <Slider label="Links" min={0.01} max={0.2} step={0.01} value={threshold} words={words} onInput={setThreshold} />
      {found && <Walks mixer={mixer} built={found.graph} labels={found.labels} />}
      {idle && (
        <Button
          icon={Search}
          label="Find the links"
          size="wide"
          disabled={labels.length === 0}
          onClick={() => mixer.attempt(build)}
        />
      )}
    </>
  );
}
