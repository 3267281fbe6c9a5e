// A player without its checks: a world with one body in it, fitted into a host's container.
import type { Controller } from '../../components/values/controller.ts';
import { announce, createCore, presentPuppet } from '../stage/core.ts';
import { addSystem } from '../stage/host-systems.ts';
import { createLoop } from '../stage/loop.ts';
import type { SavedPuppet } from '../stage/saved-puppet.ts';
import { anatomyOf } from './anatomy.ts';
import { createAttachments } from './attachments.ts';
import type { Display, HostNode } from './display.ts';
import type { Seen } from './drawn-pose.ts';
import { embody, MAIN, mainStateOf } from './embody.ts';
import { keepingDrawn } from './keep-drawn.ts';
import { createPlacement, LivePoint } from './placement.ts';
import { createSteering } from './steering.ts';

export interface Settings {
  body: SavedPuppet;
  controller: Controller | undefined;
  height: number | undefined;
  maxWidth: number;
  /** 1 for right and -1 for left. Undefined for as it was drawn. */
  facing: number | undefined;
  rootMotion: boolean;
  shadow: boolean;
}

export type Figure<Node extends HostNode = HostNode> = ReturnType<typeof createFigure<Node>>;

export function createFigure<Node extends HostNode>(display: Display<Node>, settings: Settings) {
  const core = createCore(settings.body.retargeted);
  const { world } = core;
  const loop = createLoop(world);
  let anatomy = anatomyOf(mainStateOf(settings.body));
  embody(core, settings.body, settings.controller);
  const puppet = presentPuppet(core, MAIN).entity;
  const view = display.container();
  const fitted = display.puppets(world, settings);
  view.addChild(fitted as never);
  const placement = createPlacement(view, fitted);
  const steering = createSteering(world, puppet, anatomy);
  const seen = (matrix: Seen['matrix']): Seen => ({ world, puppet, anatomy, matrix });
  const attachments = createAttachments(display, view, () => seen(placement.stageToView()));
  const [inTick, inFrame] = [0, 1].map(() => new LivePoint());
  let ticking = false;
  let drawListeners: (() => void)[] | undefined;

  function fit(): void {
    const { skin, floor, facing } = anatomy;
    const scale = Math.min((settings.height ?? skin.height) / skin.height, settings.maxWidth / skin.width);
    fitted.pivot.set(floor.x, floor.y);
    fitted.scale.set(scale * facing * (settings.facing ?? facing), scale);
    attachments.draw();
  }

  function travel(): void {
    const matrix = placement.inTick();
    const along = world.components.Steering.travel[puppet];
    inTick.x = along * matrix[0];
    inTick.y = along * matrix[1];
    inFrame.x += inTick.x;
    inFrame.y += inTick.y;
    if (settings.rootMotion) placement.moveTo(placement.now.x + inTick.x, placement.now.y + inTick.y);
    steering.update(placement.inTick());
  }

  addSystem(world, placement.beginTick, 'start');
  addSystem(world, travel, 'posed');
  // Before any listener hears of an event, so that it finds the view where it will be drawn.
  world.players.push(() => placement.draw(world.clock.between));
  steering.refit(anatomy);
  fit();

  return {
    core,
    puppet,
    view,
    settings,
    placement,
    steering,
    attachments,
    fit,
    anatomy: () => anatomy,
    scale: () => fitted.scale,
    seen: () => seen(placement.asDrawn()),
    travelled: () => ({ ...(ticking ? inTick : inFrame) }),
    isTicking: () => ticking,
    /** Brings the world in line with the body and the controller of the settings. */
    respawn() {
      const state = mainStateOf(settings.body);
      const same = state.model === anatomy.model && state.offsets === anatomy.offsets;
      const spawn = () => embody(core, settings.body, settings.controller);
      if (!same) steering.letGo();
      if (same && world.clock.seconds > 0) keepingDrawn(core, spawn);
      else spawn();
      if (!same) {
        anatomy = anatomyOf(state);
        steering.refit(anatomy);
        fit();
      }
      announce(core);
    },
    /** Calls the listener whenever the host is about to draw it. Returns a function that stops it. */
    onDraw(listener: () => void) {
      if (!drawListeners)
        display.onDraw(view, () => {
          for (let i = 0; drawListeners && i < drawListeners.length; i++) drawListeners[i]();
        });
      drawListeners = [...(drawListeners ?? []), listener];
      return () => {
        drawListeners = drawListeners?.filter((other) => other !== listener);
      };
    },
    advance(seconds: number) {
      inFrame.x = inFrame.y = 0;
      ticking = true;
      try {
        loop.advance(seconds);
      } finally {
        ticking = false;
      }
      attachments.draw();
    },
    destroy() {
      for (const slot of ['start', 'posed', 'end'] as const) world.hostSystems[slot] = [];
      world.players.length = 0;
      world.events.listeners.clear();
      attachments.destroy();
      for (const node of [fitted, view]) if (!node.destroyed) node.destroy();
    },
  };
}
