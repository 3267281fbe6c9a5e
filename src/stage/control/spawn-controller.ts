// From a controller to a machine and its tracks. What the last machine had reached is carried over by name.
import { addComponent } from 'bitecs';
import type { Clip } from '../../../components/values/clip.ts';
import type { BlendTree, Controller, ControllerLayer, GraphMotion } from '../../../components/values/controller.ts';
import type { Dial, InnerState, Machine, MachineLayer, Progress } from '../../../components/values/machine.ts';
import type { PuppetState } from '../../../components/values/puppet-state.ts';
import { despawnEntity, type World } from '../../../components/world.ts';
import { createDial } from '../../../systems/control/dials.ts';
import { measureChange } from '../../../systems/control/inertia.ts';
import { FADE_SECONDS, isFading } from '../../../systems/control/transitions.ts';
import { sameTree } from '../../../systems/kinematics/lineage.ts';
import { stackTracks } from '../spawn.ts';
import { spawnTrack } from '../spawn-tracks.ts';
import { ownClip, type Setting } from './lay-out-motion.ts';
import { layOutStates, lineagesOf, NO_STATE } from './lay-out-states.ts';
import { layoutOf, posesFor } from './layer-layout.ts';
import { repertoireOf } from './pieces.ts';

const AT_START: Progress = {
  rounds: 0,
  seconds: 0,
  due: false,
  fade: 0,
  faded: 0,
  interruptible: true,
  measured: true,
  travel: 0,
  travelGap: 0,
};
const FADING = { due: true, fade: FADE_SECONDS, faded: 0, interruptible: true };

/** A parameter keeps its value for as long as it keeps its name and its kind. */
function dialsOf({ parameters = {} }: Controller, known: Map<string, Dial>): Dial[] {
  return Object.entries(parameters).map(([name, first]) => {
    const kind = first === 'trigger' ? first : typeof first === 'number' ? 'number' : 'flag';
    const value = first === 'trigger' ? 0 : Number(first);
    const old = known.get(name);
    const dial = old?.kind === kind ? old : createDial(value, kind);
    if (!dial.given) dial.value = value;
    known.set(name, dial);
    return dial;
  });
}

function clipsIn(motion: BlendTree | GraphMotion | undefined, controller: Controller): readonly Clip[] {
  if (!motion) return [];
  if (motion.kind === 'graph') return controller.graphs?.[motion.graph].clips ?? [];
  if (motion.kind === 'clip') return [ownClip(controller, motion.clip) ?? []].flat();
  const trees = motion.kind === 'additive' ? [motion.base, motion.added] : motion.children.map(({ tree }) => tree);
  return trees.flatMap((tree) => clipsIn(tree, controller));
}

/** The state of the same name, or else the first within the nearest one around it that is still there. */
function heirOf({ path }: InnerState, states: readonly InnerState[]): InnerState | undefined {
  const within = (name: string) => states.find((state) => state.path.includes(name));
  return path.map(within).findLast(Boolean);
}

const movesAlike = (a: MachineLayer['source'], b: MachineLayer['source']): boolean =>
  Boolean(a.additive) === Boolean(b.additive) && String(a.parts?.toSorted()) === String(b.parts?.toSorted());

/** It is the same creature, bent or resized. Its starters are made anew, and may start on the other foot. */
const isRetouched = ({ model: a }: PuppetState, { model: b }: PuppetState): boolean =>
  Boolean(a.mirrored) === Boolean(b.mirrored) && sameTree(a.skeleton, b.skeleton);

