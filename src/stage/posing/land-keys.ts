// Keys that make a pose show. A key track may be additive, weighted or under others, so a key's value is not the turn
// that is seen: it is set, its effect is measured, and it is corrected.
import type { TrackState } from '../../../components/values/puppet-state.ts';
import type { Quat, Vec2 } from '../../../components/values/space.ts';
import { limitTurn } from '../../../systems/constraints/limits.ts';
import {
  fromRotationVector,
  invert,
  multiply,
  quaternionAt,
  rotationVectorOf,
} from '../../../systems/kinematics/quaternion.ts';
import { dot, length, scale, subtract } from '../../../systems/kinematics/vector.ts';
import { AniMeshError } from '../../errors.ts';
import { beforeCarrying, seatOf } from '../attach/seat.ts';
import { commit } from '../core.ts';
import type { Editing } from '../editing.ts';
import type { KeyCurve } from '../keys/key-curve.ts';
import { ALL_TIME, gapAt, keyTrackFor, keyTrackIn, type Target } from '../keys/key-home.ts';
import { shownAt } from '../keys/key-track.ts';
import { curvesOfTrack, puppetCurve } from '../keys/puppet-curves.ts';
import { spanOfTrack, type TimeSpan } from '../track-time.ts';
import { blendAt } from './blend-at.ts';

const MOST_CORRECTIONS = 8;
/** In radians and in units of the stage. */
const LANDED = { turn: 2e-4, shift: 0.02 };
/** A key with less say than this would need a wild value. */
const LEAST_SAY = 0.1;
/** A first key that comes sooner than this after the last pose is a part of that pose. */
const SAME_POSE_SECONDS = 0.01;
/** A track that eases in or out has enough say this far from its end. */
const ROOM_SECONDS = 0.1;

/** What the tracks do with a joint of the skeleton at some time, and with `limited`, what its limits leave of that. */
export function trackedTurn(editing: Editing, joint: number, time: number, limited = false): Quat {
  const { world } = editing.core;
  return blendAt(editing, time, () => {
    const { Rig, Pose } = world.components;
    const entity = Rig.joints[editing.entity()][joint];
    if (limited && Rig.limited[editing.entity()].includes(entity)) limitTurn(world, entity);
    return quaternionAt(Pose.turn, 4 * entity);
  });
}

/** Sets a key so that the tracks give the joint this turn. Without `time` it is now. Returns whether that worked. */
export function landTurn(editing: Editing, curve: KeyCurve, joint: number, wanted: Quat, time?: number): boolean {
  const now = time ?? editing.core.world.clock.seconds;
  const missOf = (value: Quat) => {
    curve.set(value, { time });
    return rotationVectorOf(multiply(wanted, invert(trackedTurn(editing, joint, now))));
  };
  let [value, say] = [wanted, 1];
  let miss = missOf(value);
  for (let i = 0; i < MOST_CORRECTIONS && length(miss) > LANDED.turn && Math.abs(say) >= LEAST_SAY; i++) {
    const step = scale(miss, 1 / say);
    value = multiply(fromRotationVector(step), value);
    const left = missOf(value);
    [say, miss] = [dot(subtract(miss, left), step) / dot(step, step), left];
  }
  return length(miss) <= LANDED.turn;
}

/** When the pose before this one was set: a part's first key moves it from there, and not from the very start. */
function lastPoseTime({ core, id, state }: Editing, home: TrackState): number {
  const now = core.world.clock.seconds;
  if (home.loop) return home.start;
  const times = state()
    .tracks.flatMap((track) => curvesOfTrack(core, id, track))
    .flatMap(({ property, keys }) => (property === 'joint' || property === 'position' ? keys : []))
    .flatMap(({ time, sub }) => (!sub && time < now - SAME_POSE_SECONDS ? [time] : []));
  return times.reduce((a, b) => Math.max(a, b), Math.max(0, spanOfTrack(home).from));
}

