// Lit chains, over the stage and over the camera's picture.
import type { Vec2 } from '../../../components/values/space.ts';
import { boneNamed, bonesOf, pathBetween } from '../../../systems/kinematics/bones.ts';
import { chainAround } from '../../../systems/mapping/puppet-chains.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { knob, type Pen } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import type { Hit } from '../picking.ts';
import { edgedLines, jointsOnScreen, MARK, tag } from './bone-marks.ts';

/** Five for a body or a hand, and five for the other one. Each lit chain is named too, so nobody has to tell them apart. */
// biome-ignore format: a row for each
const COLOURS = [
  '#ff7a59', '#4db5ff', '#5fdc8b', '#d98cff', '#ffd23f',
  '#ff8fc7', '#35e0d0', '#ffa93f', '#a4a8ff', '#c3e85a',
];

export const limbColour = (limb: number, performer = 0): string => COLOURS[(limb + 5 * performer) % COLOURS.length];

/** A word stands this many pixels beyond its chain's end. */
const TAG_PIXELS = 34;

export function lightChain(pen: Pen, points: readonly Vec2[], colour: string, width: number, word?: string): void {
  pen.lineCap = 'round';
  edgedLines(pen, [points], width, colour);
  for (const point of points) knob(pen, point, Math.max(2.5, width / 3.5), MARK.card);
  if (word === undefined) return;
  const [[x, y], [fromX, fromY]] = [points[points.length - 1], points[points.length - 2]];
  const beyond = TAG_PIXELS / (Math.hypot(x - fromX, y - fromY) || 1);
  tag(pen, [x + 1.4 * beyond * (x - fromX), y + beyond * (y - fromY)], word, colour);
}

function pathOnScreen(context: Context, puppet: Puppet, path: readonly number[]): Vec2[] {
  const joints = jointsOnScreen(context, puppet);
  return path.map((joint) => joints[joint]);
}

/** Undefined once the puppet has lost either end. */
export function chainOnScreen(context: Context, puppet: Puppet, ends: readonly string[]): Vec2[] | undefined {
  const bones = bonesOf(puppet.model.skeleton);
  const [first, last] = ends.map((name) => boneNamed(bones, name));
  return first < 0 || last < 0 ? undefined : pathOnScreen(context, puppet, pathBetween(bones, first, last));
}

/** The chain that a click would take. */
export const lightHovered = (pen: Pen, context: Context, hit: Hit, path = chainAround(hit.bones, hit.bone)): void =>
  lightChain(pen, pathOnScreen(context, hit.puppet, path), MARK.card, 7);

export function drawRing(pen: Pen, [x, y]: Vec2, radius: number, share: number): void {
  const arc = (to: number, width: number, colour: string) => {
    pen.beginPath();
    pen.arc(x, y, radius, -Math.PI / 2, 2 * Math.PI * (to - 0.25));
    [pen.lineWidth, pen.strokeStyle] = [width, colour];
    pen.stroke();
  };
  arc(1, 0.3 * radius + 4, MARK.ink);
  arc(1, 0.3 * radius, MARK.card);
  if (share > 0) arc(share, 0.3 * radius, '#e2492f');
}
