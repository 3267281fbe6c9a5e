// Each effect on the body, as an operation on the motion that the puppet shows.

import type { Clip } from '../../../components/values/clip.ts';
import type { BodyEffect, EffectTarget } from '../../../components/values/effect.ts';
import type { TrackState } from '../../../components/values/puppet-state.ts';
import { boneNamed, bonesOf } from '../../../systems/kinematics/bones.ts';
import { chainAround } from '../../../systems/mapping/puppet-chains.ts';
import { AniMeshError } from '../../errors.ts';
import { type Constraint, type ConstraintMiss, constrain } from '../../motion/constrain.ts';
import { type Contact, findContacts } from '../../motion/contacts/find-contacts.ts';
import { secondsOfClip } from '../../motion/kit/frames.ts';
import { motionWarp } from '../../motion/motion-warp.ts';
import { plantFeet } from '../../motion/plant-feet.ts';
import { posesToMeet } from './posed-bones.ts';
import { sourceContacts } from './source-contacts.ts';

export interface EffectResult {
  /** For an effect on the body, these are on the puppet's own skeleton. */
  readonly before: Clip;
  readonly after: Clip;
  /** The targets that are out of reach. */
  readonly misses: readonly ConstraintMiss[];
  /** Why it does nothing, or not all that it should. */
  readonly problem?: string;
}

interface Body {
  readonly track: TrackState;
  /** Whether the track moves the root, which is then the effect's to shift too. */
  readonly moves: boolean;
}

const NO_STEPS = 'No foot stays on the ground in this motion. A foot is the end of a limb with the role Leg.';
const NO_SOURCE_STEPS = 'No leg here follows a foot that the source puts on the ground.';
const TOO_LATE = 'A moment lies past the end of the motion, and is left out.';

/** Of the smoothness: how far from its target a displacement is still felt. */
const FELT = 3;

/** A hand that reaches must not pull a foot off the ground. */
function feetKept(clip: Clip, targets: readonly EffectTarget[], smoothness: number): Constraint[] {
  const isFelt = (contact: Contact, { from, to }: EffectTarget) =>
    clip.cyclic || (contact.from < to + FELT * smoothness && contact.to > from - FELT * smoothness);
  return findContacts(clip).flatMap((contact) => {
    const near = targets.filter((target) => isFelt(contact, target));
    const leg = legAbove(clip, contact.joint);
    return near.length > 0 && !near.some(({ joint }) => leg.includes(joint)) ? { ...contact, position: 'kept' } : [];
  });
}

function legAbove({ skeleton }: Clip, foot: string): string[] {
  const bones = bonesOf(skeleton);
  return chainAround(bones, boneNamed(bones, foot))
    .slice(1)
    .map((bone) => bones[bone].name);
}

function applied(effect: BodyEffect, clip: Clip, { track, moves }: Body): Partial<EffectResult> {
  const isWithin = (time: number) => time > -0.5 / clip.fps && time < secondsOfClip(clip) + 0.5 / clip.fps;
  if (effect.kind === 'motionWarp') {
    const poses = effect.poses.filter(({ time }) => isWithin(time));
    const after = poses.length > 0 ? motionWarp(clip, posesToMeet(clip, poses), { spread: effect.amount }) : clip;
    return { after, ...(poses.length < effect.poses.length && { problem: TOO_LATE }) };
  }
  if (effect.kind === 'constrain') {
    const within = (time: number) => Math.max(0, Math.min(time, secondsOfClip(clip)));
    const targets = effect.targets
      .filter(({ from }) => isWithin(from))
      .map((target) => ({ ...target, from: within(target.from), to: within(target.to) }));
    const options = { smoothness: effect.amount, ...(!moves && { moveRoot: 0 }) };
    const solved = constrain(clip, [...targets, ...feetKept(clip, targets, effect.amount)], options);
    const [after, misses] = [solved.clip, solved.misses.filter(({ constraint }) => constraint < targets.length)];
    return { after, misses, ...(targets.length < effect.targets.length && { problem: TOO_LATE }) };
  }
  const contacts = effect.kind === 'keepContacts' ? sourceContacts(track, clip.skeleton) : findContacts(clip);
  if (contacts.length === 0) return { problem: effect.kind === 'keepContacts' ? NO_SOURCE_STEPS : NO_STEPS };
  return { after: plantFeet(clip, { strength: effect.amount, contacts, fitTravel: moves }) };
}

/** It runs while the puppet is being reshaped, so what it can't do is reported, and never thrown. */
export function applyOnBody(effect: BodyEffect, clip: Clip, body: Body): EffectResult {
  const unchanged = { before: clip, after: clip, misses: [] };
  try {
    return effect.off ? unchanged : { ...unchanged, ...applied(effect, clip, body) };
  } catch (error) {
    if (error instanceof AniMeshError) return { ...unchanged, problem: error.message };
    throw error;
  }
}