/** From the key before now to the key after it, in the round that plays. */
function betweenKeys({ keys }: KeyCurve, home: TrackState, now: number): TimeSpan {
  const times = keys.map(({ time }) => time + now - shownAt(home, now));
  return {
    from: times.findLast((time) => time < now - SAME_POSE_SECONDS) ?? -Infinity,
    to: times.find((time) => time > now + SAME_POSE_SECONDS) ?? Infinity,
  };
}

/**
 * `land` gets the curve, and for one with no keys the time to start from. If it fails, a new top track is tried, which
 * plays only between the keys on either side.
 */
function onKeyTrack(
  editing: Editing,
  target: Target,
  land: (curve: KeyCurve, start: number | undefined) => boolean,
): void {
  const { core, id, state } = editing;
  const [before, now] = [state(), core.world.clock.seconds];
  const curveOf = (track?: TrackState) => puppetCurve(core, id, target.property, target.name, track?.id);
  const tryOn = (track: TrackState) => {
    const curve = curveOf(track);
    const start = curve.keys.length === 0 ? lastPoseTime(editing, track) : now;
    return land(curve, start < now - SAME_POSE_SECONDS ? start : undefined);
  };
  const tryOnTop = (span: TimeSpan) => {
    const top = keyTrackIn(before, ++core.lastId, span);
    commit(core, id, { ...before, tracks: [...before.tracks, top] });
    return tryOn(top);
  };
  // The curve knows a bone of a rigid fork by the name that its keys go by.
  const named = { property: target.property, name: curveOf().name };
  const home = keyTrackFor(before, named, now);
  const gap = gapAt(before, named, now, home);
  const near = home ? betweenKeys(curveOf(home), home, now) : ALL_TIME;
  const span = { from: Math.max(gap.from, near.from), to: Math.min(gap.to, near.to) };
  if (home && tryOn(home)) return;
  // A track has no say at its very ends, so the last try reaches a little further.
  const wider = { from: Math.min(span.from, now - ROOM_SECONDS), to: Math.max(span.to, now + ROOM_SECONDS) };
  if (!tryOnTop(span) && !tryOnTop(wider))
    throw new AniMeshError('impossible', "Keys can't move that now: it is being performed live, or held at rest");
}

/** Unlike `set`, this lets a track go on easing in at that time. */
const startFrom = (curve: KeyCurve, value: readonly number[], time: number): void =>
  curve.replace([{ time, value, interpolation: 'hermite' }]);

/** Keys a bone, which this joint of the skeleton turns, so that its turn changes by `change`. Call it within a step. */
export function keyTurn(editing: Editing, name: string, joint: number, change: Quat): void {
  const wanted = multiply(change, trackedTurn(editing, joint, editing.core.world.clock.seconds, true));
  onKeyTrack(editing, { property: 'joint', name }, (curve, start) => {
    if (start !== undefined) {
      const seen = trackedTurn(editing, joint, start, true);
      startFrom(curve, seen, start);
      const miss = rotationVectorOf(multiply(seen, invert(trackedTurn(editing, joint, start))));
      if (length(miss) > LANDED.turn) landTurn(editing, curve, joint, seen, start);
    }
    return landTurn(editing, curve, joint, wanted);
  });
}

/** Keys the position so that the root is seen at a point. Call it within a step. */
export function keyPosition(editing: Editing, [x, y]: Vec2): void {
  const { core, id, entity } = editing;
  const missNow = () => {
    const { root } = seatOf(core, id);
    return [x - root[0], y - root[1], 0] as const;
  };
  onKeyTrack(editing, { property: 'position' }, (curve, start) => {
    if (start !== undefined) startFrom(curve, [0, 0], start);
    curve.set(curve.valueAt());
    let [miss, say] = [missNow(), 1];
    const landed = () => length(miss) <= LANDED.shift + 1e-6 * Math.hypot(x, y);
    for (let i = 0; i < MOST_CORRECTIONS && !landed() && Math.abs(say) >= LEAST_SAY; i++) {
      const step = scale(miss, 1 / say);
      const own = beforeCarrying(core, entity(), step);
      curve.set(curve.valueAt().map((value, axis) => value + own[axis]));
      const left = missNow();
      [say, miss] = [dot(subtract(miss, left), step) / dot(step, step), left];
    }
    return landed();
  });
}
