// Pose to select, over time: what a performer's pose picks, and how long they have held it.

import type { Mapping } from '../../components/values/mapping.ts';
import type { Source } from '../../components/values/source.ts';
import type { Vec3 } from '../../components/values/space.ts';
import { boneNamed, pathBetween, treeOf } from '../../systems/kinematics/bones.ts';
import { arcLength } from '../../systems/kinematics/polyline.ts';
import { clamp, mean } from '../../systems/kinematics/scalar.ts';
import { shapedBones } from '../../systems/kinematics/shaped-pose.ts';
import { distance, lerp, onPage, subtract } from '../../systems/kinematics/vector.ts';
import { limbAlong } from '../../systems/mapping/limbs.ts';
import { limbsInView, type Offer, offerableLimbs, offersAmong } from '../../systems/mapping/offer.ts';
import { type Pick, type Picking, pickByPose, pickInOrder } from '../../systems/mapping/pick.ts';
import { type Pickable, pickableOf } from '../../systems/mapping/pickable.ts';
import { endsOf } from '../../systems/mapping/puppet-chains.ts';
import { tuningFor } from '../../systems/mapping/tuning.ts';
import type { Shape } from '../modeling/shape.ts';
import type { LivePerformance } from './performance.ts';
import { type Puppet, stateOf } from './puppet.ts';

export const HOLD_SECONDS = 1.5;
/** A held limb may wander by this share of its length. Arms tremble, and so do trackers. */
const STILL = 0.18;
const SMOOTHING_SECONDS = 0.08;
/** A joint's presence sinks by 1 over this long, so one that flickers out of sight still counts. */
const FORGET_SECONDS = 1;
/** Often enough to feel immediate. A match takes a millisecond or so. */
const MATCH_SECONDS = 0.07;
/** Straying costs this share of the ring, so a twitch is forgiven and a slow wave confirms nothing. */
const STRAY_PRICE = 0.6;

export type Chain = readonly [string, string];

export function createPicker(puppet: Puppet, source: Source) {
  const limbs = offerableLimbs(source);
  const relaxed = treeOf(source.joints);
  let built: (Shape & Pickable) | undefined;
  let pose: Vec3[] | undefined;
  let presence: number[] | undefined;
  let inView: Offer[] = [];
  let offers: Offer[] = [];
  let picking: Picking = { picks: [] };
  let anchor: readonly Pick[] = [];
  let [held, sinceMatch] = [0, Infinity];

  function pickable(): Pickable {
    const { model, offsets } = stateOf(puppet);
    if (built?.model !== model || built.offsets !== offsets) {
      built = { model, offsets, ...pickableOf(shapedBones(model.skeleton, offsets)) };
      [picking, sinceMatch] = [{ picks: [] }, Infinity];
    }
    return built;
  }
  const pathsOf = (chains: readonly Chain[]) => {
    const { bones } = pickable();
    return chains.map(([first, last]) => pathBetween(bones, boneNamed(bones, first), boneNamed(bones, last)));
  };

  function look(seconds: number): void {
    const frame = source.latest();
    const share = 1 - Math.exp(-seconds / SMOOTHING_SECONDS);
    const now = frame?.positions.map((point, i) => (pose ? lerp(pose[i], point, share) : point));
    pose = now;
    presence = now?.map((_, i) => Math.max(frame?.presence?.[i] ?? 1, (presence?.[i] ?? 0) - seconds / FORGET_SECONDS));
    inView = now ? limbsInView(limbs, now, presence) : [];
    offers = now ? offersAmong(inView, relaxed, now, offers) : [];
  }

  return {
    puppet,
    source,
    pickable,
    get picking(): Picking {
      pickable();
      return picking;
    },
    /** The limbs that the performer holds out, whether or not they pick anything. */
    get offers(): readonly Offer[] {
      return offers;
    },
    /** How full the ring is, from 0 to 1. */
    get held(): number {
      return held;
    },
    /** `chosen` are chains that were clicked. With any, the pose only says which limbs drive them. */
    step(seconds: number, chosen: readonly Chain[], mayHold: boolean): void {
      look(seconds);
      const ready = pickable();
      sinceMatch += seconds;
      if (sinceMatch >= MATCH_SECONDS) {
        sinceMatch = 0;
        picking = chosen.length
          ? { picks: pickInOrder(clearest(offers, chosen.length), ready.bones, pathsOf(chosen)) }
          : pickByPose(offers, ready, picking.picks);
      }
      const { picks } = picking;
      const same =
        picks.length > 0 && picks.length === anchor.length && picks.every((pick, i) => picksAlike(pick, anchor[i]));
      const still = same && picks.every((pick, i) => strayOf(pick.offer, anchor[i].offer) < STILL);

      if (!still) anchor = picks;
      held = same && mayHold ? clamp(held + (still ? seconds / HOLD_SECONDS : -STRAY_PRICE), 0, 1) : 0;
    },
    /** For someone who clicked chains and holds nothing out: their first limbs in view, as many as there are chains. */
    assume(chosen: readonly Chain[]): void {
      if (picking.picks.length > 0 || chosen.length === 0) return;
      const { bones } = pickable();
      const paths = pathsOf(chosen);
      const side = mean(paths.map((path) => limbAlong(bones, path).side));
      const lengthOf = ({ points }: Offer) => arcLength(points);
      const [first, second] = inView;
      const likeliest = first?.folds
        ? inView.toSorted((a, b) => lengthOf(b) - lengthOf(a))
        : second && chosen.length === 1 && side * (second.points[0][0] - first.points[0][0]) > 0
          ? [second]
          : inView.slice(0, 2);
      picking = { picks: pickInOrder(likeliest.slice(0, chosen.length), bones, paths) };
    },
    /** Lets the performer drive what is picked, with this pose as the neutral one. */
    perform(): LivePerformance | undefined {
      const { bones } = pickable();
      const neutral = pose;
      if (!neutral || picking.picks.length === 0) return undefined;
      const mapping: Mapping = picking.picks.map(({ offer: { path, folds }, target, mirror }) => ({
        from: endsOf(source.joints, path),
        to: endsOf(bones, target),
        mirror,
        ...tuningFor(bones, limbAlong(bones, target), { bones: path.length - 1, folds }),
      }));
      const joints = source.joints.map((joint, i) => ({ ...joint, position: neutral[i] }));
      return puppet.perform(
        { joints, limbs: source.limbs, noisy: source.noisy, latest: () => source.latest() },
        { mapping, flat: true },
      );
    },
  };
}

export type Picker = ReturnType<typeof createPicker>;

/** Of more fingers than chains, those that reach furthest across the picture. A half-curled one is seldom meant. */
function clearest(offers: readonly Offer[], count: number): readonly Offer[] {
  const reach = ({ points }: Offer) => distance(onPage(points[0]), onPage(points[points.length - 1]));
  return offers.every(({ folds }) => folds) ? offers.toSorted((a, b) => reach(b) - reach(a)).slice(0, count) : offers;
}

const picksAlike = (a: Pick, b: Pick): boolean => a.offer.limb === b.offer.limb && a.target.at(-1) === b.target.at(-1);

/** Against the limb's base, since a hand may drift without changing its pose. Depth is left out: trackers guess it. */
function strayOf(now: Offer, then: Offer): number {
  const fromBase = ({ points }: Offer, i: number) => onPage(subtract(points[i], points[0]));
  // A hand at the edge of sight comes and goes, and that is no move.
  const shared = now.points.slice(0, then.points.length);
  return Math.max(...shared.map((_, i) => distance(fromBase(now, i), fromBase(then, i)))) / arcLength(then.points);
}
