// Where each motif occurs, and under that a graph of what followed what.
import type { Vec2 } from '../../../../components/values/space.ts';
import { range } from '../../../../systems/kinematics/scalar.ts';
import type { MotifGraph } from '../../../motion/motifs/find-motifs.ts';
import { layoutOf } from '../../mix/graph-layout.ts';
import { colourOf } from './controls.tsx';
import { ArrowHead, Bar, Lanes } from './lanes.tsx';
import { aroundOval, Pad, WIDTH } from './pad.tsx';

/** Without an occurrence, it is the mean of them. */
export interface Choice {
  readonly motif: number;
  readonly occurrence?: number;
}

const GRAPH_HEIGHT = 124;
const RADIUS = 12;

export const letterOf = (motif: number): string => String.fromCharCode(65 + motif);

/** Bowed, so that the way back lies beside the way there. From a node to itself it is a loop. */
function edgeBetween([x0, y0]: Vec2, [x1, y1]: Vec2): string {
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length === 0) return `M${x0 + 9} ${y0 - 8}c26-18 26 34 0 16`;
  const [dx, dy] = [(RADIUS * (x1 - x0)) / length, (RADIUS * (y1 - y0)) / length];
  return `M${x0 + dx} ${y0 + dy}Q${(x0 + x1) / 2 + dy} ${(y0 + y1) / 2 - dx} ${x1 - dx} ${y1 - dy}`;
}

interface Props {
  graph: MotifGraph;
  labels: readonly string[];
  choice: Choice;
  choose(choice: Choice): void;
}

export function MotifPicture({ graph, labels, choice, choose }: Props) {
  const { motifs, edges } = graph;
  const layout = layoutOf(graph, WIDTH);
  const tall = motifs.length > 2 ? GRAPH_HEIGHT : GRAPH_HEIGHT / 2;
  const middle: Vec2 = [WIDTH / 2, layout.height + tall / 2];
  const radii: Vec2 = [motifs.length > 1 ? 110 : 0, motifs.length > 2 ? tall / 2 - 18 : 0];
  const nodes = range(motifs.length).map((i) => aroundOval(i - motifs.length / 4, motifs.length, middle, radii));
  const stretches = motifs
    .flatMap(({ occurrences }, motif) => occurrences.map((stretch, occurrence) => ({ ...stretch, motif, occurrence })))
    .sort((a, b) => a.clip - b.clip || a.from - b.from);
  const index = stretches.findIndex(
    ({ motif, occurrence }) => motif === choice.motif && occurrence === choice.occurrence,
  );

  function press(at: Vec2): void {
    const motif = nodes.findIndex(([x, y]) => Math.hypot(at[0] - x, at[1] - y) < 1.5 * RADIUS);
    const moment = layout.momentAt(at);
    const hit = stretches.find(
      ({ clip, from, to }) => clip === moment?.clip && from <= moment.time && moment.time <= to,
    );
    if (hit || motif >= 0) choose(hit ?? { motif });
  }
  const move = ([right, down]: Vec2) =>
    choose(
      down
        ? { motif: (choice.motif + down + motifs.length) % motifs.length }
        : stretches[(index + right + stretches.length) % stretches.length],
    );

  return (
    <Pad
      label="The moves. Left and right play each stretch in turn, and up and down each move."
      height={layout.height + tall}
      onDown={press}
      onArrow={move}
    >
      <ArrowHead id="mix-edge" />
      <Lanes layout={layout} labels={labels} />
      {stretches.map((stretch, i) => {
        const [x, y] = layout.placeOf({ clip: stretch.clip, time: (stretch.from + stretch.to) / 2 });
        const roomy = stretch.to - stretch.from > layout.lengths[stretch.clip] / 32;
        return (
          <g key={`${stretch.clip} ${stretch.from}`} class={i === index ? 'playing' : ''}>
            <Bar layout={layout} stretch={stretch} fill={colourOf(stretch.motif)} />
            <text x={x} y={y - 10} text-anchor="middle">
              {roomy && letterOf(stretch.motif)}
            </text>
          </g>
        );
      })}
      {edges.map(({ from, to, count }) => (
        <path
          key={`${from} ${to}`}
          class="link"
          marker-end="url(#mix-edge)"
          style={{ strokeWidth: Math.min(2.5, Math.sqrt(count)) }}
          d={edgeBetween(nodes[from], nodes[to])}
        />
      ))}
      {nodes.map(([x, y], motif) => (
        <g key={letterOf(motif)} class={motif === choice.motif ? 'playing' : ''}>
          <circle class="node" cx={x} cy={y} r={RADIUS} fill={colourOf(motif)} />
          <text x={x} y={y + 5} text-anchor="middle">
            {letterOf(motif)}
          </text>
        </g>
      ))}
    </Pad>
  );
}
