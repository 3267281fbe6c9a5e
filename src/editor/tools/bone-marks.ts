// What the tools of the skeleton draw over the bones, in screen pixels.
import type { Vec2 } from '../../../components/values/space.ts';
import type { Puppet } from '../../stage/puppet.ts';
import { INK, type Pen } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { seenJoints } from '../picking.ts';

export const MARK = { ink: INK, card: '#fffdf7', lit: '#ffd23f' };

export const jointsOnScreen = ({ viewport }: Context, puppet: Puppet): Vec2[] =>
  seenJoints(puppet.joints(), viewport.tilt.value).map(([x, y]) => viewport.toScreen([x, y]));

/** Lines in a colour, with a dark edge that reads on any crayon. */
export function edgedLines(pen: Pen, lines: readonly (readonly Vec2[])[], width: number, colour: string): void {
  pen.beginPath();
  for (const [first, ...rest] of lines) {
    pen.moveTo(...first);
    for (const point of rest) pen.lineTo(...point);
  }
  pen.lineJoin = 'round';
  pen.lineWidth = width + 3;
  pen.strokeStyle = MARK.ink;
  pen.stroke();
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/** An arrow with two heads, which says which way to drag. */
export function twoWayArrow(pen: Pen, [x, y]: Vec2, heading: number, reach: number): void {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const at = (along: number, across: number): Vec2 => [x + along * cos - across * sin, y + along * sin + across * cos];
  const head = (tip: number) => [at(tip - 8 * Math.sign(tip), -7), at(tip, 0), at(tip - 8 * Math.sign(tip), 7)];
  edgedLines(pen, [[at(-reach, 0), at(reach, 0)], head(-reach), head(reach)], 3, MARK.card);
}

/** A word on a small card, centred on a point. */
export function tag(pen: Pen, [x, y]: Vec2, word: string, colour: string): void {
  pen.font = '17px "Patrick Hand", "Comic Sans MS", sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const width = pen.measureText(word).width + 14;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 11, width, 22, 8);
  pen.fillStyle = colour;
  pen.fill();
  pen.lineWidth = 1.5;
  pen.strokeStyle = MARK.ink;
  pen.stroke();
  pen.fillStyle = MARK.ink;
  pen.fillText(word, x, y);
}