export function respawnController(
  world: World,
  puppet: number,
  state: PuppetState,
  before: PuppetState | undefined,
): void {
  const { Control, Rig, PerformanceTrack } = world.components;
  const old = Control.machine[puppet];
  const controller = state.controller ?? { layers: [] };
  const repertoire = repertoireOf(state);
  const known = old?.known ?? new Map<string, Dial>();
  const dials = dialsOf(controller, known);
  const setting: Setting = {
    controller,
    repertoire,
    dialOf: (amount) => (typeof amount === 'number' ? createDial(amount) : (known.get(amount) ?? createDial(0))),
  };
  const isSeen = before !== undefined && Control.seen[puppet] && !Control.stopped[puppet];
  const fades = isSeen && (state.controller !== before.controller || isRetouched(before, state));
  for (const layer of old?.layers ?? []) measureChange(layer, world.scratch);
  const playing = old?.layers.filter(({ retired }) => !retired) ?? [];

  function withTrack(
    layer: Omit<MachineLayer, 'track' | 'layout' | 'poses'>,
    clips: readonly Clip[],
    from?: MachineLayer,
  ) {
    const layout = layoutOf(repertoire, layer.source.parts, clips);
    const track = spawnTrack(world, puppet, { weight: 0, additive: layer.source.additive });
    PerformanceTrack.layout[track] = layout;
    PerformanceTrack.pose[track] = new Float32Array(layout.size);
    const poses = posesFor(layout, from, repertoire.height / (old?.height ?? 1));
    // Every field by name. In a spread object, each number that the tick writes would be garbage.
    const { source, retired, states, state: current, weight } = layer;
    const { rounds, seconds, due, fade, faded, interruptible, measured, travel, travelGap } = layer.progress;
    const progress = { rounds, seconds, due, fade, faded, interruptible, measured, travel, travelGap };
    return { source, retired, track, states, weight, layout, poses, progress, state: current };
  }

  /** Its state is that of the layer of its name, and its pose goes on from the layer that was in its place. */
  function spawnLayer(source: ControllerLayer, from?: MachineLayer): MachineLayer {
    const namesake = playing.find((layer) => layer.source.name === source.name) ?? from;
    const states = layOutStates(source, setting, namesake?.states ?? []);
    const heir = namesake && heirOf(namesake.state, states);
    const { rounds, seconds } =
      namesake && heir?.path.at(-1) === namesake.state.path.at(-1) ? namesake.progress : AT_START;
    const progress = { ...(from?.progress ?? AT_START), rounds, seconds, ...(fades && FADING) };
    if (!isSeen) Object.assign(progress, { due: false, fade: 0 });
    const clips = lineagesOf(source.states).flatMap((lineage) => clipsIn(lineage.at(-1)?.motion, controller));
    const weight = setting.dialOf(source.weight ?? 1);
    return withTrack({ source, retired: false, states, state: heir ?? states[0], weight, progress }, clips, from);
  }

  function retire(from: MachineLayer): MachineLayer[] {
    if (!isSeen || (from.retired && !isFading(from)) || PerformanceTrack.weight[from.track] === 0) return [];
    const progress = { ...from.progress, ...(!from.retired && FADING) };
    return [withTrack({ ...from, retired: true, states: [], state: NO_STATE, progress }, [], from)];
  }

  const kept = (old?.layers ?? []).flatMap((layer) => {
    const source = controller.layers[playing.indexOf(layer)];
    if (source && movesAlike(source, layer.source)) return [spawnLayer(source, layer)];
    return [...retire(layer), ...(source ? [spawnLayer(source)] : [])];
  });
  const layers = [...kept, ...controller.layers.slice(playing.length).map((source) => spawnLayer(source))];
  const gone = old?.layers.map(({ track }) => track) ?? [];
  for (const track of gone) despawnEntity(world, track);
  const others = Rig.tracks[puppet].filter((track) => !gone.includes(track));
  const live = others.filter((track) => world.liveTracks.includes(track));
  stackTracks(world, puppet, [
    ...others.filter((track) => !live.includes(track)),
    ...layers.map(({ track }) => track),
    ...live,
  ]);

  const machine: Machine = {
    controller: state.controller,
    known,
    dials,
    layers,
    height: repertoire.height,
    aloft: old?.aloft ?? createDial(0),
    seconds: old?.seconds ?? Number.NaN,
  };
  addComponent(world, puppet, Control);
  Control.machine[puppet] = machine;
}
