// The curves of a puppet and of its tracks, as handles.
import { type Curve, type KeyProperty, PROPERTIES } from '../../../components/values/curve.ts';
import type { PuppetState, TrackState } from '../../../components/values/puppet-state.ts';
import { bonesOf } from '../../../systems/kinematics/bones.ts';
import { AniMeshError } from '../../errors.ts';
import { requireJoint } from '../../modeling/shape.ts';
import { type Core, commit, presentPuppet } from '../core.ts';
import { ownTime, rateOf } from '../track-time.ts';
import { SAME_SECONDS } from './check-keys.ts';
import { type CurveHome, type KeyCurve, keyCurve, withCurve } from './key-curve.ts';
import { curveOn, gapAt, keyTrackFor, keyTrackIn, meetingAt, nearestTrackWith, type Target } from './key-home.ts';
import { isKeyTrack, retimedKeys, shownAt, withCurves } from './key-track.ts';
import { presentCurves } from './present-curves.ts';

/** Bones at a rigid fork share one turn, and its keys go by the first one's name. */
function targetOf({ model }: PuppetState, property: KeyProperty, name: string | undefined): Target {
  if (property !== 'joint' && property !== 'pin') return { property, name };
  const bones = bonesOf(model.skeleton);
  const { driver } = bones[requireJoint(bones, 'name', name ?? '')];
  return { property, name: property === 'pin' ? name : bones.find((bone) => bone.driver === driver)?.name };
}

/** A lone key would hold from where the track before it ends, so it gets one at rest there to move from. */
function fromRest(curve: Curve, time: number): Curve {
  const [first] = curve.keys;
  if (!Number.isFinite(time) || !first || first.time - time < SAME_SECONDS) return curve;
  const rest = { time, value: PROPERTIES[curve.property].rest, interpolation: first.interpolation };
  return { ...curve, keys: [rest, ...curve.keys] };
}

/** With `trackId` it is that track's curve. Without, the puppet's, wherever that lies. */
export function puppetCurve(
  core: Core,
  puppet: number,
  property: KeyProperty,
  name?: string,
  trackId?: number,
): KeyCurve {
  const state = () => presentPuppet(core, puppet).state;
  const now = () => core.world.clock.seconds;
  const target = targetOf(state(), property, name);
  const own = () => state().tracks.find(({ id }) => id === trackId);
  const trackAt = (time: number) => (trackId === undefined ? keyTrackFor(state(), target, time) : own());

  /** `keyedAt` is the time of a key that is being set. */
  const homeOn = (find: () => TrackState | undefined, keyedAt?: number): CurveHome => ({
    now,
    read() {
      const track = find();
      const curve = track && curveOn(track, state(), target);
      return track && curve && { ...curve, keys: retimedKeys(curve.keys, track.start, 1 / rateOf(track)) };
    },
    write(curve) {
      const { model, tracks } = state();
      targetOf(state(), property, target.name);
      const old = find();
      if (!old && trackId !== undefined) throw new AniMeshError('gone', `Track ${trackId} is not on its puppet`);
      const gap = gapAt(state(), target, keyedAt ?? now(), old);
      let track = old ?? keyTrackIn(state(), ++core.lastId, gap);
      if (keyedAt !== undefined && property !== 'weight') track = meetingAt(track, gap, keyedAt);
      const follows = trackId === undefined && track.start === gap.from && !curveOn(track, state(), target);
      const { keys } = follows ? fromRest(curve, gap.from) : curve;
      const timed = { ...curve, keys: retimedKeys(keys, ownTime(track, 0), rateOf(track)) };
      const curves = withCurve(presentCurves(track, model.skeleton), timed);
      const next = !isKeyTrack(track)
        ? [{ ...track, curves }]
        : curves.length > 0
          ? [withCurves(track, model.skeleton, curves)]
          : [];
      commit(core, puppet, {
        ...state(),
        tracks: tracks.toSpliced(old ? tracks.indexOf(old) : tracks.length, 1, ...next),
      });
    },
  });
  const listed = () => (trackId === undefined && nearestTrackWith(state(), target, now())) || trackAt(now());
  return keyCurve(property, target.name, {
    ...homeOn(listed),
    at(time) {
      const track = trackAt(time);
      return { home: homeOn(() => track, time), time: track && property !== 'weight' ? shownAt(track, time) : time };
    },
  });
}

export const curvesOfTrack = (core: Core, puppet: number, track: TrackState): KeyCurve[] =>
  presentCurves(track, presentPuppet(core, puppet).state.model.skeleton).map(({ property, name }) =>
    puppetCurve(core, puppet, property, name, track.id),
  );
