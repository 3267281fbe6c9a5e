import type { Controller } from '../../components/values/controller.ts';
import type { StageEvent } from '../../components/values/sound.ts';
import { clamp } from '../../systems/kinematics/scalar.ts';
import { checkFlag, checkOptions } from '../check-values.ts';
import { checkNumber } from '../checks.ts';
import { AniMeshError, badArgument } from '../errors.ts';
import { checkController } from '../stage/control/check-controller.ts';
import { controlsOf } from '../stage/control/controls.ts';
import { addHostSystem } from '../stage/host-systems.ts';
import { findBone } from './anatomy.ts';
import type { Display, HostNode } from './display.ts';
import { boneAtPoint, drawnCapsules, drawnHeading, drawnPlace } from './drawn-pose.ts';
import { loopOf, MAIN, savedBody } from './embody.ts';
import { createFigure, type Figure, type Settings } from './figure.ts';
import { xThrough, yThrough } from './placement.ts';
import type { Player, PlayerBody, PlayerEvent, PlayerOptions } from './player-api.ts';

/** After a stall, such as a hidden tab, a game goes on from where it was. */
export const LONGEST_STEP = 0.25;
const [SMALLEST, LARGEST] = [1e-6, 1e9];

/** Where a player keeps what the library's own modules need of it. It throws once the player is destroyed. */
const FIGURE = Symbol('figure');
type PlayerHandle<Node extends HostNode> = Player<Node> & { readonly [FIGURE]: () => Figure<Node> };

export const isPlayer = (value: unknown): value is Player => FIGURE in Object(value);
export const figureOf = (player: Player): Figure => (player as PlayerHandle<HostNode>)[FIGURE]();

function settingsOf(body: PlayerBody, options: PlayerOptions): Settings {
  checkOptions(options);
  const {
    height,
    maxWidth = LARGEST,
    controller,
    motion,
    rootMotion = false,
    shadow = false,
    ticker,
    ...rest
  } = options;
  for (const unknown in rest) throw badArgument(`options.${unknown}`, 'is no option of a player');
  if (height !== undefined) checkNumber('height', height, SMALLEST, LARGEST);
  checkNumber('maxWidth', maxWidth, SMALLEST, LARGEST);
  checkFlag('rootMotion', rootMotion);
  checkFlag('shadow', shadow);
  if (controller && motion) throw badArgument('motion', "can't be given beside a controller");
  if (ticker !== undefined && typeof ticker?.add !== 'function') throw badArgument('ticker', 'must be a PixiJS ticker');
  const wanted = motion === undefined ? controller && checkController(controller) : loopOf(motion);
  return { body: savedBody(body), controller: wanted, height, maxWidth, facing: undefined, rootMotion, shadow };
}

function eventOf({ placement }: Figure, event: StageEvent): PlayerEvent {
  const { kind, time, strength, position: at } = event;
  const matrix = placement.asDrawn();
  const position = at ? { x: xThrough(matrix, at[0], at[1]), y: yThrough(matrix, at[0], at[1]) } : { ...placement.now };
  return { kind, name: event.kind === 'cue' ? event.name : event.joint, time, strength, position };
}

