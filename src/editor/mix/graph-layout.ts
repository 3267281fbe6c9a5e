// Where the parts of a motion graph lie in its picture: a lane for each clip, with time running to the right.

import type { ClipMoment, GraphTransition, MotionGraph } from '../../../components/values/motion-graph.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { distanceToPolyline } from '../../../systems/kinematics/polyline.ts';
import { clamp, leastBy, range, smoothstep } from '../../../systems/kinematics/scalar.ts';
import { onPage } from '../../../systems/kinematics/vector.ts';
import { secondsOfClip } from '../../motion/kit/frames.ts';

const LANE = { height: 36, left: 62, right: 10, top: 26, bottom: 14 };
/** How near a press must be to a lane, and to a link. */
const REACH = { lane: 8, link: 6 };
const CURVE_POINTS = 16;

/** Each clip fills its lane, so that a short one is as easy to point at as a long one. */
export function layoutOf({ clips }: Pick<MotionGraph, 'clips'>, width: number) {
  const span = width - LANE.left - LANE.right;
  const lengths = clips.map(secondsOfClip);
  const laneY = (clip: number) => LANE.top + LANE.height * clip;
  const placeOf = ({ clip, time }: ClipMoment): Vec2 => [LANE.left + (span * time) / (lengths[clip] || 1), laneY(clip)];

  /** An arch within one lane, and an S between two. */
  function curveOf({ from, to }: GraphTransition): Vec2[] {
    const [[x0, y0], [x1, y1]] = [placeOf(from), placeOf(to)];
    const arch = from.clip === to.clip ? 11 + (12 * Math.abs(x1 - x0)) / span : 0;
    return range(CURVE_POINTS + 1).map((i) => {
      const t = i / CURVE_POINTS;
      const across = smoothstep(0, 1, t);
      return [x0 + (x1 - x0) * across, y0 + (y1 - y0) * t - 4 * arch * t * (1 - t)];
    });
  }

  return {
    lengths,
    height: laneY(clips.length - 1) + LANE.bottom,
    placeOf,
    curveOf,
    momentAt([x, y]: Vec2): ClipMoment | undefined {
      const clip = clamp(Math.round((y - LANE.top) / LANE.height), 0, clips.length - 1);
      if (Math.abs(y - laneY(clip)) > REACH.lane || x < LANE.left - REACH.lane) return undefined;
      return { clip, time: lengths[clip] * clamp((x - LANE.left) / span, 0, 1) };
    },
    linkAt(at: Vec2, transitions: readonly GraphTransition[]): number | undefined {
      const away = transitions.map((link) => distanceToPolyline(onPage(at), curveOf(link).map(onPage)));
      const nearest = leastBy(range(away.length), (i) => away[i]);
      return nearest !== undefined && away[nearest] <= REACH.link ? nearest : undefined;
    },
  };
}

export type Layout = ReturnType<typeof layoutOf>;
