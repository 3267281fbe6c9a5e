import type { RetargetedClip } from '../../components/values/packed.ts';
import { SHIFT_STRIDE, TURN_STRIDE } from '../../components/values/packed.ts';
import { TICK_SECONDS, type World } from '../../components/world.ts';
import { rotateInto, scaleFloats } from '../kinematics/packed.ts';
import { clamp, smoothstep } from '../kinematics/scalar.ts';
import { blendPuppet } from '../layer-blend/layer-blend.ts';
import { weighTrack } from '../layer-blend/weigh.ts';
import { retargetKeys } from './retarget-keys.ts';
import { retargetMix } from './retarget-mix.ts';
import { addRounds, closeSeam, retargetThrough, sampleFrames } from './retargeted-clip.ts';
import { transferPose } from './transfer.ts';

/** In frames. It is not 0, so that it can be divided by. */
const NO_SEAM = 1e-9;

/** Every track's source → the pose that it asks of its puppet. */
export function retarget(world: World): void {
  const { liveTracks, puppets } = world;
  for (let i = 0; i < liveTracks.length; i++) retargetLive(world, liveTracks[i], TICK_SECONDS);
  for (let i = 0; i < puppets.length; i++) retargetClips(world, puppets[i]);
}

export function retargetLive(world: World, track: number, seconds: number): void {
  const { Capture, LiveMapping, PerformanceTrack } = world.components;
  const transfer = LiveMapping.transfer[track];
  const pose = PerformanceTrack.pose[track];
  if (!transfer || !pose) return;
  transferPose(transfer, Capture.solver[track].pose, seconds, pose, 0);
  intoPuppetAxes(world, track);
}

/** What clips and keys play is a function of the stage's time alone. A track with no share in this tick is left out. */
export function retargetClips(world: World, puppet: number): void {
  const { Rig, Layer, Playback, PerformanceTrack, Mix, Keys } = world.components;
  for (let track = Rig.lowestTrack[puppet]; track; track = Layer.above[track]) {
    weighTrack(world, puppet, track);
    const pose = PerformanceTrack.pose[track];
    // Not `!pose`, which V8 answers by fetching the array, and in a crowd that is a cache miss.
    if (PerformanceTrack.share[track] === 0 || pose === undefined) continue;
    const clip = Playback.clip[track];
    const keys = clip ? undefined : Keys.transfer[track];
    const mix = clip ? undefined : Mix.transfer[track];
    if (clip) playClip(world, track, clip);
    else if (keys) retargetKeys(world, track, keys, pose);
    else if (mix) {
      retargetClips(world, Mix.understudy[track]);
      blendPuppet(world, Mix.understudy[track]);
      retargetMix(world, track, mix, pose);
    } else continue;
    intoPuppetAxes(world, track);
  }
}

function playClip({ components, clock, scratch, simd }: World, track: number, retargeted: RetargetedClip): void {
  const { Playback, PerformanceTrack } = components;
  const { fps, frameCount } = retargeted.clip;
  const { spans } = retargeted.transfer;
  const last = frameCount - 1;
  const played = (clock.seconds - Playback.start[track]) * Playback.speed[track] * fps;
  const loops = Playback.loop[track] === 1 && last > 0;
  const seam = clamp(Playback.seam[track] * fps, NO_SEAM, last / 4);
  for (let i = 0; i < spans.length; i++) {
    const span = spans[i];
    const lagged = played - span.phase * last;
    const frame = clamp(loops ? lagged - last * Math.floor(lagged / last) : lagged, 0, last);
    const before = frame | 0;
    retargetThrough(retargeted, Math.min(before + 1, last));
    scratch[0] = frame - before;
    const isSampled = simd?.sampleFrames(track, retargeted, span, before);
    // Only now, since that may have moved it.
    const pose = PerformanceTrack.pose[track];
    if (pose === undefined) return;
    if (!isSampled) sampleFrames(retargeted, span, before, scratch, pose);
    if (!loops) continue;
    scratch[0] = smoothstep(last - seam, last, frame);
    if (scratch[0] > 0) closeSeam(retargeted, span, scratch, pose);
    if (retargeted.advances) addRounds(retargeted, span, Math.floor(lagged / last), scratch, pose);
  }
}

/** It comes after the cache, so that placing or scaling a puppet retargets nothing anew. */
function intoPuppetAxes({ components }: World, track: number): void {
  const { axes, reach, layout } = components.PerformanceTrack;
  const pose = components.PerformanceTrack.pose[track];
  if ((axes[4 * track + 3] === 1 && reach[track] === 1) || !pose) return;
  const turns = (layout[track]?.turned.length ?? 0) * TURN_STRIDE;
  if (axes[4 * track + 3] !== 1)
    for (let at = 0; at < turns; at += TURN_STRIDE) rotateInto(pose, at, axes, 4 * track, pose, at);
  const shifts = (layout[track]?.shifted.length ?? 0) * SHIFT_STRIDE;
  if (reach[track] !== 1)
    for (let at = turns; at < turns + shifts; at += SHIFT_STRIDE) scaleFloats(pose, at, 3, reach[track]);
}
