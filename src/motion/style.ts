// Fourier principles for the styles of cycles (Unuma, Anjyo and Takeuchi 1995). Each clip is cut to one cycle, and all
// are given one period and one start. The paper mixes the strengths and phases of joint angles linearly. Here rotations
// are vectors from their mean, phases go by the shorter arc, and the steps over the ground are mixed in the same way.
// A joint that spins right round has no mean, and is not mixed well.
import type { Clip } from '../../components/values/clip.ts';
import { clamp, range } from '../../systems/kinematics/scalar.ts';
import { checkClip } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { MOST_BEYOND } from './blend.ts';
import { madeAlike, sharedHub } from './blending/alike.ts';
import { inStep, isCycle } from './blending/cycles.ts';
import { wavesOf, withDifference } from './blending/harmonics.ts';
import { channelFrom, curvesOf, middleOf } from './blending/signals.ts';
import { channelLike, mapChannels, withSameChannels } from './kit/channels.ts';
import { stretchFrames } from './kit/frames.ts';
import { compose, NOWHERE, onSpots, type Spot, seenFrom, spotsOf } from './kit/ground.ts';
import { loop } from './loop.ts';

/** A style is what sets one motion apart from another of its kind. */
export interface MotionStyle {
  /** The plain motion. */
  readonly from: Clip;
  /** The same motion, in the style. */
  readonly to: Clip;
}

const SPOT_KEYS = ['x', 'z', 'heading'] as const;

/** One cycle of each on the first's skeleton, in step. A single pose has no cycle, and stays one frame. */
function cyclesOf(clips: readonly Clip[]): Clip[] {
  const alike = madeAlike(clips.map((clip) => (isCycle(clip) || clip.frameCount === 1 ? clip : loop(clip))));
  const moving = alike.filter(isCycle);
  const stepping = moving.length > 0 ? inStep(moving, 'exact') : [];
  return withSameChannels(alike.map((clip) => stepping[moving.indexOf(clip)] ?? clip));
}

/** Tempos change as ratios. A single pose has none, and takes that of the others. */
function periodOf(cycles: readonly Clip[], amount: number): number {
  const [base, from, to] = cycles.map(({ frameCount }) => frameCount - 1);
  const change = from > 0 && to > 0 ? (to / from) ** amount : 1;
  return Math.max(1, Math.round((base || from || to) * change));
}

function styled(cycles: readonly Clip[], amount: number): Clip {
  const period = periodOf(cycles, amount);
  const waves = wavesOf(period);
  const hub = sharedHub(cycles);
  const even = cycles.map((cycle) => stretchFrames(cycle, period + 1));
  /** What a curve gains in one round, as on a slope, is no part of its swing. */
  const mixed = (curves: readonly (readonly number[])[]): number[] => {
    const rises = curves.map((curve) => (curve[period] - curve[0]) / period);
    const level = curves.map((curve, k) => range(period).map((i) => curve[i] - i * rises[k]));
    const [swing, rise] = [withDifference(level, amount, waves), rises[0] + amount * (rises[2] - rises[1])];
    return range(period + 1).map((i) => swing[i % period] + i * rise);
  };

  const inPlace = even.map((cycle) => onSpots(cycle, () => NOWHERE, hub));
  const poses = mapChannels(inPlace[0], period + 1, (_, kind, index) => {
    const [base, from, to] = inPlace.map((cycle) => channelLike(cycle, kind, index));
    const [own, plain] = kind === 'rotation' ? [middleOf(base), middleOf(from)] : [];
    const all = [curvesOf(base, kind, own), curvesOf(from, kind, plain), curvesOf(to, kind, plain)];
    const curves = all[0].map((_, axis) => mixed(all.map((each) => each[axis])));
    const values = channelFrom(curves, kind, own);
    return kind === 'presence' ? values.map((value) => clamp(value, 0, 1)) : values;
  });

  const spots = even.map((cycle) => spotsOf(cycle, hub));
  const steps = spots.map((own) => range(period).map((i) => seenFrom(own[i], own[i + 1])));
  const [x, z, heading] = SPOT_KEYS.map((key) =>
    withDifference(
      steps.map((own) => own.map((step) => step[key])),
      amount,
      waves,
    ),
  );
  const way: Spot[] = [spots[0][0]];
  for (let i = 0; i < period; i++) way.push(compose(way[i], { x: x[i], z: z[i], heading: heading[i] }));
  return { ...onSpots(poses, (_, frame) => way[frame], hub), cyclic: true };
}

/**
 * One cycle at `share` of the way from the style of `a` to that of `b`. Above 1 it overdoes `b`, and below 0 it does the
 * opposite. The result is cyclic, on the skeleton and at the rate of `a`.
 *
 * @example
 * const exhausted = blendStyles(walk, tiredWalk, 2);
 */
export function blendStyles(a: Clip, b: Clip, share = 0.5): Clip {
  checkClip(a, 'a');
  checkClip(b, 'b');
  checkNumber('share', share, -MOST_BEYOND, 1 + MOST_BEYOND);
  const [from, to] = cyclesOf([a, b]);
  return styled([from, from, to], share);
}

/**
 * One cycle of the clip, with `amount` times the style added: its posture, the size and the timing of its swings, its
 * stride and its tempo. The result is cyclic.
 *
 * @example
 * const briskRun = addStyle(run, { from: walk, to: briskWalk });
 */
export function addStyle(clip: Clip, style: MotionStyle, amount = 1): Clip {
  checkClip(clip);
  if (typeof style !== 'object' || !style) throw badArgument('style', 'must be an object with two clips, from and to');
  checkClip(style.from, 'style.from');
  checkClip(style.to, 'style.to');
  checkNumber('amount', amount, -MOST_BEYOND, 1 + MOST_BEYOND);
  return styled(cyclesOf([clip, style.from, style.to]), amount);
}
