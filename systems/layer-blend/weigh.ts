import type { World } from '../../components/world.ts';
import { sampleCurve } from '../keys/sample-curve.ts';
import { smoothstep } from '../kinematics/scalar.ts';

/** Works out a track's share of this tick. */
export function weighTrack({ components, clock, scratch }: World, puppet: number, track: number): void {
  const { Rig, PerformanceTrack, Layer, Playback } = components;
  const sinceStart = clock.seconds - Layer.from[track];
  const untilEnd = Layer.to[track] - clock.seconds;
  let share = sinceStart < 0 || untilEnd <= 0 ? 0 : PerformanceTrack.weight[track] * Rig.liveliness[puppet];
  if (share !== 0) {
    if (sinceStart < Layer.fadeIn[track]) share *= smoothstep(0, Layer.fadeIn[track], sinceStart);
    if (untilEnd < Layer.fadeOut[track]) share *= smoothstep(0, Layer.fadeOut[track], untilEnd);
    const weights = Layer.weights[track];
    if (weights) {
      sampleCurve(weights, (clock.seconds - Playback.start[track]) * (Playback.speed[track] || 1), scratch, 0);
      share *= scratch[0];
    }
  }
  PerformanceTrack.share[track] = share;
}
