// Runs one long search beside the page's thread. `search` starts it.
import type { Clip } from '../../../components/values/clip.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { AniMeshError, type ErrorCode, messageOf } from '../../errors.ts';
import { buildMotionGraph } from '../../motion/graph/build-motion-graph.ts';
import { pathWalk } from '../../motion/graph/path-walk.ts';
import { findMotifs } from '../../motion/motifs/find-motifs.ts';

export type Answer<Result> =
  | { share: number }
  | { result: Result }
  /** An error loses its class on the way. One without a code is a fault of ours. */
  | { code: ErrorCode | undefined; message: string };

const onProgress = (share: number) => self.postMessage({ share });

const SEARCHES = {
  graph: (clips: readonly Clip[], threshold: number) => buildMotionGraph(clips, { threshold, onProgress }),
  path: (graph: MotionGraph, points: readonly Vec2[], steer: number) => pathWalk(graph, points, { steer, onProgress }),
  motifs: (clips: readonly Clip[], tolerance: number) => findMotifs(clips, { tolerance, onProgress }),
};

export type Searches = typeof SEARCHES;

self.onmessage = ({ data: { kind, inputs } }: MessageEvent<{ kind: keyof Searches; inputs: unknown[] }>) => {
  try {
    self.postMessage({ result: Reflect.apply(SEARCHES[kind], undefined, inputs) });
  } catch (error) {
    const code = error instanceof AniMeshError ? error.code : undefined;
    self.postMessage({ code, message: messageOf(error) });
  }
};
