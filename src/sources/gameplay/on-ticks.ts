import type { JointChannels } from '../../../components/values/clip.ts';
import { TICKS_PER_SECOND } from '../../../components/world.ts';
import { clamp, range } from '../../../systems/kinematics/scalar.ts';
import type { RecordedBody } from './recording.ts';

/**
 * A body with a frame for each of a stage's ticks in which it shows, and no other. Each player ticks in a phase of its
 * own, and between two frames a stage would show half a flip.
 */
export function onTicks(body: RecordedBody): RecordedBody {
  const { clip } = body;
  const [first, last, start] = [body.from, body.to, body.start].map((time) => Math.round(time * TICKS_PER_SECOND));
  const frames = range(last - first + 1).map((tick) => clamp(first + tick - start, 0, clip.frameCount - 1));
  function pick(values: Float32Array): Float32Array {
    const width = values.length / clip.frameCount;
    const picked = new Float32Array(width * frames.length);
    for (const [i, frame] of frames.entries())
      picked.set(values.subarray(width * frame, width * (frame + 1)), width * i);
    return picked;
  }
  const channels = clip.channels.map(
    ({ rotation, translation, scale }): JointChannels => ({
      rotation: rotation && pick(rotation),
      translation: translation && pick(translation),
      scale: scale && pick(scale),
    }),
  );
  const morphs = clip.morphs?.map(({ name, weights }) => ({ name, weights: pick(weights) }));
  return {
    ...body,
    clip: { ...clip, frameCount: frames.length, channels, morphs },
    start: body.start + (first - start) / TICKS_PER_SECOND,
    look: pick(body.look),
    footing: pick(body.footing),
  };
}
