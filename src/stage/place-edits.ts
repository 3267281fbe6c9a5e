import type { Vec2 } from '../../components/values/space.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { invert, rotate } from '../../systems/kinematics/quaternion.ts';
import { add, onPage } from '../../systems/kinematics/vector.ts';
import { checkOptions } from '../check-values.ts';
import { checkNumber, checkPoint } from '../checks.ts';
import { badArgument } from '../errors.ts';
import { bend } from '../modeling/bend.ts';
import { sizeOfModel } from '../modeling/cut/cut.ts';
import { moveLimb, stretchedBy } from '../modeling/move-limb.ts';
import { place } from '../modeling/place.ts';
import { scaleLimb } from '../modeling/scale-limb.ts';
import { requireJoint } from '../modeling/shape.ts';
import { commitCarrier } from './attach/keep-riders.ts';
import { beforeCarrying, mirrorSeat, ridersOf } from './attach/seat.ts';
import { mirroredTrack, mirroredTurn } from './carry-tracks.ts';
import { asOneStep } from './core.ts';
import { createEditing, type Editing } from './editing.ts';
import { wholeTurns } from './read-pose.ts';

/** Without `limb` an edit takes the whole puppet. With it, that bone and all below it. */
export interface LimbOptions {
  limb?: string;
}

export interface PlaceEdits {
  /** A limb slides over the body, and the flesh between them stretches. */
  move(by: Vec2, options?: LimbOptions): void;
  /** Clockwise, about the root or the start of the limb. */
  turn(radians: number, options?: LimbOptions): void;
  /** About the root or the start of the limb. */
  scale(factor: number, options?: LimbOptions): void;
  /** Of one of `model.parts`. A part with a lower depth is drawn in front. */
  setDepth(part: number, depth: number): void;
}

/** Single precision holds a puppet of between these sizes. */
const SIZES = { least: 1e-3, most: 1e7 };
const MOST_DEPTH = 1000;

export function placeEdits({ core, id, state, entity, reshape }: Editing): PlaceEdits {
  const limbOf = (options: LimbOptions) => {
    checkOptions(options);
    const bones = bonesOf(state().model.skeleton);
    const limb = options.limb === undefined ? 0 : requireJoint(bones, 'limb', options.limb);
    return { bones, limb, root: bones[0].position };
  };
  return {
    move(by, options = {}) {
      checkPoint('by', by, 2);
      const { bones, limb, root } = limbOf(options);
      if (limb > 0)
        reshape(
          moveLimb(
            state(),
            bones[limb].name,
            rotate(invert(wholeTurns(core.world, entity())[stretchedBy(bones, limb)]), onPage(by)),
          ),
        );
      else
        reshape({
          ...state(),
          model: place(state().model, { from: root, to: add(root, beforeCarrying(core, entity(), onPage(by))) }),
        });
    },
    turn(radians, options = {}) {
      const { bones, limb } = limbOf(options);
      reshape(bend(state(), bones[limb].name, radians));
    },
    scale(factor, options = {}) {
      const { bones, limb, root } = limbOf(options);
      const { model, tracks } = state();
      checkNumber('factor', factor, 0.001, 1000);
      const size = factor * sizeOfModel(model);
      if (size < SIZES.least || size > SIZES.most)
        throw badArgument('factor', `would make the puppet too ${factor < 1 ? 'small' : 'large'}`);
      if (limb > 0) reshape(scaleLimb(state(), bones[limb].name, factor));
      else
        commitCarrier(core, id, {
          ...state(),
          model: place(model, { from: root, factor }),
          tracks: tracks.map((track) => ({ ...track, reach: factor * (track.reach ?? 1) })),
        });
    },
    setDepth(part, depth) {
      const { model, offsets } = state();
      checkNumber('part', part, 0, model.parts.length - 1);
      checkNumber('depth', depth, -MOST_DEPTH, MOST_DEPTH);
      for (const [name, value] of Object.entries({ part, depth }))
        if (!Number.isInteger(value)) throw badArgument(name, 'must be a whole number');
      if (depth !== model.parts[part].depth)
        reshape({ offsets, model: { ...model, parts: model.parts.with(part, { ...model.parts[part], depth }) } });
    },
  };
}

/** Left to right about its root, with its motion and its riders. */
export function mirrorPuppet({ core, id, state }: Editing): void {
  const { model, offsets, tracks } = state();
  asOneStep(core, () => {
    commitCarrier(core, id, {
      ...state(),
      model: place(model, { from: model.skeleton[0].translation, mirror: true }),
      offsets: new Map([...offsets].map(([bone, turn]) => [bone, mirroredTurn(turn)])),
      tracks: tracks.map(mirroredTrack),
    });
    for (const rider of ridersOf(core, id)) {
      mirrorSeat(core, rider);
      mirrorPuppet(createEditing(core, rider));
    }
  });
}
