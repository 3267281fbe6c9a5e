// Where a player is, from tick to tick, and the ways between the stage's space, the view's, and its parent's.
import { mat2d } from 'gl-matrix';
import { mix } from '../../systems/kinematics/scalar.ts';
import type { HostNode } from './display.ts';

/** From a node's own space to its parent's, if it stood at x, y. Both versions of PixiJS work it out so. */
export function matrixOfNode(out: mat2d, { rotation, skew, scale, pivot }: HostNode, x: number, y: number): mat2d {
  out[0] = Math.cos(rotation + skew.y) * scale.x;
  out[1] = Math.sin(rotation + skew.y) * scale.x;
  out[2] = -Math.sin(rotation - skew.x) * scale.y;
  out[3] = Math.cos(rotation - skew.x) * scale.y;
  out[4] = x - pivot.x * out[0] - pivot.y * out[2];
  out[5] = y - pivot.x * out[1] - pivot.y * out[3];
  return out;
}

/** Levels are large, so single precision would not do. */
export const newAffine = (): mat2d => [1, 0, 0, 1, 0, 0];

export const xThrough = (matrix: mat2d, x: number, y: number): number => matrix[0] * x + matrix[2] * y + matrix[4];
export const yThrough = (matrix: mat2d, x: number, y: number): number => matrix[1] * x + matrix[3] * y + matrix[5];

/** A point that is written in every tick. It is a class for the same reason as `LiveExtent`: to make no garbage. */
export class LivePoint {
  x = 0;
  y = 0;
}

/** `fitted` is the child of `view` that holds the stage. */
export function createPlacement(view: HostNode, fitted: HostNode) {
  const [last, now, drawn, asked] = [0, 1, 2, 3].map(() => new LivePoint());
  const [inView, inParent] = [newAffine(), newAffine()];

  /** The host may move the view whenever it likes, and that adds to what the ticks do. */
  function followHost(): void {
    const x = view.position.x - drawn.x;
    const y = view.position.y - drawn.y;
    last.x += x;
    last.y += y;
    now.x += x;
    now.y += y;
    drawn.x = view.position.x;
    drawn.y = view.position.y;
  }

  followHost();

  const stageToView = () => matrixOfNode(inView, fitted, 0, 0);
  const stageToParent = (x: number, y: number) =>
    mat2d.multiply(inParent, matrixOfNode(inParent, view, x, y), stageToView());

  return {
    /** The view's position in this tick. */
    now: now as { readonly x: number; readonly y: number },
    beginTick() {
      followHost();
      last.x = now.x;
      last.y = now.y;
    },
    moveTo(x: number, y: number) {
      followHost();
      now.x = x;
      now.y = y;
    },
    draw(between: number) {
      followHost();
      drawn.x = mix(last.x, now.x, between);
      drawn.y = mix(last.y, now.y, between);
      view.position.set(drawn.x, drawn.y);
    },
    /** Where it would be drawn this far between its ticks. The next call overwrites the point. */
    at(between: number) {
      followHost();
      asked.x = mix(last.x, now.x, between);
      asked.y = mix(last.y, now.y, between);
      return asked;
    },
    /** Each of these three gives a matrix that the next call overwrites. */
    stageToView,
    asDrawn: () => stageToParent(view.position.x, view.position.y),
    inTick() {
      followHost();
      return stageToParent(now.x, now.y);
    },
  };
}
