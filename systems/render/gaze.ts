// What a puppet's eyes are doing. It is a function of the stage's time, so seeking equals playing.
import { mix, smoothstep } from '../kinematics/scalar.ts';

/** Eyes do one thing in each beat. Each puppet's beat lies between these, in seconds. */
const BEAT = { quickest: 0.95, slowest: 1.45 };
/** Pupils dart and then wobble, as googly eyes do: radians and decay a second. */
const DART = { swing: 24, decay: 11 };
/** A blink starts somewhere in the first half of each span of so many beats. Some come in pairs. */
const BLINK = { beats: 2.7, closing: 0.06, shut: 0.07, opening: 0.11, pairs: 0.3 };
/** A beat's dice picks the first mood that it is below, and otherwise a plain glance. */
const MOODS = { ahead: 0.22, startled: 0.32, unimpressed: 0.43, rolling: 0.52 };
const STARTLED_PUPIL = 0.5;
const UNIMPRESSED_LID = 0.46;

export const [GAZE_X, GAZE_Y, GAZE_LID, GAZE_PUPIL] = [0, 1, 2, 3];

/** From 0 to 1, and always the same for the same whole numbers. */
function dice(puppet: number, count: number, question: number): number {
  let hash = Math.imul(puppet, 0x9e3779b1) ^ Math.imul(count, 0x85ebca6b) ^ Math.imul(question + 1, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Adds `weight` of what the eyes aim at, `share` of the way through a beat. */
function addAim(out: Float32Array, puppet: number, beat: number, share: number, weight: number): void {
  const mood = dice(puppet, beat, 0);
  const startled = mood >= MOODS.ahead && mood < MOODS.startled;
  const unimpressed = mood >= MOODS.startled && mood < MOODS.unimpressed;
  const rolling = mood >= MOODS.unimpressed && mood < MOODS.rolling;
  let heading = 2 * Math.PI * dice(puppet, beat, 1);
  if (unimpressed) heading = Math.PI * (heading < Math.PI ? 0.15 : 0.85);
  if (rolling) heading += 2 * Math.PI * smoothstep(0.1, 0.9, share);
  const reach = mood < MOODS.startled ? 0.1 : 0.9;
  out[GAZE_X] += weight * reach * Math.cos(heading);
  out[GAZE_Y] += weight * reach * Math.sin(heading);
  out[GAZE_LID] += weight * (unimpressed ? UNIMPRESSED_LID : 0);
  out[GAZE_PUPIL] += weight * (startled ? STARTLED_PUPIL : 1);
}

const blinkAt = (since: number): number =>
  smoothstep(0, BLINK.closing, since) - smoothstep(0, BLINK.opening, since - BLINK.closing - BLINK.shut);

/** Writes where the pupils are (within about ±1), how shut the lids are (0 to 1), and the pupils' scale. */
export function gazeAt(out: Float32Array, puppet: number, seconds: number): void {
  const length = mix(BEAT.quickest, BEAT.slowest, dice(puppet, 0, 2));
  const beats = seconds / length + dice(puppet, 0, 3);
  const beat = Math.floor(beats);
  const since = (beats - beat) * length;
  const behind = Math.exp(-DART.decay * since) * Math.cos(DART.swing * since);
  out.fill(0);
  addAim(out, puppet, beat - 1, 1, behind);
  addAim(out, puppet, beat, beats - beat, 1 - behind);

  const span = Math.floor(beats / BLINK.beats);
  const sinceBlink = (beats - (span + 0.5 * dice(puppet, span, 4)) * BLINK.beats) * length;
  const again = dice(puppet, span, 5) < BLINK.pairs ? sinceBlink - BLINK.closing - BLINK.shut - BLINK.opening : 0;
  out[GAZE_LID] = mix(Math.max(0, out[GAZE_LID]), 1, blinkAt(sinceBlink) + blinkAt(again));
}
