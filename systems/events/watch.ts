// Which joints of a body are watched for steps and whooshes.
import type { Foot, Swing, Watch } from '../../components/gait.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { MotionEventSettings } from '../../components/values/sound.ts';
import { bonesOf } from '../kinematics/bones.ts';
import { mean } from '../kinematics/scalar.ts';
import { distance } from '../kinematics/vector.ts';
import { limbsOf } from '../mapping/limbs.ts';

/** A body with no legs, or with stumps, strides this share of the way from its root to its furthest joint. */
const LEAST_STRIDE = 0.4;
/** Feet are often drawn at several heights. One that is more strides than this above the lowest hangs in the air. */
const UNEVEN = 0.35;
/** In a limb's own lengths a second. A wave stays under it, and a run's legs have their steps already. */
const FAST = { arm: 8, tail: 8, body: 8, leg: 14 } as const;

export function watchOf(skeleton: Skeleton, { steps, whooshes }: MotionEventSettings): Watch {
  const bones = bonesOf(skeleton);
  const limbs = limbsOf(bones).map((limb) => ({ ...limb, tip: bones[limb.path[limb.path.length - 1]] }));
  const legs = limbs.filter(({ role }) => role === 'leg');
  const size = Math.max(...bones.map(({ position }) => distance(position, bones[0].position)));
  const stride = Math.max(mean(legs.map(({ length }) => length)), LEAST_STRIDE * size) || 1;
  const lowest = Math.max(...(legs.length > 0 ? legs.map(({ tip }) => tip) : bones).map(({ position }) => position[1]));
  const foot = (joint: number, y: number): Foot => {
    const floor = Math.max(y, lowest - UNEVEN * stride);
    return { joint, floor, height: 0, speed: 0, top: 0, fastest: 0, steady: 0 };
  };
  const feet = legs.length > 0 ? legs.map(({ tip }) => foot(tip.joint, tip.position[1])) : [foot(-1, lowest)];
  const swings = limbs.flatMap(({ role, path, tip, length }): Swing[] => {
    if (role === 'head') return [];
    const fast = FAST[role] * Math.max(length, LEAST_STRIDE * size);
    return [{ base: bones[path[0]].joint, tip: tip.joint, fast, reach: new Float64Array(3), speed: 0, ticks: 0 }];
  });
  return { feet: steps ? feet : [], swings: whooshes ? swings : [], stride, ground: 0, seconds: Number.NaN };
}
