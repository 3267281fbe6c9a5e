import { TICK_SECONDS, type World } from '../../components/world.ts';
import { clamp, smoothstep } from '../kinematics/scalar.ts';
import { closeSeam, sampleClip } from './retargeted-clip.ts';
import { transferPose } from './transfer.ts';

/** Every track's source → the pose that it asks of its puppet. */
export function retarget(world: World): void {
  const { Capture, LiveMapping, PerformanceTrack } = world.components;
  for (const track of world.liveTracks) {
    const transfer = LiveMapping.transfer[track];
    const pose = PerformanceTrack.pose[track];
    if (transfer && pose) transferPose(transfer, Capture.solver[track].pose, TICK_SECONDS, pose, 0);
  }
  for (const puppet of world.puppets) retargetClips(world, puppet);
}

/** What clips play is a function of the stage's time alone. */
export function retargetClips(world: World, puppet: number): void {
  const { Rig, Playback, PerformanceTrack } = world.components;
  for (const track of Rig.tracks[puppet]) {
    const retargeted = Playback.clip[track];
    const pose = PerformanceTrack.pose[track];
    if (!retargeted || !pose) continue;
    const { fps, frameCount } = retargeted.clip;
    const last = frameCount - 1;
    const played = (world.clock.seconds - Playback.start[track]) * Playback.speed[track] * fps;
    const loops = Playback.loop[track] === 1 && last > 0;
    const frame = clamp(loops ? played - last * Math.floor(played / last) : played, 0, last);
    sampleClip(retargeted, frame, pose);
    const seam = Math.min(Playback.seam[track] * fps, last / 4);
    if (loops && frame > last - seam) closeSeam(retargeted, smoothstep(last - seam, last, frame), pose);
  }
}
