import type { Clip } from '../../../components/values/clip.ts';
import type {
  Controller,
  ControllerLayer,
  ControllerState,
  TransitionCondition,
} from '../../../components/values/controller.ts';
import type { MotionGraph } from '../../../components/values/motion-graph.ts';
import { MOST_SPEED } from '../../../systems/control/phase.ts';
import { checkClip } from '../../check-values.ts';
import { AniMeshError } from '../../errors.ts';
import { reelOf } from '../../motion/graph/reel.ts';
import {
  anObject,
  type Check,
  checkUnique,
  fields,
  flag,
  list,
  name,
  named,
  number,
  oneOf,
  optional,
  pair,
  tooLarge,
} from './check-fields.ts';
import { among, amount, motionCheck, type Names, numberParameter } from './check-motion.ts';
import { LIMITS, mistake, quoted } from './limits.ts';

const firstValue: Check<number | boolean | 'trigger'> = (value, path) => {
  if (value === 'trigger' || typeof value === 'boolean') return value;
  if (typeof value !== 'number') throw mistake(path, "must be a number, true, false or 'trigger'");
  return number()(value, path);
};

/** Clips and graphs are immutable, so they are kept and not copied. */
const clip: Check<Clip> = (value, path) => {
  checkClip(value as Clip, path);
  if ((value as Clip).keyed) throw mistake(path, "is a key track's clip, and has no motion in it");
  return value as Clip;
};

const graph: Check<MotionGraph> = (value, path) => {
  list(clip, 1, Infinity)(anObject(value, path).clips, `${path}.clips`);
  try {
    reelOf(value as MotionGraph);
  } catch (error) {
    throw mistake(path, error instanceof AniMeshError ? error.message : 'must be a motion graph');
  }
  return value as MotionGraph;
};

const conditionOf =
  ({ parameters = {} }: Names): Check<TransitionCondition> =>
  (value, path) => {
    const [parameter, bound] = [among('parameter', Object.keys(parameters)), optional(number())];
    const condition = fields({ parameter, is: optional(flag), above: bound, below: bound })(value, path);
    const { is, above, below } = condition;
    const first = parameters[condition.parameter];
    const kind = first === 'trigger' ? first : typeof first === 'number' ? 'number' : 'flag';
    const subject = `${quoted(condition.parameter)} is a ${kind}`;
    const hasBound = above !== undefined || below !== undefined;
    if (kind === 'number' && (!hasBound || is !== undefined))
      throw mistake(path, `${subject}, and is tested by above or below`);
    if (kind !== 'number' && hasBound) throw mistake(path, `${subject}, and can't be above or below anything`);
    if (kind === 'trigger' && is === false) throw mistake(`${path}.is`, `${subject}, and can only be waited for`);
    if ((above ?? -Infinity) >= (below ?? Infinity))
      throw mistake(path, `nothing is above ${above} and below ${below}`);
    return condition;
  };

function layerOf(names: Names): Check<ControllerLayer> {
  const motion = optional(motionCheck(names));
  return (value, path) => {
    const seen: string[] = [];
    const newName: Check<string> = (given, where) => {
      if (seen.push(name(given, where)) > LIMITS.states)
        throw tooLarge(where, `a layer has at most ${LIMITS.states} states`);
      if (seen.indexOf(given as string) < seen.length - 1)
        throw mistake(where, `there is already a state ${quoted(given)}`);
      return given as string;
    };
    const statesAt = (depth: number): Check<ControllerState[]> =>
      list(
        (given, where) => {
          if (depth > LIMITS.depth) throw tooLarge(where, `states lie more than ${LIMITS.depth} deep`);
          const state = fields({
            name: newName,
            motion,
            states: optional(statesAt(depth + 1)),
            speed: optional(amount(names, 0, MOST_SPEED)),
            travelsAt: optional(numberParameter(names)),
            airborne: optional(flag),
            cues: optional(list(fields({ name, at: number(0, 1) }), 0, LIMITS.list)),
            position: optional(pair(number())),
          })(given, where);
          if (state.motion && state.states)
            throw mistake(where, 'has a motion and states within it, but may have only one');
          return state;
        },
        1,
        LIMITS.states,
      );
    // The states come first among the fields, so `seen` is whole by the time that a transition looks in it.
    const transition = fields({
      from: optional(among('state', seen)),
      to: among('state', seen),
      when: optional(list(conditionOf(names), 0, LIMITS.list)),
      after: optional(number(0)),
      seconds: optional(number(0, LIMITS.seconds)),
      interruptible: optional(flag),
    });
    return fields({
      name,
      states: statesAt(1),
      transitions: optional(list(transition, 0, LIMITS.transitions)),
      parts: optional(list(oneOf('body', 'leg', 'arm', 'head', 'tail'), 1, LIMITS.list)),
      weight: optional(amount(names, 0, 1)),
      additive: optional(flag),
    })(value, path);
  };
}

/** Returns a copy that the caller can't change, or throws with the path to the first mistake. */
export function checkController(controller: Controller, path = 'controller'): Controller {
  const { layers: given, ...names } = fields({
    parameters: optional(named(firstValue)),
    clips: optional(named(clip)),
    graphs: optional(named(graph)),
    layers: (value) => value,
  })(controller, path);
  const layers = list(layerOf(names), 1, LIMITS.layers)(given, `${path}.layers`);
  checkUnique(
    layers.map((layer) => quoted(layer.name)),
    (i) => `${path}.layers[${i}].name`,
    'a layer',
  );
  return { ...names, layers };
}
