// A motion graph, drawn and edited: two presses on its lanes add a link, and a press on a link selects it.
import { Trash2 } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { ClipMoment, GraphTransition, MotionGraph } from '../../../../components/values/motion-graph.ts';
import type { Vec2 } from '../../../../components/values/space.ts';
import { clamp } from '../../../../systems/kinematics/scalar.ts';
import { addTransition, removeTransition } from '../../../motion/graph/edit-graph.ts';
import type { PrunedGraph } from '../../../motion/graph/prune-graph.ts';
import { layoutOf } from '../../mix/graph-layout.ts';
import { momentInWords } from '../../mix/graph-words.ts';
import { Button } from '../button.tsx';
import { colourOf } from './controls.tsx';
import { ArrowHead, Bar, Lanes } from './lanes.tsx';
import { Pad, WIDTH } from './pad.tsx';

/** An arrow key moves the cursor by this share of its lane. */
const STEP = 1 / 20;

interface Props {
  graph: MotionGraph;
  report: PrunedGraph;
  labels: readonly string[];
  edit(change: () => MotionGraph): void;
}

export function GraphPicture({ graph, report, labels, edit }: Props) {
  const { transitions } = graph;
  const layout = useMemo(() => layoutOf(graph, WIDTH), [graph.clips]);
  const [cursor, setCursor] = useState<ClipMoment>({ clip: 0, time: 0 });
  const [start, setStart] = useState<ClipMoment | undefined>(undefined);
  const [chosen, choose] = useState<GraphTransition | undefined>(undefined);
  const index = chosen ? transitions.indexOf(chosen) : -1;
  const inWords = (moment: ClipMoment) => momentInWords(moment, labels);

  // One path for all, since a long recording has thousands.
  const [kept, lost] = useMemo(() => {
    const stays = new Set(report.graph.transitions);
    const pathOf = (links: GraphTransition[]) => links.map((link) => `M${layout.curveOf(link).join(' ')}`).join('');
    return [true, false].map((wanted) => pathOf(transitions.filter((link) => stays.has(link) === wanted)));
  }, [graph, report]);

  function mark(moment: ClipMoment): void {
    setCursor(moment);
    choose(undefined);
    setStart(start ? undefined : moment);
    if (start)
      edit(() => {
        const added = addTransition(graph, start, moment);
        choose(added.transitions.at(-1));
        return added;
      });
  }
  function press(at: Vec2): void {
    const moment = layout.momentAt(at);
    if (moment) mark(moment);
    else {
      setStart(undefined);
      choose(transitions[layout.linkAt(at, transitions) ?? -1]);
    }
  }
  function chooseNext([right, down]: Vec2): void {
    const next = right + down > 0 ? index + 1 : Math.max(index, 0) - 1;
    choose(transitions.at(next % transitions.length));
  }
  function move([right, down]: Vec2): void {
    choose(undefined);
    setCursor(({ clip, time }) => {
      const lane = clamp(clip + down, 0, labels.length - 1);
      return {
        clip: lane,
        time: layout.lengths[lane] * clamp(time / (layout.lengths[clip] || 1) + STEP * right, 0, 1),
      };
    });
  }
  const remove = () => index >= 0 && edit(() => removeTransition(graph, index));
  const circleAt = (moment: ClipMoment) => ({ cx: layout.placeOf(moment)[0], cy: layout.placeOf(moment)[1] });

  return (
    <>
      <Pad
        label="The graph. Arrow keys move the cursor, and Enter marks where a link starts and ends. Shift and an arrow selects a link, and Delete removes it."
        height={layout.height}
        onDown={press}
        onArrow={(way, shift) => (shift ? chooseNext(way) : move(way))}
        onEnter={() => mark(cursor)}
        onDelete={remove}
      >
        <ArrowHead id="mix-link" />
        <path class="link lost" d={lost} />
        <path class="link" d={kept} stroke-opacity={clamp(4 / Math.sqrt(transitions.length), 0.15, 0.8)} />
        <Lanes layout={layout} labels={labels} />
        {report.kept.map((stretch) => (
          <Bar
            key={`${stretch.clip} ${stretch.from}`}
            layout={layout}
            stretch={stretch}
            fill={colourOf(stretch.clip)}
          />
        ))}
        {index >= 0 && (
          <polyline
            class="link chosen"
            marker-end="url(#mix-link)"
            points={layout.curveOf(transitions[index]).join(' ')}
          />
        )}
        {start && <circle class="dot" r="5" {...circleAt(start)} />}
        <circle class="cursor" r="8" {...circleAt(cursor)} />
      </Pad>
      <div class="line">
        <p class="note" role="status">
          {index >= 0
            ? `From ${inWords(transitions[index].from)} to ${inWords(transitions[index].to)}`
            : start
              ? `From ${inWords(start)} to where? Click a bar.`
              : 'Click a link, or two bars to add one.'}
          <span class="for-keys">{index < 0 && ` Enter: ${inWords(cursor)}.`}</span>
        </p>
        <Button icon={Trash2} label="Remove this link" shortcut="Delete" disabled={index < 0} onClick={remove} />
      </div>
    </>
  );
}
