// A bone's limits as they show on screen: a wedge at its start, which turns with the bone above.
import type { JointLimits } from '../../../components/values/skeleton.ts';
import type { Vec2 } from '../../../components/values/space.ts';
import { clamp, DEGREE, mix, range, wrapAngle } from '../../../systems/kinematics/scalar.ts';
import { shapedBones } from '../../../systems/kinematics/shaped-pose.ts';
import { subtract } from '../../../systems/kinematics/vector.ts';
import { type Puppet, screenTurnOf, stateOf } from '../../stage/puppet.ts';
import { knob } from '../canvas/shapes.ts';
import type { Context } from '../context.ts';
import { edgedLines, jointsOnScreen, MARK, tag } from './bone-marks.ts';

/** The wedge in hand is as long as its bone, but between so many pixels. The others are small, and stay out of the way. */
const RADIUS = { least: 70, most: 130, other: 34 };
const ARC_STEPS = 32;

export interface Wedge {
  readonly name: string;
  readonly limits: JointLimits;
  readonly hinge: Vec2;
  readonly radius: number;
  /** The point of the screen that lies so many pixels out, at a turn from the bone's shaped rest. */
  pointAt(turn: number, pixels: number): Vec2;
  turnAt(screen: Vec2): number;
}

/** One for each bone that has limits. */
export function wedgesOf(context: Context, puppet: Puppet): Wedge[] {
  const { model, offsets } = stateOf(puppet);
  if (!model.skeleton.some(({ limits }) => limits)) return [];
  const bones = shapedBones(model.skeleton, offsets);
  const joints = jointsOnScreen(context, puppet);
  const narrowing = Math.cos(context.viewport.tilt.value);
  return bones.flatMap(({ name, limits, parent, position }): Wedge[] => {
    if (!limits || parent < 0) return [];
    const [x, y] = subtract(position, bones[parent].position);
    const heading = Math.atan2(y, x) + screenTurnOf(puppet, parent);
    const hinge = joints[parent];
    const pointAt: Wedge['pointAt'] = (turn, pixels) => [
      hinge[0] + pixels * Math.cos(heading + turn) * narrowing,
      hinge[1] + pixels * Math.sin(heading + turn),
    ];
    const turnAt: Wedge['turnAt'] = (at) =>
      wrapAngle(Math.atan2(at[1] - hinge[1], (at[0] - hinge[0]) / narrowing) - heading);
    const radius = clamp(Math.hypot(x, y) * context.viewport.zoom.value, RADIUS.least, RADIUS.most);
    return [{ name, limits, hinge, radius, pointAt, turnAt }];
  });
}

function fillWedge(pen: CanvasRenderingContext2D, { hinge, limits, pointAt }: Wedge, radius: number): void {
  pen.beginPath();
  pen.moveTo(...hinge);
  for (const step of range(ARC_STEPS + 1)) pen.lineTo(...pointAt(mix(...limits, step / ARC_STEPS), radius));
  pen.closePath();
  pen.fillStyle = `${MARK.lit}73`;
  pen.fill();
  pen.lineWidth = 1.5;
  pen.strokeStyle = MARK.ink;
  pen.stroke();
}

export const drawSmallWedge = (pen: CanvasRenderingContext2D, wedge: Wedge): void =>
  fillWedge(pen, wedge, RADIUS.other);

/** With a knob on each edge. `lit` is the edge under the pointer, which tells its angle. */
export function drawWedge(pen: CanvasRenderingContext2D, wedge: Wedge, lit: number | undefined): void {
  const { hinge, limits, radius, pointAt } = wedge;
  fillWedge(pen, wedge, radius);
  edgedLines(
    pen,
    limits.map((turn) => [hinge, pointAt(turn, radius)]),
    1.5,
    MARK.lit,
  );
  for (const [edge, turn] of limits.entries()) knob(pen, pointAt(turn, radius), edge === lit ? 11 : 9, MARK.lit);
  if (lit !== undefined)
    tag(pen, pointAt(limits[lit], radius + 36), `${Math.round(Math.abs(limits[lit]) / DEGREE)}°`, MARK.card);
}
