// Motion motif graphs (Beaudoin, Coros, van de Panne and Poulin 2008): poses become letters, substrings that recur
// become motifs, and the motifs become nodes. We depart in the search: we warp each substring against the whole string,
// with the distance between letters as the cost, and take motifs greedily by how much they explain.
import type { Clip } from '../../../components/values/clip.ts';
import type { ClipStretch } from '../../../components/values/motion-graph.ts';
import { checkOptions } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { libraryOf, reporterOf, type SearchOptions } from '../graph/library.ts';
import { samplesOf } from '../graph/samples.ts';
import { spell } from './letters.ts';
import { findRepeats, type Span } from './repeats.ts';

export interface MotifOptions extends SearchOptions {
  /** How unlike two occurrences may be, as a share of how much the move moves, from 0.05 to 1. Default 0.5. */
  tolerance?: number;
  /** The seconds that a move takes. Defaults 0.4 and 4. Other occurrences may be 2.5 times as quick or as slow. */
  shortest?: number;
  longest?: number;
  /** How many kinds of pose there are at most, from 4 to 256. Default 48. */
  letters?: number;
  /** How many motifs to find at most. Default 12. */
  most?: number;
}

export interface Motif {
  /** Two or more, in the order of the recording. */
  readonly occurrences: readonly ClipStretch[];
}

/** One motif followed another, or itself, this many times. Both are indices of the motifs. */
export interface MotifEdge {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

export interface MotifGraph {
  /** All on the first one's skeleton, and at its rate. */
  readonly clips: readonly Clip[];
  /** The one that explains most comes first. There are none if nothing recurs. */
  readonly motifs: readonly Motif[];
  readonly edges: readonly MotifEdge[];
}

/** Of a pose that is held before or after a move, this much belongs to the move. */
const HELD_SECONDS = 0.25;
/** The shares of the work that are done before the search, and after it. */
const [SPELT, SEARCHED] = [0.2, 0.9];

/** A rest within this share of an occurrence's letters from either end lies between two moves. */
const FRINGE = 0.2;

/** A match may reach over a rest, for a letter or two of the move beyond it. */
function withoutRests([first, last]: Span, rests: readonly boolean[]): Span {
  const fringe = Math.ceil(FRINGE * (last - first));
  const before = rests.slice(first, first + fringe + 1).lastIndexOf(true);
  const after = rests.slice(last - fringe, last + 1).indexOf(true);
  const [from, to] = [first + Math.max(0, before), after < 0 ? last : last - fringe + after];
  return from < to ? [from, to] : [first, last];
}

function edgesOf(motifs: readonly Motif[]): MotifEdge[] {
  const inOrder = motifs
    .flatMap(({ occurrences }, motif) => occurrences.map((stretch) => ({ ...stretch, motif })))
    .sort((a, b) => a.clip - b.clip || a.from - b.from);
  const edges = new Map<string, MotifEdge>();
  inOrder.forEach(({ clip, motif: to }, i) => {
    if (inOrder[i - 1]?.clip !== clip) return;
    const from = inOrder[i - 1].motif;
    edges.set(`${from} ${to}`, { from, to, count: (edges.get(`${from} ${to}`)?.count ?? 0) + 1 });
  });
  return [...edges.values()];
}

/**
 * Finds the moves that recur in recordings of 120,000 frames at most, at whatever tempo, and what follows what.
 *
 * @example
 * puppet.play(blendMotif(findMotifs(take), 0));
 */
export function findMotifs(motions: Clip | readonly Clip[], options: MotifOptions = {}): MotifGraph {
  checkOptions(options);
  const { tolerance = 0.5, shortest = 0.4, longest = Math.max(4, 2 * shortest), letters = 48, most = 12 } = options;
  checkNumber('tolerance', tolerance, 0.05, 1);
  checkNumber('shortest', shortest, 0);
  checkNumber('longest', longest, shortest);
  checkNumber('letters', letters, 4, 256);
  checkNumber('most', most, 1);
  const report = reporterOf(options);
  const clips = libraryOf(motions);
  const [{ fps }] = clips;
  const spelling = spell(samplesOf(clips, 0, 0), Math.floor(letters));
  const { runs } = spelling;
  const held = Math.round(HELD_SECONDS * fps);
  const starts = runs.map(({ first, end }) => Math.max(first, end - held) / fps);
  const ends = runs.map(({ first, end }) => Math.min(end, first + held) / fps);
  const rests = runs.map(({ first, end }) => end - first > 2 * held);
  const rules = { tolerance, shortest, longest, most: Math.floor(most), starts, ends };
  const motifs = findRepeats(spelling, rules, (share) => report(SPELT + (SEARCHED - SPELT) * share)).map((spans) => ({
    occurrences: spans
      .map((span) => withoutRests(span, rests))
      .map(([first, last]) => ({ clip: runs[first].clip, from: starts[first], to: ends[last] })),
  }));
  report(1);
  return { clips, motifs, edges: edgesOf(motifs) };
}
