// What an event sounds like. The player and the video's mixer both ask here, so they agree.
import { FRAME_ASPECT, FRAME_HEIGHT, SHOT } from '../../components/values/shot.ts';
import type { StageEvent } from '../../components/values/sound.ts';
import type { World } from '../../components/world.ts';
import { clamp, mix } from '../../systems/kinematics/scalar.ts';

/** The stretch of the stage that lies between the two speakers. */
export interface Earshot {
  readonly left: number;
  readonly right: number;
}

/** What the scene's camera shows now, if there is one. */
export function cameraEarshot(world: World): Earshot | undefined {
  const { shot, scene } = world;
  if (!shot.hasCamera) return undefined;
  const half = (FRAME_HEIGHT * (scene.aspect ?? FRAME_ASPECT)) / shot.now[SHOT.zoom] / 2;
  return { left: shot.now[SHOT.x] - half, right: shot.now[SHOT.x] + half };
}

export interface Note {
  readonly name: string;
  readonly volume: number;
  /** From -1, the left speaker, to 1. */
  readonly pan: number;
  readonly rate: number;
}

/** A sound that is all in one ear is unpleasant in headphones. */
const WIDEST_PAN = 0.8;
/** The weakest step must still be heard. */
const SOFTEST = 0.35;
/** One puppet's events that come closer together than this make one sound, or an octopus would land eight times as loud. */
const APART_SECONDS = { step: 0.06, whoosh: 0.2 };
/** Each foot has a pitch of its own, within this share, or a walk is a metronome. */
const DETUNE = 0.12;

/** From -1 to 1, and far apart for names that differ in one letter. */
const scatter = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1), 0) / 2 ** 31;

/** Give it the events in order, and make a new one after a seek. It returns nothing for one that an earlier note stands for. */
export function createNotes(): (event: StageEvent, earshot: Earshot) => Note | undefined {
  const last = { step: new Map<number, number>(), whoosh: new Map<number, number>() };
  return (event, { left, right }) => {
    const across = event.position ? (2 * event.position[0] - left - right) / (right - left) : 0;
    const pan = WIDEST_PAN * clamp(across || 0, -1, 1);
    if (event.kind === 'cue') return { name: event.name, volume: event.strength, pan, rate: 1 };
    const { kind, puppet, joint, time, strength } = event;
    const since = time - (last[kind].get(puppet) ?? -Infinity);
    if (since < APART_SECONDS[kind]) return undefined;
    last[kind].set(puppet, time);
    return { name: kind, volume: mix(SOFTEST, 1, strength), pan, rate: 1 + DETUNE * scatter(`${puppet}${joint}`) };
  };
}
