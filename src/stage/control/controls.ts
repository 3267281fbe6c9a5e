import type { Dial, Machine, MachineLayer } from '../../../components/values/machine.ts';
import { enterState, FADE_SECONDS } from '../../../systems/control/transitions.ts';
import { repose } from '../../../systems/schedule.ts';
import { checkFlag, checkOptions } from '../../check-values.ts';
import { checkNumber } from '../../checks.ts';
import { AniMeshError, badArgument } from '../../errors.ts';
import { type Core, presentPuppet } from '../core.ts';
import { LIMITS, noSuch } from './limits.ts';

/** What a game says to a puppet's controller, and asks of it. None of it is in the history, and it survives edits. */
export interface Controls {
  /** While it is false the controller stands still, and the puppet shows its timeline. */
  running: boolean;
  /** Sets a number or a flag. The next tick sees it. */
  set(parameter: string, value: number | boolean): void;
  get(parameter: string): number | boolean;
  /** A trigger is spent by the transition that it starts, and lapses soon if none does. */
  trigger(parameter: string): void;
  /** The names of the states that a layer is in, from the outermost inward. Default: the first layer. */
  states(layer?: string): readonly string[];
  /** Goes to a state with no condition, and no pop. */
  goTo(state: string, options?: { layer?: string; seconds?: number }): void;
  /** Fits every clip to the body now. Otherwise each is fitted when it first plays, which can cost that frame. */
  prepare(): void;
}

/** Long enough to bridge a short transition, and short enough that a press is never answered late. */
const TRIGGER_SECONDS = 0.25;

/** The handle throws while its puppet is gone. All but `running` also needs it to have a controller. */
export function controlsOf(core: Core, id: number): Controls {
  const { Control } = core.world.components;
  const entity = () => presentPuppet(core, id).entity;

  function machine(): Machine {
    const found = Control.machine[entity()];
    if (!found?.controller) throw new AniMeshError('impossible', 'The puppet has no controller');
    return found;
  }

  function dialOf(name: string): Dial {
    const { known, dials, controller } = machine();
    const dial = known.get(name);
    if (!dial || !dials.includes(dial))
      throw noSuch('parameter', 'parameter', name, Object.keys(controller?.parameters ?? {}));
    return dial;
  }

  function layerOf(name: string | undefined): MachineLayer {
    const { layers, controller } = machine();
    for (const layer of layers) if (!layer.retired && (name === undefined || layer.source.name === name)) return layer;
    throw noSuch('layer', 'layer', name, controller?.layers.map((layer) => layer.name) ?? []);
  }

  return {
    get running() {
      return !Control.stopped[entity()];
    },
    set running(running) {
      checkFlag('running', running);
      if (running === !Control.stopped[entity()]) return;
      Control.stopped[entity()] = !running;
      repose(core.world, entity());
    },
    set(parameter, value) {
      const dial = dialOf(parameter);
      if (dial.kind === 'trigger') throw badArgument('parameter', `"${parameter}" is a trigger, which trigger() pulls`);
      if (dial.kind === 'flag') checkFlag(parameter, value as boolean);
      else checkNumber(parameter, value as number, -LIMITS.number, LIMITS.number);
      dial.value = Number(value);
      dial.given = true;
    },
    get(parameter) {
      const { kind, value } = dialOf(parameter);
      return kind === 'number' ? value : value > 0;
    },
    trigger(parameter) {
      const dial = dialOf(parameter);
      if (dial.kind !== 'trigger')
        throw badArgument('parameter', `"${parameter}" is a ${dial.kind}, which set() changes`);
      dial.value = TRIGGER_SECONDS;
      dial.given = true;
    },
    states: (layer) => layerOf(layer).state.path,
    prepare() {
      for (const { states } of machine().layers)
        for (const { leaves } of states) for (const leaf of leaves) leaf.stride ??= leaf.bind();
    },
    goTo(name, options = {}) {
      checkOptions(options);
      const { seconds = FADE_SECONDS } = options;
      checkNumber('seconds', seconds, 0, LIMITS.seconds);
      const layer = layerOf(options.layer);
      const state = layer.states.find(({ path }) => path.includes(name));
      if (!state) throw noSuch('state', 'state', name, [...new Set(layer.states.flatMap(({ path }) => path))]);
      enterState(layer, state, seconds);
    },
  };
}
