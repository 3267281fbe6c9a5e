// A random walk on a motion graph. An even choice at each fork would twitch, and circle where forks are many. So this
// one plays on for a while after each transition, and then prefers what it has not played for longest.
import type { Clip } from '../../../components/values/clip.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import { sum } from '../../../systems/kinematics/scalar.ts';
import { checkOptions } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { checkLength } from '../kit/frames.ts';
import { compose } from '../kit/ground.ts';
import { type Reel, reelOf } from './reel.ts';

export interface RandomWalkOptions {
  /** The length of the clip. Default 10. */
  seconds?: number;
  /** The same seed gives the same walk. Default 1. */
  seed?: number;
  /** About how long it plays on before it looks for a transition. Default 1.5. */
  staySeconds?: number;
}

/** Against playing on, where both are as fresh. So a transition is mostly spent on getting somewhere new. */
const TRANSITION_ODDS = 0.05;
/** It does not stay for what it has played within this many stays, or a short loop would hold it for ever. */
const FRESH_STAYS = 4;

/** Mulberry32. Fractions of a seed count too, so `Math.random()` is a good one. */
function randomFrom(seed: number): () => number {
  let state = (seed ^ ((seed % 1) * 2 ** 32)) | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

function* pieces(reel: Reel, frameCount: number, stayFrames: number, random: () => number): Generator<Clip, never> {
  const lastPlayed = new Float64Array(reel.spots.length).fill(-reel.core.length);
  let node = reel.core[Math.floor(random() * reel.core.length)];
  let spot = reel.spots[node];
  let [now, staysUntil] = [0, 2 * stayFrames * random()];

  function choose(choices: readonly number[]): number {
    const [onward] = choices;
    const isFresh = reel.landing(onward) === onward && now - lastPlayed[onward] > FRESH_STAYS * stayFrames;
    if (choices.length === 1 || (isFresh && now < staysUntil)) return onward;
    const weights = choices.map((choice) => {
      const frame = reel.landing(choice);
      return (frame === choice ? 1 : TRANSITION_ODDS) * (1 + now - lastPlayed[frame]) ** 2;
    });
    let left = random() * sum(weights);
    for (const [i, weight] of weights.entries()) {
      left -= weight;
      if (left < 0) return choices[i];
    }
    return onward;
  }

  for (;;) {
    const [nodes, spots] = [[node], [spot]];
    for (; nodes.length < frameCount; now++) {
      spot = compose(spot, reel.stepOf(node));
      node = choose(reel.after(node));
      if (reel.landing(node) === node) lastPlayed[node] = now;
      else staysUntil = now + 2 * stayFrames * random();
      nodes.push(node);
      spots.push(spot);
    }
    yield reel.clipOf('wander', nodes, spots);
  }
}

/** A walk without end, as clips of `seconds` each. The last frame of one is the first of the next. */
export function endlessWalk(graph: MotionGraph, options: RandomWalkOptions = {}): Generator<Clip, never> {
  checkOptions(options);
  const { seconds = 10, seed = 1, staySeconds = 1.5 } = options;
  checkNumber('seconds', seconds, 0);
  checkNumber('seed', seed);
  checkNumber('staySeconds', staySeconds, 0);
  const reel = reelOf(graph);
  const [first] = graph.clips;
  const frameCount = Math.max(1, Math.round(seconds * first.fps)) + 1;
  checkLength(first, frameCount);
  return pieces(reel, frameCount, staySeconds * first.fps, randomFrom(seed));
}

/** The first piece of `endlessWalk`. It keeps to the part of the graph that `pruneGraph` keeps. */
export const randomWalk = (graph: MotionGraph, options: RandomWalkOptions = {}): Clip =>
  endlessWalk(graph, options).next().value;
