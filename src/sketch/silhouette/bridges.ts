// Closes the gaps in a drawing with straight lines, since swelling the ink until they close would web legs together.
// Short gaps are always closed, and wide ones if they are bottlenecks.
import type { Vec2 } from '../../../components/values/space.ts';
import { between, crosses, gap, lengthOf, shareAlong, sizeOf } from '../plane/polyline.ts';
import { type Bridge, bottlenecks } from './bottlenecks.ts';
import { chainsOf } from './chains.ts';
import { evenlySpaced } from './spacing.ts';

type Line = readonly Vec2[];

// Lengths are shares of the drawing's diagonal.
/** A stroke is a loop if its ends are nearer than this share of its own length. */
const LOOP = 0.2;
/** A stroke that spans this share of the drawing may be more open. A pair of stick legs spans less. */
const MAIN = 0.8;
const OPEN_LOOP = 0.34;
/** An end this near to ink was meant to touch it. One that heads for the ink may stop further off. */
const TOUCHING = 0.035;
const HEADING_FOR = 0.08;
/** The cosine of the angle within which an end heads for something. */
const AHEAD = 0.5;
/** The widest bottlenecks: from an end to the side of a stroke, and between two ends. */
const WIDEST_TO_INK = 0.15;
const WIDEST_TO_END = 0.25;
/** A stroke shorter than this is a detail such as an eye, and draws no other stroke's end to itself from afar. */
const DETAIL = 0.1;
/** Gaps need no finer view of the ink than this. */
const STEP = 0.012;
/** Bounds on the work: only the longest strokes look for gaps, and a dense scribble is looked at coarsely. */
const MOST_STROKES = 64;
const MOST_SEGMENTS = 6000;

interface End {
  readonly point: Vec2;
  readonly heading: Vec2;
  readonly line: Line;
  /** The segments of its own line that lie far enough back to count as other ink: from, and up to. */
  readonly others: readonly [number, number];
}

export function bridgesOf(strokes: readonly Line[], size: number): Bridge[] {
  const fine = evenlySpaced(strokes, STEP * size);
  const stride = Math.ceil(fine.reduce((count, line) => count + line.length, 0) / MOST_SEGMENTS);
  const measured = fine
    .map((line) => line.filter((_, i) => i % stride === 0 || i === line.length - 1))
    .map((line) => ({ line, length: lengthOf(line) }))
    .sort((a, b) => b.length - a.length);
  const lines = measured.map(({ line }) => line);
  const long = measured.filter(({ length }) => length > DETAIL * size).map(({ line }) => line);

  const sure: Bridge[] = [];
  const doubtful: Bridge[] = [];
  const looseEnds: End[] = [];
  for (const { line, length } of measured.slice(0, MOST_STROKES)) {
    const chord: Bridge = [line[0], line[line.length - 1]];
    if (gap(...chord) < LOOP * length || isOpenOutline(line, OPEN_LOOP, size)) sure.push(chord);
    for (const end of endsOf(line, size)) {
      const touched = nearestInk(end, lines, TOUCHING * size, -1);
      if (touched) sure.push([end.point, touched]);
      if (length <= DETAIL * size || gap(...chord) < TOUCHING * size) continue;
      looseEnds.push(end);
      if (touched) continue;
      const ahead = nearestInk(end, long, HEADING_FOR * size, AHEAD);
      if (ahead) sure.push([end.point, ahead]);
      const near = nearestInk(end, long, WIDEST_TO_INK * size, -1);
      if (near) doubtful.push([end.point, near]);
    }
  }
  for (const chain of chainsOf(long.slice(0, MOST_STROKES), TOUCHING * size)) {
    const chord: Bridge = [chain[0], chain[chain.length - 1]];
    if (gap(...chord) < WIDEST_TO_END * size && isOpenOutline(chain, LOOP, size)) sure.push(chord);
  }
  for (const { point } of looseEnds) {
    const partners = looseEnds
      .map((other): Bridge => [point, other.point])
      .filter((bridge) => gap(...bridge) > TOUCHING * size && gap(...bridge) < WIDEST_TO_END * size);
    doubtful.push(...partners.sort((a, b) => gap(...a) - gap(...b)).slice(0, 2));
  }
  return [...sure, ...bottlenecks(doubtful, [...long, ...sure], size)];
}

/** Whether a line goes round most of the drawing but leaves one side open, as around a cactus or a hand. */
function isOpenOutline(line: Line, opening: number, size: number): boolean {
  const [first, last] = [line[0], line[line.length - 1]];
  if (gap(first, last) > opening * lengthOf(line) || sizeOf([line]) < MAIN * size) return false;
  return line.every((point, i) => i === 0 || !crosses(first, last, line[i - 1], point));
}

function endsOf(line: Line, size: number): End[] {
  return [line, line.toReversed()].map((inwards, side) => {
    const point = inwards[0];
    const behind = inwards.find((other) => gap(other, point) > TOUCHING * size) ?? inwards[inwards.length - 1];
    const back = gap(point, behind) || 1;
    // Its own line counts as other ink once it has gone round: when the way along it is twice the way across.
    let [round, way] = [1, 0];
    for (; round < line.length; round++) {
      way += gap(inwards[round - 1], inwards[round]);
      if (way > 2 * gap(point, inwards[round]) + TOUCHING * size) break;
    }
    const heading: Vec2 = [(point[0] - behind[0]) / back, (point[1] - behind[1]) / back];
    return { point, heading, line, others: side === 0 ? [round, line.length - 1] : [0, line.length - 1 - round] };
  });
}

function nearestInk({ point, heading, line: own, others }: End, lines: readonly Line[], reach: number, cosine: number) {
  let nearest: Vec2 | undefined;
  let least = reach;
  for (const line of lines) {
    const [from, to] = line === own ? others : [0, line.length - 1];
    for (let i = from; i < to; i++) {
      if (Math.min(line[i][0], line[i + 1][0]) > point[0] + least) continue;
      if (Math.max(line[i][0], line[i + 1][0]) < point[0] - least) continue;
      const foot = between(line[i], line[i + 1], shareAlong(point, line[i], line[i + 1]));
      const away = gap(point, foot);
      const forwards = (foot[0] - point[0]) * heading[0] + (foot[1] - point[1]) * heading[1];
      if (away < least && (cosine === -1 || forwards >= cosine * away)) [nearest, least] = [foot, away];
    }
  }
  return nearest;
}
