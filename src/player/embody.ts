// Puts a body into a player's own world.

import type { Clip } from '../../components/values/clip.ts';
import type { Controller } from '../../components/values/controller.ts';
import type { PuppetState } from '../../components/values/puppet-state.ts';
import { EMPTY_SCENE } from '../../components/values/scene.ts';
import { checkClip, checkModel } from '../check-values.ts';
import { badArgument } from '../errors.ts';
import { isStarterName, STARTER_NAMES } from '../motion/starters/starter-for.ts';
import { checkController } from '../stage/control/check-controller.ts';
import { controlsOf } from '../stage/control/controls.ts';
import { applyState, type Core } from '../stage/core.ts';
import { editingOf, isPuppet } from '../stage/puppet.ts';
import { isSavedPuppet, type SavedPuppet, savedPuppet } from '../stage/saved-puppet.ts';
import { createRetargetCache } from '../stage/spawn-tracks.ts';
import { playingTracks } from '../stage/track-time.ts';
import type { PlayerBody } from './player-api.ts';

/**
 * Every body of a player has this id, so its controller goes on. Riders keep their order before and behind it. From
 * 2 ** 30 on, Chromium would put it on the heap whenever it is read.
 */
export const MAIN = 2 ** 29;

export function savedBody(body: PlayerBody): SavedPuppet {
  if (isSavedPuppet(body)) return body;
  if (isPuppet(body)) {
    const { core, id, state } = editingOf(body);
    const all = new Map([...core.present].map(([other, present]) => [other, present.state]));
    return savedPuppet([id, state()], all, core.world.scene.cues, core.retargeted);
  }
  if (!Array.isArray(body?.skeleton)) throw badArgument('body', 'must be a model, a puppet, or what openPuppet gives');
  checkModel(body);
  return savedPuppet([0, { model: body, offsets: new Map(), tracks: [] }], new Map(), [], createRetargetCache());
}

export const mainStateOf = ({ states, id }: SavedPuppet): PuppetState => states.get(id) as PuppetState;

/** A controller with one state, which loops. */
export function loopOf(motion: string | Clip): Controller {
  if (typeof motion !== 'string') checkClip(motion, 'motion');
  else if (!isStarterName(motion))
    throw badArgument('motion', `must be a clip or one of ${STARTER_NAMES.join(', ')}, but is "${motion}"`);
  const [name, clips] =
    typeof motion === 'string' ? [motion, {}] : [motion.name || 'clip', { [motion.name || 'clip']: motion }];
  return checkController({
    clips,
    layers: [{ name: 'body', states: [{ name, motion: { kind: 'clip', clip: name } }] }],
  });
}

export function embody(core: Core, body: SavedPuppet, wanted: Controller | undefined): void {
  const own = mainStateOf(body);
  const controller = wanted ?? own.controller ?? (playingTracks(own.tracks).length > 0 ? undefined : loopOf('idle'));
  const idOf = (id: number) => id - body.id + MAIN;
  const inside: Core = { ...core, retargeted: body.retargeted };
  for (const id of [...core.present.keys()]) if (id !== MAIN) applyState(inside, id, undefined);
  for (const [id, state] of body.states) {
    const attachment = state.attachment && { ...state.attachment, carrier: idOf(state.attachment.carrier) };
    const motionEvents = { steps: true, whooshes: true };
    const main = { ...state, controller, tracks: controller ? [] : state.tracks, motionEvents };
    applyState(inside, idOf(id), id === body.id ? main : { ...state, attachment });
  }
  // A first jump must not wait for its clip.
  if (controller) controlsOf(inside, MAIN).prepare();
  core.world.scene = { ...EMPTY_SCENE, cues: controller ? [] : body.cues };
}
