import { hasComponent } from 'bitecs';
import type { SourceFrame } from '../../components/values/source.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { clamp } from '../kinematics/scalar.ts';
import { followFrame, measureSpeeds } from './filter.ts';
import { solvePose } from './pose-solver.ts';
import { recordFrame } from './record.ts';

/** A joint that is lost or found fades over this long, so that its limb neither snaps nor flails. */
const FADE_SECONDS = 0.25;
/** For all of a frame's numbers together. Much larger ones would overflow single precision, and turn into NaN. */
const FURTHEST = 1e15;

/** The newest frame of each live source → a filtered pose, and one more frame of its recording. */
export function capture(world: World): void {
  const { Capture, Recording } = world.components;
  for (const track of world.liveTracks) {
    const source = Capture.source[track];
    const solver = Capture.solver[track];
    const positions = Capture.positions[track];
    const before = Capture.frame[track];
    let frame = source.latest();
    // One NaN would stay in the filter for good, so a broken frame is dropped.
    const count = solver.bones.length;
    if (frame && !isWhole(frame, count)) frame = before && isWhole(before, count) ? before : null;
    Capture.frame[track] = frame;

    if (frame) {
      if (before && before !== frame && isWhole(before, count)) measureSpeeds(Capture.speeds[track], before, frame);
      const unfiltered = !source.noisy || (!before && solver.pose.presence[0] === 0);
      followFrame(positions, Capture.speeds[track], frame, unfiltered ? Infinity : TICK_SECONDS);
      solvePose(solver, positions, TICK_SECONDS);
    }
    const { presence } = solver.pose;
    const most = TICK_SECONDS / FADE_SECONDS;
    for (let index = 0; index < count; index++) {
      const { joint, driver } = solver.bones[index];
      const wanted = frame ? clamp(frame.presence?.[index] ?? 1, 0, 1) : 0;
      presence[joint] +=
        frame && !source.noisy ? wanted - presence[joint] : clamp(wanted - presence[joint], -most, most);
      if (solver.skeleton[driver].pivot) presence[driver] = presence[joint];
    }
    if (hasComponent(world, track, Recording)) recordFrame(world, track, solver.pose);
  }
}

function isWhole({ positions, presence }: SourceFrame, count: number): boolean {
  let total = 0;
  for (let joint = 0; joint < count; joint++) {
    const position = positions?.[joint];
    if (!position) return false;
    total += Math.abs(position[0]) + Math.abs(position[1]) + Math.abs(position[2]) + Math.abs(presence?.[joint] ?? 1);
  }
  return total < FURTHEST;
}