export function playerOn<Node extends HostNode>(
  display: Display<Node>,
  body: PlayerBody,
  options: PlayerOptions = {},
): Player<Node> {
  const settings = settingsOf(body, options);
  const figure = createFigure(display, settings);
  const { core, view, steering, placement } = figure;
  const { world } = core;
  // A game may keep them for longer than the player lasts.
  const controls = new Proxy(controlsOf(core, MAIN), {
    get: (inner, key) => alive() && Reflect.get(inner, key),
    set: (inner, key, value) => alive() && Reflect.set(inner, key, value),
  });
  const { ticker } = options;
  let destroyed = false;

  /** The host may have destroyed the view with all else in its level. */
  function isGone(): boolean {
    if (view.destroyed) player.destroy();
    return destroyed;
  }
  function alive(): Figure<Node> {
    if (isGone()) throw new AniMeshError('gone', 'The player has been destroyed, and can no longer be used');
    return figure;
  }
  function onTicker(): void {
    if (ticker && !isGone()) player.advance(ticker.deltaMS / 1000);
  }
  function control(controller: Controller | undefined): void {
    alive().settings.controller = controller;
    figure.respawn();
  }

  const player: PlayerHandle<Node> = {
    [FIGURE]: alive,
    view,
    world,
    get destroyed() {
      return isGone();
    },
    get model() {
      return alive().settings.body.model;
    },
    get time() {
      return alive().core.world.clock.seconds;
    },
    get height() {
      return alive().anatomy().skin.height * figure.scale().y;
    },
    set height(height) {
      checkNumber('height', height, SMALLEST, LARGEST);
      alive().settings.height = height;
      figure.fit();
    },
    get width() {
      return alive().anatomy().skin.width * figure.scale().y;
    },
    get facing() {
      return alive().anatomy().facing * figure.scale().x > 0 ? 'right' : 'left';
    },
    set facing(facing) {
      if (facing !== 'left' && facing !== 'right') throw badArgument('facing', 'must be left or right');
      alive().settings.facing = facing === 'right' ? 1 : -1;
      figure.fit();
    },
    get rootMotion() {
      return alive().settings.rootMotion;
    },
    set rootMotion(applied) {
      checkFlag('rootMotion', applied);
      alive().settings.rootMotion = applied;
    },
    get travel() {
      return alive().travelled();
    },
    get controls() {
      alive();
      return controls;
    },
    get ground() {
      return alive().steering.ground;
    },
    set ground(ground) {
      if (ground !== undefined && typeof ground !== 'function') throw badArgument('ground', 'must be a function');
      alive().steering.ground = ground;
    },
    advance(seconds) {
      if (typeof seconds !== 'number' || Number.isNaN(seconds)) checkNumber('seconds', seconds);
      if (alive().isTicking())
        throw new AniMeshError('impossible', "A player can't advance from within its own advance");
      figure.advance(clamp(seconds, 0, LONGEST_STEP));
    },
    setBody(next) {
      alive().settings.body = savedBody(next);
      figure.respawn();
    },
    setController: (controller) => control(controller === undefined ? undefined : checkController(controller)),
    play: (motion) => control(loopOf(motion)),
    find: (joint) => alive().anatomy().bones[findBone(figure.anatomy(), joint)].name,
    joint(joint) {
      const seen = alive().seen();
      const bone = findBone(seen.anatomy, joint);
      return { ...drawnPlace(seen, joint), rotation: drawnHeading(seen, bone) };
    },
    attach: (node, joint, how = {}) => alive().attachments.add(node, joint, how),
    hitTest(point) {
      for (const axis of ['x', 'y'] as const) checkNumber(`point.${axis}`, point?.[axis]);
      return boneAtPoint(alive().seen(), point);
    },
    capsules: () => drawnCapsules(alive().seen()),
    reach: (joint, target) => alive().steering.wish('reach', joint, target),
    aim: (joint, target) => alive().steering.wish('aim', joint, target),
    lookAt: (target) => alive().steering.wish('look', 'head', target),
    moveTo(x, y) {
      checkNumber('x', x);
      checkNumber('y', y);
      alive().placement.moveTo(x, y);
      if (figure.isTicking()) return;
      placement.beginTick();
      placement.draw(0);
    },
    addSystem: (system, slot = 'start') => addHostSystem(alive().core.world, system, slot),
    onEvent(listener) {
      if (typeof listener !== 'function') throw badArgument('listener', 'must be a function');
      const tell = (event: StageEvent) => listener(eventOf(figure, event));
      alive().core.world.events.listeners.add(tell);
      return () => void world.events.listeners.delete(tell);
    },
    destroy() {
      if (destroyed) return;
      destroyed = true;
      ticker?.remove(onTicker);
      steering.ground = undefined;
      figure.destroy();
    },
  };
  ticker?.add(onTicker);
  return player;
}
