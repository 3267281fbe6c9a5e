// Self-collision avoidance, after Nebel, "Keyframe interpolation with self-collision avoidance" (1999): leave the
// animator's keys and the interpolation as they are, find where limbs collide between two keys, put a free pose there
// as a sub-key, and look again. The paper finds its paths from geometrical properties of a 3D figure, and we don't
// follow its construction. Our limbs share a plane and can't step aside in depth, so a detour draws the limb in or
// swings it aside: we try a fixed set of such poses by IK, and keep the one that clears most in the least haste.
// Bodies are capsules, and time is sampled, not solved for.
import { applyState, asOneStep, commit, createCore } from '../core.ts';
import { createEditing, type Editing } from '../editing.ts';
import { curvesOfTrack } from '../keys/puppet-curves.ts';
import { playingTracks } from '../track-time.ts';
import { goAround, type Stretch, sampleTimes } from './detours.ts';
import { type Body, bodyBetween, bodyOf, type Contact, contactsAt, deepest, sameLimbs } from './find-collisions.ts';

export interface Collision {
  /** The two keys that it lies between, and when it is deepest, in the stage's time. */
  readonly from: number;
  readonly to: number;
  readonly time: number;
  readonly bones: readonly [string, string];
}

export interface CollisionReport {
  readonly resolved: readonly Collision[];
  /** These play as they did. */
  readonly unresolved: readonly Collision[];
}

/** A detour is checked at so many more moments than it was planned at, so that no limb slips through between two. */
const CHECK_FINER = 4;

const jointCurves = ({ core, id, state }: Editing, tracks = state().tracks) =>
  tracks.flatMap((track) => curvesOfTrack(core, id, track)).filter(({ property }) => property === 'joint');

/** The deepest contact of each two limbs. */
function collisionsIn(editing: Editing, body: Body, stretch: Stretch): Contact[] {
  const found: Contact[] = [];
  let left = sampleTimes(stretch, CHECK_FINER).flatMap((time) => contactsAt(editing, body, time));
  for (let worst = deepest(left); worst; worst = deepest(left)) {
    const { pair } = worst;
    found.push(worst);
    left = left.filter((contact) => !sameLimbs(body, contact.pair, pair));
  }
  return found;
}

export function avoidCollisions({ core: stage, id, state }: Editing): CollisionReport {
  // The trials run on a stage of their own, with no live source, no springs and no listener.
  const core = { ...createCore(stage.retargeted, { controlled: false }), lastId: stage.lastId };
  applyState(core, id, { ...state(), dynamics: undefined });
  const trial = createEditing(core, id);
  const [resolved, unresolved]: Collision[][] = [[], []];
  asOneStep(core, () => {
    for (const curve of jointCurves(trial))
      if (curve.keys.some(({ sub }) => sub)) curve.replace(curve.keys.filter(({ sub }) => !sub));
    const keys = jointCurves(trial, playingTracks(trial.state().tracks)).flatMap((curve) => curve.keys);
    const times = [...new Set(keys.map(({ time }) => time))].sort((a, b) => a - b);
    const whole = bodyOf(trial);
    for (const [i, to] of times.slice(1).entries()) {
      const stretch = { from: times[i], to };
      const body = bodyBetween(trial, whole, stretch.from, to);
      const found = collisionsIn(trial, body, stretch);
      let left = found;
      const isAmong = (list: readonly Contact[], { pair }: Contact) =>
        list.some((each) => sameLimbs(body, each.pair, pair));
      for (const contact of found) {
        if (!isAmong(left, contact)) continue;
        const before = trial.state();
        goAround(trial, body, stretch, contact);
        const after = collisionsIn(trial, body, stretch);
        // Half a detour, or one into something else, looks worse than none.
        if (isAmong(after, contact) || after.some((each) => !isAmong(left, each))) commit(core, id, before);
        else left = after;
      }
      for (const contact of found) {
        const [one, other] = contact.pair.map((bone) => body.bones[bone].name);
        (isAmong(left, contact) ? unresolved : resolved).push({ ...stretch, time: contact.time, bones: [one, other] });
      }
    }
  });
  stage.lastId = core.lastId;
  const changed =
    resolved.length > 0 || state().tracks.some(({ curves }) => curves?.some(({ keys }) => keys.some(({ sub }) => sub)));
  if (changed) commit(stage, id, { ...state(), tracks: trial.state().tracks });
  return { resolved, unresolved };
}
