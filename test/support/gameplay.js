// A short run over hills, with jumps, a somersault and sudden turns, as each kind of host would play it.

import { createRecorder, platformerController } from '../../src/index.ts';
import { ghostOn } from '../../src/player/ghost.ts';
import { figureOf } from '../../src/player/player.ts';
import { bareDisplay, barePlayer } from './players.js';

export const FAR = 50_000;
export const HEIGHT = 120;
const [SPEED, GRAVITY, LEAP] = [260, 2000, 700];
const AIRTIME = (2 * LEAP) / GRAVITY;

export const hillAt = (x) => 400 + 30 * Math.sin((x - FAR) / 90);

/** It turns back at 1.11 s and again at 2.21 s, and jumps at 0.31 s and, head over heels, at 2.41 s. */
function scriptAt(time) {
  const back = Math.min(Math.max(time - 1.11, 0), 1.1);
  const x = FAR + SPEED * (time - 2 * back);
  const aloft = [time - 0.31, time - 2.41].find((since) => since > 0 && since < AIRTIME) ?? 0;
  return {
    x,
    y: hillAt(x) - aloft * (LEAP - (GRAVITY * aloft) / 2),
    rise: aloft && (LEAP - GRAVITY * aloft) / HEIGHT,
    grounded: aloft === 0,
    facing: time > 1.11 && time < 2.21 ? 'left' : 'right',
    rotation: time > 2.41 ? (2 * Math.PI * aloft) / AIRTIME : 0,
  };
}

function steer(player, { rise, grounded, facing, rotation }) {
  player.controls.set('speed', SPEED / HEIGHT);
  player.controls.set('rise', rise);
  player.controls.set('grounded', grounded);
  player.facing = facing;
  player.view.rotation = rotation;
}

function place(player, time) {
  const now = scriptAt(time);
  steer(player, now);
  player.view.position.set(now.x, now.y);
}

export const HOSTS = {
  'moves in a system': {
    system(player) {
      const now = scriptAt(player.time);
      steer(player, now);
      player.moveTo(now.x, now.y);
    },
  },
  'uses root motion': {
    system(player) {
      steer(player, scriptAt(player.time));
      player.rootMotion = true;
    },
  },
  'places the view before advance': { before: place },
  'places the view after advance': { after: place },
};

export const jointNames = (player) =>
  figureOf(player)
    .anatomy()
    .bones.map(({ name }) => name);

export function createRunner(body = 'biped') {
  const player = barePlayer(body, { height: HEIGHT, controller: platformerController() });
  player.ground = hillAt;
  player.view.position.set(FAR, hillAt(FAR));
  return player;
}

/** `frames` are the joints as they were drawn. `during` may do anything before a frame is drawn. */
export function playRun({ host = 'moves in a system', hertz = 60, seconds = 3.5, body, options, during } = {}) {
  const { system, before, after } = HOSTS[host];
  const player = createRunner(body);
  const recorder = createRecorder([player], typeof options === 'function' ? options(player) : options);
  if (system) player.addSystem(() => system(player));
  const frames = [];
  for (let frame = 1; frame <= Math.round(seconds * hertz); frame++) {
    const time = frame / hertz;
    before?.(player, time);
    player.advance(1 / hertz);
    after?.(player, time);
    during?.({ player, recorder, frame, time });
    player.view.draw();
    frames.push({ time, joints: jointNames(player).map((name) => ({ name, ...player.joint(name) })) });
  }
  return { player, recorder, frames, recording: recorder.recording() };
}

export const bareGhost = (recording, options) => ghostOn(bareDisplay, recording, options);

export function strayOf(ghost, joints) {
  return Math.max(...joints.map(({ name, x, y }) => Math.hypot(ghost.joint(name).x - x, ghost.joint(name).y - y)));
}

/** The furthest that a ghost at this rate strays, over those of its frames that fall on one of `frames`. */
export function worstStray(recording, frames, hertz) {
  const ghost = bareGhost(recording);
  const byTime = new Map(frames.map(({ time, joints }) => [time.toFixed(6), joints]));
  const strays = [];
  while (!ghost.finished) {
    ghost.advance(1 / hertz);
    const joints = byTime.get(ghost.time.toFixed(6));
    if (joints) strays.push(strayOf(ghost, joints));
  }
  if (strays.length === 0) throw new Error('No frames were compared');
  return Math.max(...strays);
}
