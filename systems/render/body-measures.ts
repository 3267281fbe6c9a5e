import type { Model } from '../../components/values/model.ts';
import { boxOfModel, diagonalOfBox } from '../kinematics/box.ts';
import { outpostsOf } from './extent.ts';
import { jointLifts } from './lifts.ts';

/** All that follows from a model's mesh and skeleton, which painting leaves as they are. */
export function measureBody(model: Model) {
  const box = boxOfModel(model);
  const size = diagonalOfBox(box) || 1;
  const lifts = jointLifts(model);
  const drawn = model.parts.some(({ rim }) => rim > 0);
  return {
    size,
    lifts,
    drawn,
    deepest: 4 * size + Math.max(...lifts),
    thickness: Math.max(...model.skeleton.map(({ radius }) => radius), 0.05 * size),
    outposts: outpostsOf(model),
    ground: drawn ? box.bottom : -Infinity,
  };
}

export const sameBody = (a: Model, b: Model): boolean =>
  a.skeleton === b.skeleton &&
  a.parts.length === b.parts.length &&
  a.parts.every(({ positions, weights }, i) => positions === b.parts[i].positions && weights === b.parts[i].weights);

/** For each morph of the model, how far it moves a vertex at a weight of one. */
export const morphReaches = ({ parts }: Model): number[] =>
  parts.flatMap(({ morphs = [] }) =>
    morphs.map(({ positions }) => positions.reduce((most, step) => Math.max(most, Math.abs(step)), 0)),
  );
