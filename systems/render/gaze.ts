// What a puppet's eyes are doing. It is a function of the stage's time, so seeking equals playing.
import type { World } from '../../components/world.ts';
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

export const [GAZE_X, GAZE_LID] = [0, 2];
const [GAZE_Y, GAZE_PUPIL] = [1, 3];

/** It is an object, since a fraction that is passed to a function is put on the heap. */
interface Time {
  readonly seconds: number;
}

/** From 0 to 1, and always the same for the same whole numbers. */
function dice(puppet: number, count: number, question: number): number {
  let hash = Math.imul(puppet, 0x9e3779b1) ^ Math.imul(count, 0x85ebca6b) ^ Math.imul(question + 1, 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Writes where the pupils are (within about ±1), how shut the lids are (0 to 1), and the pupils' scale. */
export function gazeAt(out: Float32Array, puppet: number, time: Time): void {
  aimAt(out, puppet, time);
  blinkAt(out, puppet, time);
}

const beatLength = (puppet: number): number => mix(BEAT.quickest, BEAT.slowest, dice(puppet, 0, 2));

/** The eyes swing from where the last beat left them to what this one aims at. */
function aimAt(out: Float32Array, puppet: number, { seconds }: Time): void {
  const length = beatLength(puppet);
  const beats = seconds / length + dice(puppet, 0, 3);
  const now = Math.floor(beats);
  const since = (beats - now) * length;
  const behind = Math.exp(-DART.decay * since) * Math.cos(DART.swing * since);
  out[GAZE_X] = out[GAZE_Y] = out[GAZE_LID] = out[GAZE_PUPIL] = 0;
  for (let beat = now - 1, turn = 0; turn < 2; beat++, turn++) {
    const weight = turn ? 1 - behind : behind;
    const mood = dice(puppet, beat, 0);
    const startled = mood >= MOODS.ahead && mood < MOODS.startled;
    const unimpressed = mood >= MOODS.startled && mood < MOODS.unimpressed;
    const rolling = mood >= MOODS.unimpressed && mood < MOODS.rolling;
    let heading = 2 * Math.PI * dice(puppet, beat, 1);
    if (unimpressed) heading = Math.PI * (heading < Math.PI ? 0.15 : 0.85);
    heading += (rolling ? 2 * Math.PI : 0) * smoothstep(0.1, 0.9, beats - beat);
    const reach = mood < MOODS.startled ? 0.1 : 0.9;
    out[GAZE_X] += weight * reach * Math.cos(heading);
    out[GAZE_Y] += weight * reach * Math.sin(heading);
    out[GAZE_LID] += weight * (unimpressed ? UNIMPRESSED_LID : 0);
    out[GAZE_PUPIL] += weight * (startled ? STARTLED_PUPIL : 1);
  }
}

function blinkAt(out: Float32Array, puppet: number, { seconds }: Time): void {
  const length = beatLength(puppet);
  const beats = seconds / length + dice(puppet, 0, 3);
  const span = Math.floor(beats / BLINK.beats);
  let since = (beats - (span + 0.5 * dice(puppet, span, 4)) * BLINK.beats) * length;
  let shut = 0;
  for (let blinks = dice(puppet, span, 5) < BLINK.pairs ? 2 : 1; blinks > 0; blinks--) {
    shut += smoothstep(0, BLINK.closing, since);
    since -= BLINK.closing + BLINK.shut;
    shut -= smoothstep(0, BLINK.opening, since);
    since -= BLINK.opening;
  }
  out[GAZE_LID] = mix(Math.max(0, out[GAZE_LID]), 1, shut);
}

/** Turns the pupils toward what a game has told the puppet to look at. The lids go on blinking. */
export function steerGaze(out: Float32Array, { components: { Steering } }: World, puppet: number): void {
  out[GAZE_LID] = Math.max(out[GAZE_LID], Steering.lids[puppet]);
  const hold = Steering.gaze[3 * puppet + 2];
  out[GAZE_X] = mix(out[GAZE_X], Steering.gaze[3 * puppet], hold);
  out[GAZE_Y] = mix(out[GAZE_Y], Steering.gaze[3 * puppet + 1], hold);
}
