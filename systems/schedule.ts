// The whole runtime, in order. Systems read and write components, and nothing else.

import type { SystemSlot, World } from '../components/world.ts';
import { constrainPuppet, constraints } from './constraints/constraints.ts';
import { runUp } from './constraints/run-up.ts';
import { control, holdControl } from './control/control.ts';
import { cueEvents, motionEvents, tellEvents } from './events/events.ts';
import { blendPuppet, layerBlend } from './layer-blend/layer-blend.ts';
import { retarget, retargetClips } from './retarget/retarget.ts';
import { shoot } from './scene/shot.ts';
import { forgetLastTick, skinning, skinPuppet } from './skinning/skinning.ts';

/** One step of the fixed timestep. */
export function tick(world: World): void {
  runHost(world, 'start'); // a game's own systems, such as its physics
  world.live?.capture(world); // newest frame of each source → filtered pose; recording
  world.live?.mapping(world); // which chains of the puppet each live source drives
  control(world); // parameters → states → a pose for each layer of a controller
  retarget(world); // turning-angle transfer of every track
  layerBlend(world); // tracks and modeling offsets → one local pose
  runHost(world, 'posed');
  constraints(world); // joint limits, attachments, springs, squash, pins
  skinning(world); // local pose → world pose → matrix palette
  shoot(world); // the camera and the light
  motionEvents(world); // steps and whooshes
  runHost(world, 'end'); // and its recorder
}

function runHost(world: World, slot: SystemSlot): void {
  const systems = world.hostSystems[slot];
  for (let i = 0; i < systems.length; i++) systems[i](world);
}

/** Once a frame in which time has passed, after its ticks. */
export function sound(world: World): void {
  cueEvents(world); // the cues that the frame has reached
  for (let i = 0; i < world.players.length; i++) world.players[i](world); // the slot that `animesh/sound` fills
  tellEvents(world); // all events, in order, to the stage's listeners
}

/** Once a frame, after its ticks. Each view has put a renderer here, which draws between the last two ticks. */
export function render(world: World): void {
  for (const renderer of world.renderers) renderer(world);
}

/** Poses a puppet and its riders after a seek or an edit. No time passes, so live sources hold their pose. */
export function repose(world: World, puppet: number): void {
  holdControl(world, puppet);
  runUp(world, puppet);
  retargetClips(world, puppet);
  blendPuppet(world, puppet);
  constrainPuppet(world, puppet);
  skinPuppet(world, puppet);
  forgetLastTick(world, puppet);
  for (const rider of world.components.Attachment.riders[puppet]) repose(world, rider);
}
