// Follows one player or puppet through its ticks. A pose is drawn a tick after it is made, and is recorded so.
import type { StageEvent } from '../../../components/values/sound.ts';
import { TICK_SECONDS, type World } from '../../../components/world.ts';
import { badArgument } from '../../errors.ts';
import { MAIN } from '../../player/embody.ts';
import { figureOf, isPlayer } from '../../player/player.ts';
import type { Player, PlayerEvent } from '../../player/player-api.ts';
import type { Core } from '../../stage/core.ts';
import { addSystem } from '../../stage/host-systems.ts';
import { editingOf, isPuppet, type Puppet } from '../../stage/puppet.ts';
import { type BodyTape, createBodyTape, recordedBody, writePose } from './body-tape.ts';
import { createFeeler } from './ground.ts';
import { type RecordedSubject, ROOT, ROUNDING } from './recording.ts';
import { createRootTape } from './root-tape.ts';
import { samplesOf } from './tape.ts';

export type Recordable = Player | Puppet;

/** What a recorder shares with its subjects, each of which has a clock of its own. */
export interface Reel {
  /** The time of the subject that is furthest on. */
  now: number;
  readonly keptSeconds: number;
  /** A subject has ended a frame at this time, or has been drawn. */
  reach(time: number, world: World): void;
  hear(event: Omit<PlayerEvent, 'position'> & Partial<PlayerEvent>, source: Recordable | World): void;
}

/** More than the longest step of a player. A subject that is further behind the rest has been paused. */
export const PAUSED_SECONDS = 0.3;

export function checkSubject(argument: string, subject: Recordable): void {
  if (isPlayer(subject)) figureOf(subject);
  else if (isPuppet(subject)) editingOf(subject).state();
  else throw badArgument(argument, 'must be a player or a puppet');
}

export function followSubject(subject: Recordable, reel: Reel) {
  const figure = isPlayer(subject) ? figureOf(subject) : undefined;
  const core: Core = figure?.core ?? editingOf(subject as Puppet).core;
  const id = figure ? MAIN : (subject as Puppet).id;
  const { world } = core;
  const { clock, components } = world;
  const root = figure && createRootTape(figure, reel.now, reel.keptSeconds);
  const feel = figure && createFeeler(figure);
  const shown = new Map<number, BodyTape>();
  let bodies: BodyTape[] = [];
  /** Time is counted in whole ticks, as a stage's own clock may be sought. */
  const origin = reel.now - clock.between * TICK_SECONDS;
  let ticks = 0;
  let now = reel.now;
  let wasDrawn = false;
  let midTick = false;
  const tickTime = () => origin + ticks * TICK_SECONDS;

  const isOurs = (puppet: number): boolean =>
    puppet > 0 && (components.Rig.id[puppet] === id || isOurs(components.Attachment.carrier[puppet]));

  function write(body: BodyTape, puppet: number): void {
    writePose(body, world, puppet, tickTime() + (midTick ? 0 : TICK_SECONDS), body.order === 0 ? feel?.() : undefined);
  }

  /** After an edit or a new body. A frame that has been drawn keeps the body that it showed. */
  function recast(): void {
    const time = Math.max(now + (wasDrawn ? 10 * ROUNDING : 0), tickTime());
    for (const [other, body] of shown) {
      const { entity = 0, state } = core.present.get(other) ?? {};
      if (isOurs(entity) && state?.model === body.model && state.offsets === body.offsets) continue;
      body.to = time;
      shown.delete(other);
    }
    bodies = bodies.filter(({ from, to }) => to > from);
    for (const [other, { entity, state }] of core.present) {
      if (shown.has(other) || !isOurs(entity)) continue;
      const body = createBodyTape(state, other - id, time, reel.keptSeconds);
      shown.set(other, body);
      bodies.push(body);
      write(body, entity);
    }
  }

  function writePoses(): void {
    midTick = false;
    for (let i = 0; i < world.puppets.length; i++) {
      const body = shown.get(components.Rig.id[world.puppets[i]]);
      if (body) write(body, world.puppets[i]);
    }
  }

  function beginTick(): void {
    if (reel.now - tickTime() > PAUSED_SECONDS) {
      while (tickTime() + 2 * TICK_SECONDS < reel.now) {
        ticks++;
        writePoses();
      }
      root?.hold(tickTime());
    }
    ticks++;
    midTick = true;
    root?.beginTick(tickTime());
  }

  function endFrame(): void {
    now = Math.max(now, tickTime() + clock.between * TICK_SECONDS);
    wasDrawn = false;
    root?.endFrame(now);
    reel.reach(now, world);
  }

  function onDraw(): void {
    wasDrawn = true;
    root?.drawn();
    reel.reach(now, world);
  }

  const timed = (time: number) => tickTime() + time - clock.seconds;
  function hearStage(event: StageEvent): void {
    const { kind, strength, position: at } = event;
    const heard = { kind, strength, time: timed(event.time), position: at && { x: at[0], y: at[1] } };
    if (event.kind === 'cue') reel.hear({ ...heard, name: event.name }, world);
    else if (shown.has(event.puppet)) reel.hear({ ...heard, name: event.joint }, subject);
  }

  recast();
  world.hostSystems.start = [beginTick, ...world.hostSystems.start];
  world.renderers.push(endFrame);
  core.listeners.add(recast);
  if (!figure) world.events.listeners.add(hearStage);
  const stops = [
    addSystem(world, writePoses, 'end'),
    figure?.onDraw(onDraw),
    figure && (subject as Player).onEvent((event) => reel.hear({ ...event, time: timed(event.time) }, subject)),
  ];

  /** Its bodies show until this time. */
  function stop(time = now): void {
    if (stops.length === 0) return;
    for (const each of stops.splice(0)) each?.();
    world.hostSystems.start = world.hostSystems.start.filter((system) => system !== beginTick);
    world.renderers.splice(world.renderers.indexOf(endFrame), 1);
    core.listeners.delete(recast);
    world.events.listeners.delete(hearStage);
    for (const body of shown.values()) body.to = time;
  }

  return {
    subject,
    world,
    stop,
    isFollowed: () => stops.length > 0,
    /** Lets go of what ended before this time. Returns whether anything is left. */
    forget(since: number): boolean {
      if (figure?.view.destroyed) stop();
      if (bodies.some(({ to }) => to < since)) bodies = bodies.filter(({ to }) => to >= since);
      return stops.length > 0 || bodies.length > 0;
    },
    recorded: (since: number): RecordedSubject => ({
      bodies: bodies.map((body) => recordedBody(body, since, reel.now)),
      root: root && samplesOf(root.tape, ROOT, since),
    }),
  };
}
