// Morphs that follow a measure of a track's source. A take holds the very poses that were live, so it plays the same.
import type { MorphDriver } from '../../components/values/driver.ts';
import type { SourcePose } from '../../components/values/packed.ts';
import type { Skeleton } from '../../components/values/skeleton.ts';
import type { World } from '../../components/world.ts';
import { MEASURE_PRESENCE, MEASURE_VALUE, readMeasure } from '../kinematics/measure.ts';
import { clamp, smoothstep } from '../kinematics/scalar.ts';
import { readFrame } from '../kinematics/source-pose.ts';

/** In the scratch array, past what a measure uses: the sums of presence, and of weight times presence. */
const [PRESENCE, WEIGHT] = [12, 13];

function addPose(
  scratch: Float32Array,
  driver: MorphDriver,
  skeleton: Skeleton,
  pose: SourcePose,
  share: number,
): void {
  if (!readMeasure(scratch, driver.measure, skeleton, pose)) return;
  const present = share * scratch[MEASURE_PRESENCE];
  scratch[PRESENCE] += present;
  scratch[WEIGHT] += present * clamp((scratch[MEASURE_VALUE] - driver.from) / (driver.to - driver.from), 0, 1);
}

function addFrame(
  { components, scratch }: World,
  track: number,
  driver: MorphDriver,
  frame: number,
  share: number,
): void {
  const retargeted = components.Playback.clip[track];
  if (!retargeted || share === 0) return;
  readFrame(retargeted.clip, frame, retargeted.sourcePose);
  addPose(scratch, driver, retargeted.clip.skeleton, retargeted.sourcePose, share);
}

/** Between two frames, and over a loop's seam on the way back to the first. */
function addClip(world: World, track: number, driver: MorphDriver): void {
  const { Playback } = world.components;
  const clip = Playback.clip[track]?.clip;
  if (!clip) return;
  const last = clip.frameCount - 1;
  const played = (world.clock.seconds - Playback.start[track]) * Playback.speed[track] * clip.fps;
  const loops = Playback.loop[track] === 1 && last > 0;
  const frame = clamp(loops ? played - last * Math.floor(played / last) : played, 0, last);
  const seam = loops ? Math.min(Playback.seam[track] * clip.fps, last / 4) : 0;
  const back = frame > last - seam ? smoothstep(last - seam, last, frame) : 0;
  addFrame(world, track, driver, Math.floor(frame), (1 - back) * (1 - (frame % 1)));
  addFrame(world, track, driver, Math.ceil(frame), (1 - back) * (frame % 1));
  addFrame(world, track, driver, 0, back);
}

function driverFor(
  { components: { Morphing, Capture, Playback } }: World,
  puppet: number,
  track: number,
  slot: number,
) {
  const { name, driver } = Morphing.slots[puppet][slot];
  if (Capture.solver[track]) return driver;
  const drivers = Playback.drivers[track];
  for (let i = 0; drivers && i < drivers.length; i++) if (drivers[i].morph === name) return drivers[i];
  return undefined;
}

/** `outer` is the share of the mixes that the track lies in. */
export function driveMorphs(world: World, puppet: number, track: number, outer = 1): void {
  const { Rig, Mix, Capture, Layer, Morphing, PerformanceTrack } = world.components;
  const { scratch } = world;
  const share = outer * PerformanceTrack.share[track];
  if (share === 0) return;
  if (Mix.transfer[track])
    for (const inner of Rig.tracks[Mix.understudy[track]]) driveMorphs(world, puppet, inner, share);
  const weights = Morphing.weights[puppet];
  for (let slot = 0; slot < weights.length; slot++) {
    const driver = driverFor(world, puppet, track, slot);
    if (!driver) continue;
    scratch[PRESENCE] = scratch[WEIGHT] = 0;
    const live = Capture.solver[track];
    if (live) addPose(scratch, driver, live.skeleton, live.pose, 1);
    else addClip(world, track, driver);
    weights[slot] += share * (scratch[WEIGHT] - (Layer.additive[track] ? 0 : scratch[PRESENCE] * weights[slot]));
    Morphing.touched[puppet] = 1;
  }
}

/** What a host or a slider holds goes over all tracks. */
export function holdShapes({ components: { Morphing, Look } }: World, puppet: number): void {
  Look.paint[puppet] = Morphing.heldPaint[puppet] ?? Look.paint[puppet];
  const held = Morphing.held[puppet];
  if (!held?.size) return;
  const slots = Morphing.slots[puppet];
  const weights = Morphing.weights[puppet];
  for (let slot = 0; slot < slots.length; slot++) weights[slot] = held.get(slots[slot].name) ?? weights[slot];
  Morphing.touched[puppet] = 1;
}
