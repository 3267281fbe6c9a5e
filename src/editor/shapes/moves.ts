// What a shape can follow, in plain words.
import type { Clip } from '../../../components/values/clip.ts';
import type { MorphDriver, PoseMeasure } from '../../../components/values/driver.ts';
import type { Skeleton } from '../../../components/values/skeleton.ts';
import { type Bone, bonesOf } from '../../../systems/kinematics/bones.ts';
import { DEGREE } from '../../../systems/kinematics/scalar.ts';
import { angleBetween, subtract } from '../../../systems/kinematics/vector.ts';
import { changes, rangeIn } from '../../stage/shapes/check-driver.ts';

export interface Move extends MorphDriver {
  readonly group: string;
  readonly words: string;
}

export const GROUPS = { hands: 'Your hands, close to the camera', body: 'Your body', other: 'Its joints' };
const SIDES = ['right', 'left'];
const distance = (a: string, b: string): PoseMeasure => ({ kind: 'distance', joints: [a, b] });
const bend = (joint: string): PoseMeasure => ({ kind: 'bend', joint });
const inGroup = (group: string, rows: [string, PoseMeasure, number, number][]): Move[] =>
  rows.map(([words, measure, from, to]) => ({ group, words, measure, from, to }));

/** Each range starts a little past the relaxed pose and ends short of the full move, since trackers blur both. */
export const CAMERA_MOVES: readonly Move[] = [
  ...inGroup(GROUPS.hands, [
    ...SIDES.flatMap((side): [string, PoseMeasure, number, number][] => [
      [`Pinching the ${side} fingers`, distance(`${side}ThumbTip`, `${side}IndexTip`), 0.28, 0.1],
      [`Making a ${side} fist`, distance(`${side}Wrist`, `${side}MiddleTip`), 0.92, 0.55],
    ]),
    ['Moving the hands apart', distance('leftMiddleTip', 'rightMiddleTip'), 0.45, 0.62],
  ]),
  ...inGroup(GROUPS.body, [
    ['Spreading the arms', distance('leftWrist', 'rightWrist'), 0.5, 0.9],
    ['Clapping', distance('leftWrist', 'rightWrist'), 0.33, 0.12],
    ...SIDES.flatMap((side): [string, PoseMeasure, number, number][] => [
      [`Bending the ${side} elbow`, bend(`${side}Elbow`), 30 * DEGREE, 110 * DEGREE],
      [`Bending the ${side} knee`, bend(`${side}Knee`), 20 * DEGREE, 80 * DEGREE],
    ]),
  ]),
];

/** Such as "left fore arm" for LeftForeArm. */
const spoken = (name: string): string =>
  name
    .replace(/^.*:/, '')
    .replace(/([a-z])([A-Z0-9])/g, '$1 $2')
    .replace(/[_.]+/g, ' ')
    .toLowerCase();

/** More would make a list that nobody reads, and each costs a pass over the clip. */
const MOST_MOVES = 40;

/** A bend counts from a little past its angle at rest, and is full this much further on. */
const BENT = { from: 10 * DEGREE, to: 60 * DEGREE, most: 170 * DEGREE };
/** How a drawing's joints are named, such as arm2_1 and body3. Those names mean nothing to whoever drew it. */
const DRAWN = /^(arm|leg|head|tail|body)_?\d/;

/** For each limb of a drawing, the joint that swings it and one that bends it. */
function limbJoints(bones: readonly Bone[]): [words: string, joint: number][] {
  const roleOf = (joint: number) => DRAWN.exec(bones[joint].name)?.[1];
  const tips = [...bones.keys()]
    .filter((joint) => bones[joint].children.length === 0 && roleOf(joint))
    .sort((a, b) => bones[a].position[0] - bones[b].position[0]);
  return tips.flatMap((tip) => {
    const role = roleOf(tip);
    const fellows = tips.filter((other) => roleOf(other) === role);
    const place = fellows.indexOf(tip);
    const which = fellows.length === 2 ? ` on the ${place ? 'right' : 'left'}` : '';
    const limb = fellows.length > 2 ? `${role} ${place + 1}` : `the ${role}${which}`;
    const inner: number[] = [];
    for (let at = bones[tip].parent; at > 0 && bones[at].children.length === 1; at = bones[at].parent)
      inner.unshift(at);
    const joints = [...new Set([inner[0], inner[inner.length >> 1]])].slice(0, inner.length);
    return joints.map((joint, i): [string, number] => [
      `${i < joints.length - 1 ? 'Swinging' : 'Bending'} ${limb}`,
      joint,
    ]);
  });
}

/** The bends of a drawing's limbs, or of each joint within a limb of any other skeleton. */
export function movesOfSkeleton(skeleton: Skeleton, group = GROUPS.other): Move[] {
  const bones = bonesOf(skeleton);
  const others = bones.flatMap(({ name, parent, children }, joint): [string, number][] =>
    parent >= 0 && children.length === 1 && !DRAWN.test(name) && !/^cut/.test(name)
      ? [[`Bending at the ${spoken(name)}`, joint]]
      : [],
  );
  return [...limbJoints(bones), ...others].slice(0, MOST_MOVES).map(([words, joint]) => {
    const { name, parent, children, position } = bones[joint];
    const atRest = angleBetween(
      subtract(position, bones[parent].position),
      subtract(bones[children[0]].position, position),
    );
    const start = Math.min(atRest, BENT.most - BENT.to);
    return { group, words, measure: bend(name), from: start + BENT.from, to: start + BENT.to };
  });
}

const sameMeasure = (a: PoseMeasure, b: PoseMeasure): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Those that change in a clip, each from the least to the most that it does there. */
export function movesIn(clip: Clip): Move[] {
  const known = CAMERA_MOVES.map((move) => ({ ...move, group: 'Its moves' }));
  const others = movesOfSkeleton(clip.skeleton).filter(
    (move) => !known.some(({ measure }) => sameMeasure(measure, move.measure)),
  );
  return [...known, ...others].flatMap((move) => {
    const range = rangeIn(clip, move.measure);
    if (!range || !changes(range)) return [];
    const [from, to] = move.from < move.to ? range : range.toReversed();
    return { ...move, from, to };
  });
}

/** Which move a driver is, and whether it runs the other way round. */
export function moveOf(moves: readonly Move[], driver: MorphDriver): { index: number; flipped: boolean } {
  const off = ({ from, to }: Move) =>
    Math.min(
      Math.abs(from - driver.from) + Math.abs(to - driver.to),
      Math.abs(from - driver.to) + Math.abs(to - driver.from),
    );
  const [move] = moves.filter(({ measure }) => sameMeasure(measure, driver.measure)).sort((a, b) => off(a) - off(b));
  return { index: moves.indexOf(move), flipped: move !== undefined && move.from < move.to !== driver.from < driver.to };
}
