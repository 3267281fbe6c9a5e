// Each layer of a controller writes the pose of a track of its own, which then blends as any other.
import type { Dial, Machine, MachineLayer } from '../../components/values/machine.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { clamp } from '../kinematics/scalar.ts';
import { easeDial, settleDial } from './dials.ts';
import { fireCues } from './fire-cues.ts';
import {
  addGap,
  bridgeLeap,
  gapLeft,
  holdWhatIsLeft,
  leaps,
  measureChange,
  measureDrift,
  measureGap,
  showWanted,
} from './inertia.ts';
import { advanceState } from './phase.ts';
import { poseState } from './pose-state.ts';
import { isFading, takeTransition } from './transitions.ts';
import { shareBlends, weighState } from './weigh-tree.ts';

/** Parameters → states → a pose for each layer, and the puppet's travel and footing. */
export function control(world: World): void {
  const { Control } = world.components;
  for (let i = 0; i < world.puppets.length; i++) {
    const puppet = world.puppets[i];
    const machine = Control.machine[puppet];
    Control.seen[puppet] = true;
    if (machine && !Control.stopped[puppet]) stepMachine(world, puppet, machine);
  }
}

function stepMachine(world: World, puppet: number, machine: Machine): void {
  const { dials, layers, aloft } = machine;
  const { Rig, Steering } = world.components;
  const follow = Number.isNaN(machine.seconds) ? settleDial : easeDial;
  machine.seconds = world.clock.seconds;
  for (let i = 0; i < dials.length; i++) if (dials[i].kind === 'number') follow(dials[i]);
  let travel = 0;
  aloft.value = 0;
  for (let i = 0; i < layers.length; i++) {
    const layer = layers[i];
    stepLayer(world, puppet, layer, machine, follow);
    if (layer.state.airborne) aloft.value = 1;
    const root = layer.layout.shiftAt[0];
    if (root >= 0)
      travel += layer.poses.shown[root + 3] * (layer.progress.travel - (layer.source.additive ? 0 : travel));
  }
  for (let i = 0; i < dials.length; i++)
    if (dials[i].kind === 'trigger') dials[i].value = Math.max(0, dials[i].value - TICK_SECONDS);
  follow(aloft);
  Steering.travel[puppet] = travel * Rig.liveliness[puppet];
  Steering.footing[puppet] = clamp(1 - aloft.eased, 0, 1);
}

function stepLayer(
  world: World,
  puppet: number,
  layer: MachineLayer,
  machine: Machine,
  follow: (dial: Dial) => void,
): void {
  const { scratch } = world;
  const { progress } = layer;
  takeTransition(layer);
  const { due, rounds, travel } = progress;
  const isIdle = !layer.state.tree && !due && !isFading(layer);
  shareBlends(layer.state, due ? settleDial : follow);
  weighState(layer.state);
  if (due) {
    poseState(world, layer);
    measureGap(layer, scratch);
  }
  advanceState(layer, machine);
  if (layer.state.cues.length > 0) fireCues(world, puppet, layer, rounds);
  if (isIdle && world.components.PerformanceTrack.weight[layer.track] === 0) return;
  const isTorn = poseState(world, layer);
  holdWhatIsLeft(layer);
  if (due) {
    measureDrift(layer, scratch);
    progress.travelGap = travel - progress.travel;
    progress.due = false;
  }
  progress.faded += TICK_SECONDS;
  progress.travel += gapLeft(layer) * progress.travelGap;
  addGap(layer, scratch);
  if (isTorn && !due && leaps(layer)) {
    poseState(world, layer);
    bridgeLeap(layer, scratch);
  }
  showWanted(layer);
  writeTrack(world, layer);
}

/** The greatest presence becomes the track's weight, since scales and morphs have no presence of their own. */
function writeTrack({ components: { PerformanceTrack } }: World, { track, layout, poses }: MachineLayer): void {
  const pose = PerformanceTrack.pose[track];
  if (!pose) return;
  pose.set(poses.shown);
  const turns = layout.turned.length * TURN_STRIDE;
  const shifts = turns + layout.shifted.length * SHIFT_STRIDE;
  let most = 0;
  for (let at = 4; at < turns && most < 1; at += TURN_STRIDE) most = Math.max(most, pose[at]);
  for (let at = turns + 3; at < shifts && most < 1; at += SHIFT_STRIDE) most = Math.max(most, pose[at]);
  PerformanceTrack.weight[track] = most;
  if (most === 0 || most === 1) return;
  for (let at = 4; at < turns; at += TURN_STRIDE) pose[at] /= most;
  for (let at = turns + 3; at < shifts; at += SHIFT_STRIDE) pose[at] /= most;
}

/** After an edit or a seek, with no time passing. A seek doesn't move a controller, but ends the fade of one that has gone. */
export function holdControl(world: World, puppet: number): void {
  const { Control, PerformanceTrack, Steering } = world.components;
  const machine = Control.machine[puppet];
  if (!machine) return;
  const stopped = Control.stopped[puppet];
  Steering.footing[puppet] = stopped ? 1 : clamp(1 - machine.aloft.eased, 0, 1);
  if (stopped) Steering.travel[puppet] = 0;
  for (const layer of machine.layers) {
    const { progress, poses } = layer;
    if (layer.retired && (stopped || machine.seconds !== world.clock.seconds)) {
      progress.due = false;
      progress.fade = 0;
    }
    if (stopped) {
      PerformanceTrack.weight[layer.track] = 0;
      continue;
    }
    if (!progress.due) {
      measureChange(layer, world.scratch);
      weighState(layer.state);
      poseState(world, layer);
      holdWhatIsLeft(layer);
      addGap(layer, world.scratch);
      poses.shown.set(poses.wanted);
    }
    writeTrack(world, layer);
  }
}
