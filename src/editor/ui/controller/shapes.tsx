// The boxes and arrows of a diagram, as a hand would draw them.
import type { Box, Vec2 } from '../../../../components/values/space.ts';
import { grown, holds, middleOf, sidesOf } from '../../../../systems/kinematics/box.ts';
import type { Arrow } from '../../controller/arrows.ts';
import { partOf, pointsAlong } from '../../controller/curves.ts';
import { FONT, type Place, startMarkOf, titleOf } from '../../controller/layout.ts';
import { fitted, motionInWords } from '../../controller/words.ts';

/** Each corner is a little off, the same way for the same name. */
function outlineOf({ left, top, right, bottom }: Box, name: string): string {
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  const off = (turn: number) => 1.3 * Math.sin(seed * turn);
  const [a, b, c, d] = [1, 2, 3, 4].map((turn) => 11 + 2.5 * off(turn + 8));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return `M${left + a} ${top}Q${x} ${top + 2 * off(1)} ${right - b} ${top + off(2)}Q${right} ${top} ${right} ${top + b}
    Q${right + off(3)} ${y} ${right} ${bottom - c}Q${right} ${bottom} ${right - c} ${bottom}
    Q${x} ${bottom + 2 * off(4)} ${left + d} ${bottom + off(5)}Q${left} ${bottom} ${left} ${bottom - d}
    Q${left + off(6)} ${y} ${left} ${top + a}Q${left} ${top} ${left + a} ${top}Z`;
}

/** Two strokes at `to`, for a line that comes from `from`. */
export function headOf([fromX, fromY]: Vec2, [x, y]: Vec2, length = 10): string {
  const heading = Math.atan2(y - fromY, x - fromX);
  const barb = (turn: number) => `${x - length * Math.cos(heading + turn)} ${y - length * Math.sin(heading + turn)}`;
  return `M${barb(0.5)}L${x} ${y}L${barb(-0.45)}`;
}

function StartMark({ place }: { place: Place }) {
  const mark = startMarkOf(place);
  const y = middleOf(mark)[1];
  const [from, to]: Vec2[] = [
    [mark.left + 7, y],
    [mark.right - 3, y],
  ];
  return (
    <g class="start">
      <circle cx={from[0]} cy={y} r="3" />
      <path d={`M${from.join(' ')}L${to.join(' ')}${headOf(from, to, 5)}`} />
    </g>
  );
}

export function StateShape({ place }: { place: Place }) {
  const { state, box } = place;
  const [x, y] = middleOf(box);
  const outline = outlineOf(box, state?.name ?? '');
  const note = state && motionInWords(state);
  const alone = !state || note === state.name;
  return (
    <>
      {state && !state.states && <path class="shade" d={outline} />}
      <path class="outline" d={outline} />
      {place.first && <StartMark place={place} />}
      {state?.states ? (
        <text class="title" x={titleOf(place).left + 2} y={box.top + 20} font-size={FONT.name}>
          {fitted(state.name)}
        </text>
      ) : (
        <text x={x} y={alone ? y + 5.5 : y - 2} font-size={state ? FONT.name : FONT.note + 1}>
          {`${fitted(state?.name ?? 'any state')} `}
        </text>
      )}
      {!alone && !state.states && (
        <text class="note" x={x} y={y + 15} font-size={FONT.note}>
          {note}
        </text>
      )}
    </>
  );
}

/** It breaks off for its words. */
export function lineOf({ curve, label }: Arrow): string {
  const points = pointsAlong(curve, 2);
  const covered = points.flatMap((point, i) => (holds(grown(label, 1.5), point) ? [i / (points.length - 1)] : []));
  const parts = [partOf(curve, 0, covered[0] ?? 1), partOf(curve, covered.at(-1) ?? 1, 1)];
  const strokes = parts.map(([start, ...rest]) => `M${start.join(' ')}C${rest.flat().join(' ')}`);
  return strokes.join('') + headOf(points.at(-5) ?? curve[2], curve[3]);
}

export function ArrowShape({ arrow }: { arrow: Arrow }) {
  const { label, lines } = arrow;
  const [width, height] = sidesOf(label);
  return (
    <>
      <path class="reach" d={lineOf(arrow)} />
      <path class="stroke" d={lineOf(arrow)} />
      <rect x={label.left} y={label.top} {...{ width, height }} />
      {lines.map((line, i) => (
        <text key={i} x={middleOf(label)[0]} y={label.top + (i + 1) * FONT.note - 1.5} font-size={FONT.note}>
          {`${line} `}
        </text>
      ))}
    </>
  );
}
