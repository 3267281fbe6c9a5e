import type { Reacher } from '../../../components/values/chain.ts';
import type { Quat, Vec2 } from '../../../components/values/space.ts';
import {
  bonesThatReach,
  createReacher,
  readChain,
  solveReach,
  turnInView,
} from '../../../systems/constraints/reach-joint.ts';
import { type Bone, bonesOf } from '../../../systems/kinematics/bones.ts';
import { invert, multiply, quaternionAt } from '../../../systems/kinematics/quaternion.ts';
import { clamp } from '../../../systems/kinematics/scalar.ts';
import { foldOf } from '../../../systems/kinematics/solve-chain.ts';
import { repose } from '../../../systems/schedule.ts';
import { checkFlag, checkOptions } from '../../check-values.ts';
import { checkNumber, checkPoint } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { offsetsFrom, wholeOffsets } from '../../modeling/offsets.ts';
import { requireJoint } from '../../modeling/shape.ts';
import { seatOf } from '../attach/seat.ts';
import { asOneStep, commit } from '../core.ts';
import type { Editing } from '../editing.ts';
import { placeEdits } from '../place-edits.ts';
import { wholeTurns } from '../read-pose.ts';
import { avoidCollisions, type CollisionReport } from './avoid-collisions.ts';
import { keyPosition, keyTurn } from './land-keys.ts';
import { checkFold, movePin, pinEdits } from './pin-edits.ts';

export interface PoseOptions {
  /** Default true: it sets keys at the stage's time. False changes the puppet for all times, as `bend` and `move` do. */
  key?: boolean;
}

export interface ReachOptions extends PoseOptions {
  /** How many bones reach. Default: the joint's limb, as far as a fork or the body. */
  bones?: number;
  /** 1 folds the limb clockwise, and -1 anticlockwise. Default: as it is bent. */
  fold?: 1 | -1;
}

export interface PoseEdits {
  /** Turns a bone from where it is seen now, clockwise on screen, as far as its limits allow. */
  pose(bone: string, radians: number, options?: PoseOptions): void;
  /** Brings a joint as near to a point of the stage as its limb can. The root moves the puppet, and a pinned joint its pin. */
  reach(joint: string, point: Vec2, options?: ReachOptions): void;
  /** Adds sub-keys where limbs of one depth layer would pass through each other between keys, in the place of any old ones. */
  avoidCollisions(): CollisionReport;
}

function keysFor(options: PoseOptions): boolean {
  checkOptions(options);
  const { key = true } = options;
  checkFlag('key', key);
  return key;
}

export function poseEdits(editing: Editing): PoseEdits {
  const { core, id, state, entity, reshape } = editing;
  const { world } = core;
  const { pins } = pinEdits(editing);

  /** One step. Springs are off meanwhile, since each trial of a key would give them a run-up. */
  function keying(setKeys: () => void): void {
    const { dynamics } = state();
    asOneStep(core, () => {
      if (dynamics) commit(core, id, { ...state(), dynamics: undefined });
      setKeys();
      if (dynamics) commit(core, id, { ...state(), dynamics });
    });
  }

  /** `solve` writes the chain's turns. They are tried on the pose as it is seen, and what that changes is kept. */
  function bendChain(bones: readonly Bone[], path: readonly number[], key: boolean, solve: (reacher: Reacher) => void) {
    const { Pose, Pins, Attachment } = world.components;
    const reacher = createReacher(world, entity(), bones, path);
    const { drivers, chain } = reacher;
    const held = new Set(pins().map(({ joint }) => joint));
    for (const pin of Pins.list[entity()])
      if (held.has(pin.curve.curve.name ?? '') && pin.reacher.drivers.some((driver) => drivers.includes(driver)))
        throw new AniMeshError('impossible', 'That limb is pinned. Move its pin, or free it first');

    const turnsNow = () => Array.from(drivers, (driver) => quaternionAt(Pose.turn, 4 * driver));
    const [before, wholeBefore] = [turnsNow(), wholeTurns(world, entity())];
    solve(reacher);
    for (const [i, driver] of drivers.entries()) turnInView(world, entity(), driver, chain.turns[i]);
    const [after, wholeAfter] = [turnsNow(), wholeTurns(world, entity())];
    // The root's turn has its carrier's in it, and keys don't.
    const carried = quaternionAt(Attachment.carried, 4 * entity());
    const own = (turn: Quat, bone: number) => (bones[bone].driver === 0 ? multiply(invert(carried), turn) : turn);
    repose(world, entity());

    if (key)
      return keying(() => {
        for (const [i, bone] of path.entries())
          keyTurn(
            editing,
            bones[bone].name,
            bones[bone].driver,
            multiply(own(after[i], bone), invert(own(before[i], bone))),
          );
      });
    const whole = wholeOffsets(state()).map((offset, bone) =>
      multiply(invert(wholeBefore[bone]), multiply(wholeAfter[bone], offset)),
    );
    reshape({ model: state().model, offsets: offsetsFrom(bones, whole) });
  }

  return {
    pose(bone, radians, options = {}) {
      const key = keysFor(options);
      const bones = bonesOf(state().model.skeleton);
      const index = requireJoint(bones, 'bone', bone);
      checkNumber('radians', radians);
      bendChain(bones, [index], key, (reacher) => {
        const { turns, least, most } = reacher.chain;
        readChain(world, entity(), reacher);
        turns[0] = clamp(radians, least[0], most[0]);
      });
    },
    reach(joint, point, options = {}) {
      const key = keysFor(options);
      const bones = bonesOf(state().model.skeleton);
      const end = requireJoint(bones, 'joint', joint);
      checkPoint('point', point, 2);
      checkFold(options.fold);
      if (options.bones !== undefined && !(Number.isInteger(options.bones) && options.bones > 0))
        throw badArgument('bones', 'must be a whole number above 0');
      const [x, y] = point;
      const pin = pins().findLast((each) => each.joint === joint);
      if (pin) return movePin(editing, joint, [x - pin.point[0], y - pin.point[1]]);
      if (end === 0 && key) return keying(() => keyPosition(editing, point));
      if (end === 0) return placeEdits(editing).move([x - seatOf(core, id).root[0], y - seatOf(core, id).root[1]]);
      bendChain(bones, bonesThatReach(bones, end, options.bones), key, (reacher) => {
        const { chain } = reacher;
        readChain(world, entity(), reacher);
        Object.assign(chain, { fold: options.fold ?? foldOf(chain, chain.fold), strict: true });
        solveReach(world, entity(), reacher, x, y);
      });
    },
    avoidCollisions: () => avoidCollisions(editing),
  };
}
