// Which creature a stroke belongs to. It is judged against the rest pose, since that is what the pen draws on.
import type { Box, Vec2 } from '../../components/values/space.ts';
import { boxOfVertices, diagonalOfBox, middleOf } from '../../systems/kinematics/box.ts';
import { clamp } from '../../systems/kinematics/scalar.ts';
import type { Shape } from '../modeling/shape.ts';
import { shapedVertices } from '../modeling/shaped-vertices.ts';
import { type Puppet, stateOf } from '../stage/puppet.ts';
import type { Context } from './context.ts';

/** Near is this share of the creature's size, but always between so many pixels: a hat is near, and a friend is not. */
const NEAR = { share: 0.16, least: 44, most: 70 };

export interface Nearness {
  /** The drawn creatures that the stroke touches, comes near or encloses, the newest last. */
  puppetsBy(stroke: readonly Vec2[]): Puppet[];
}

export function createNearness({ stage, viewport }: Context): Nearness {
  const rests = new WeakMap<Shape, { vertices: Float32Array; box: Box }>();
  const restOf = (shape: Shape) => {
    const known = rests.get(shape);
    if (known) return known;
    const vertices = Float32Array.from(shapedVertices(shape).flatMap((part) => [...part]));
    const rest = { vertices, box: boxOfVertices(vertices) };
    rests.set(shape, rest);
    return rest;
  };

  function isNear(shape: Shape, stroke: readonly Vec2[]): boolean {
    const { vertices, box } = restOf(shape);
    const zoom = viewport.zoom.value;
    const near = clamp(NEAR.share * diagonalOfBox(box) * zoom, NEAR.least, NEAR.most) / zoom;
    const touches = ([x, y]: Vec2): boolean => {
      if (x < box.left - near || x > box.right + near || y < box.top - near || y > box.bottom + near) return false;
      for (let at = 0; at < vertices.length; at += 3)
        if ((vertices[at] - x) ** 2 + (vertices[at + 1] - y) ** 2 < near * near) return true;
      return false;
    };
    return stroke.some(touches) || windsRound(stroke, middleOf(box));
  }

  return {
    puppetsBy: (stroke) =>
      stage.puppets.filter(
        (puppet) =>
          !puppet.model.prop && puppet.model.parts.some(({ rim }) => rim > 0) && isNear(stateOf(puppet), stroke),
      ),
  };
}

/** Three quarters of the way round, as a head is drawn round an eye. */
function windsRound(stroke: readonly Vec2[], [x, y]: Vec2): boolean {
  let angle = 0;
  for (let i = 1; i < stroke.length; i++) {
    const [ax, ay, bx, by] = [stroke[i - 1][0] - x, stroke[i - 1][1] - y, stroke[i][0] - x, stroke[i][1] - y];
    angle += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.abs(angle) > 1.5 * Math.PI;
}
