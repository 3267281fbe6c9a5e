import type { ClipStretch } from '../../../../components/values/motion-graph.ts';
import type { Layout } from '../../mix/graph-layout.ts';
import { shortened } from '../../mix/graph-words.ts';

const THICKNESS = 12;

export function Bar({
  layout,
  stretch: { clip, from, to },
  fill,
}: {
  layout: Layout;
  stretch: ClipStretch;
  fill?: string;
}) {
  const [[left, y], [right]] = [from, to].map((time) => layout.placeOf({ clip, time }));
  const box = { x: left, y: y - THICKNESS / 2, width: Math.max(2, right - left), height: THICKNESS };
  return <rect class={fill ? 'node' : 'faint'} rx="4" fill={fill} {...box} />;
}

/** Each clip's name and its empty lane. */
export function Lanes({ layout, labels }: { layout: Layout; labels: readonly string[] }) {
  return (
    <>
      {labels.map((label, clip) => (
        <g key={label}>
          <text x="5" y={layout.placeOf({ clip, time: 0 })[1] + 5}>
            {shortened(label, 8)}
          </text>
          <Bar layout={layout} stretch={{ clip, from: 0, to: layout.lengths[clip] }} />
        </g>
      ))}
    </>
  );
}

export const ArrowHead = ({ id }: { id: string }) => (
  <marker
    id={id}
    viewBox="0 0 6 6"
    refX="5"
    refY="3"
    markerWidth="8"
    markerHeight="8"
    markerUnits="userSpaceOnUse"
    orient="auto"
  >
    <path d="M0 0 6 3 0 6z" fill="context-stroke" />
  </marker>
);
