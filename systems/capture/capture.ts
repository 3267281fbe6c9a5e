import { hasComponent } from 'bitecs';
import type { SourceFrame } from '../../components/values/source.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { fade } from './fade.ts';
import { solvePose } from './pose-solver.ts';
import { recordFrame } from './record.ts';
import { steady } from './steady.ts';

/** For all of a frame's numbers together. Much larger ones would overflow single precision, and turn into NaN. */
const FURTHEST = 1e15;

/** The newest frame of each live source → a filtered pose, and one more frame of its recording. */
export function capture(world: World): void {
  const { Capture, Recording } = world.components;
  for (let i = 0; i < world.liveTracks.length; i++) {
    const track = world.liveTracks[i];
    followSource(world, track, true);
    Capture.followed[track] = 0;
    if (hasComponent(world, track, Recording)) recordFrame(world, track, Capture.solver[track].pose);
  }
}

/** Brings a track's pose up to the coming tick, or else up to the wall clock. Returns whether there was anything to do. */
export function followSource({ components: { Capture }, clock }: World, track: number, toTick: boolean): boolean {
  const solver = Capture.solver[track];
  const { bones } = solver;
  const positions = Capture.positions[track];
  const steadying = Capture.steadying[track];
  const before = Capture.frame[track];
  let frame = Capture.source[track].latest();
  const ticks = Math.max(0, (toTick ? 1 : clock.between) - Capture.followed[track]);
  // A source may write each frame into the same object, which is read again in every tick.
  if (ticks === 0 && frame === before && (steadying || !toTick)) return false;
  Capture.followed[track] += ticks;
  // The performer lives in real time, whatever the stage's pace.
  solver.seconds = (ticks * TICK_SECONDS) / clock.pace;

  // One NaN would stay in the filter for good, so a broken frame is dropped.
  if (frame && !isWhole(frame, bones.length)) frame = before && isWhole(before, bones.length) ? before : null;
  Capture.frame[track] = frame;
  if (steadying) steady(steadying, frame, before, solver, positions);
  else if (frame)
    for (let index = 0; index < bones.length; index++)
      for (let axis = 0; axis < 3; axis++) positions[3 * index + axis] = frame.positions[index][axis];
  if (frame || steadying) solvePose(solver, positions);

  const { presence } = solver.pose;
  // A clean source does its own fading, for as long as it is there.
  const given = steadying ? undefined : frame;
  if (!given) fade(solver, steadying?.wanted);
  for (let index = 0; index < bones.length; index++) {
    const { joint, driver } = bones[index];
    if (given?.presence && index < given.presence.length)
      presence[joint] = Math.max(0, Math.min(1, given.presence[index]));
    else if (given) presence[joint] = 1;
    if (solver.skeleton[driver].pivot) presence[driver] = presence[joint];
  }
  return true;
}

function isWhole({ positions, presence }: SourceFrame, count: number): boolean {
  let total = 0;
  for (let joint = 0; joint < count; joint++) {
    const position = positions?.[joint];
    if (!position) return false;
    total += Math.abs(position[0]) + Math.abs(position[1]) + Math.abs(position[2]);
    if (presence && joint < presence.length) total += Math.abs(presence[joint]);
  }
  return total < FURTHEST;
}
