import { describe, expect, it } from 'vitest';
import { doodles } from '../../../assets/doodles.ts';
import { saveStage } from '../../../src/formats/index.ts';
import { createStage, modelFromStrokes, openPuppet, platformerController } from '../../../src/index.ts';
import { starterMotion } from '../../../src/motion/index.ts';
import { doodleModel, stagedDoodle } from '../../support/doodles.js';
import { BareNode, barePlayer, playFor } from '../../support/players.js';

const NAMES = Object.keys(doodles);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const circle = [Array.from({ length: 41 }, (_, i) => [200 + 80 * Math.cos(i / 6.37), 200 + 80 * Math.sin(i / 6.37)])];

/** It holds its rest pose. */
function stillPlayer(body, options) {
  const player = barePlayer(body, options);
  player.world.components.Rig.liveliness[player.world.puppets[0]] = 0;
  player.advance(2 / 60);
  return player;
}

describe('fitting', () => {
  it.each(NAMES)('stands the %s on the origin, as high as was asked', (name) => {
    const player = stillPlayer(name, { height: 100 });
    const rowIsHit = (y) =>
      Array.from({ length: 120 }, (_, i) => (i / 119 - 0.5) * 1.6 * player.width).some((x) => player.hitTest({ x, y }));
    expect([1, -3, -96, -101].map(rowIsHit)).toEqual([false, true, true, false]);
  });

  it('makes a long creature smaller, to fit a width', () => {
    const player = barePlayer('snake', { height: 100, maxWidth: 120 });
    expect(player.width).toBeCloseTo(120);
    expect(player.height).toBeLessThan(100);
  });

  it('gives joints in the space of its parent, under any transform of the view', () => {
    const player = stillPlayer('biped', { height: 100 });
    const { x, y } = player.joint('head');
    player.view.position.set(500, 300);
    player.view.scale.set(2, 3);
    player.view.rotation = Math.PI / 2;
    expect(apart(player.joint('head'), { x: 500 - 3 * y, y: 300 + 2 * x })).toBeLessThan(1e-6);
  });

  it('faces the way that it is told, whichever way it was drawn', () => {
    const { puppet } = stagedDoodle('quadruped');
    for (const body of [puppet, puppet.copy({ mirror: true })])
      for (const [facing, side] of [
        ['left', -1],
        ['right', 1],
      ]) {
        const player = barePlayer(body);
        player.facing = facing;
        expect([player.facing, Math.sign(player.joint('head').x)]).toEqual([facing, side]);
      }
  });
});

describe('joints by what they serve as', () => {
  it('finds the limbs of a biped', () => {
    const player = stillPlayer('biped', { height: 100 });
    const roleOf = (what) => player.capsules().find(({ joint }) => joint === player.find(what)).role;
    expect(['head', 'hand', 'otherHand', 'foot', 'otherFoot'].map(roleOf)).toEqual([
      'head',
      'arm',
      'arm',
      'leg',
      'leg',
    ]);
    expect(player.joint('hand').x).toBeGreaterThan(player.joint('otherHand').x);
  });

  it('falls back to some joint on a snake and on a ball, and refuses an unknown name', () => {
    for (const body of [doodleModel('snake'), modelFromStrokes(circle)]) {
      const player = barePlayer(body);
      const names = body.skeleton.map(({ name }) => name);
      for (const what of ['head', 'hand', 'otherHand', 'foot', 'otherFoot', 'tail', 'body']) {
        expect(names).toContain(player.find(what));
        player.reach(what, { x: 30, y: -40 });
        playFor(player, 0.1);
        expect(Number.isFinite(player.joint(what).x)).toBe(true);
      }
      expect(() => player.find('elbow')).toThrow(/joint must be .* but is "elbow"/);
    }
  });

  it('hits a waving hand where it is, and not where it was drawn', () => {
    const rest = stillPlayer('biped', { height: 100 });
    const player = barePlayer('biped', { height: 100, motion: 'jump' });
    playFor(player, 0.8);
    const { from, to } = player.capsules().find(({ joint }) => joint === player.find('hand'));
    const palm = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    expect(player.capsules().find(({ joint }) => joint === player.hitTest(palm)).role).toBe('arm');
    expect(rest.hitTest(palm)).toBeUndefined();
  });
});

describe('places on the skin', () => {
  it.each(NAMES)('puts the crown of the %s on the top of its head', (name) => {
    const player = stillPlayer(name, { height: 100 });
    const { x, y } = player.joint('crown');
    expect([player.hitTest({ x, y: y + 2 }) !== undefined, player.hitTest({ x, y: y - 3 })]).toEqual([true, undefined]);
    expect(apart({ x, y }, player.joint('head'))).toBeLessThan(40);
  });

  it('gives an egg a hand at each side, and does not tip it over to aim', () => {
    const egg = modelFromStrokes(circle.map((ring) => ring.map(([x, y]) => [x, 1.7 * y])));
    const player = barePlayer(egg, { height: 100 });
    player.facing = 'right';
    player.aim('hand', { x: 500, y: 300 });
    playFor(player, 1);
    expect(player.joint('hand').x).toBeGreaterThan(15);
    expect(player.joint('otherHand').x).toBeLessThan(-15);
    expect(player.joint('crown').y).toBeLessThan(-80);
  });
});

it('names a misspelt option or motion', () => {
  expect(() => barePlayer('biped', { hieght: 3 })).toThrow('options.hieght is no option');
  expect(() => barePlayer('biped').play('wlak')).toThrow(/^motion must be a clip or one of idle, .* but is "wlak"/);
});

describe('attached sprites', () => {
  it('follow their joint through motion, a flip and a new body, and are left to the host', () => {
    const player = barePlayer('biped', { height: 100, motion: 'dance' });
    const hat = new BareNode();
    player.attach(hat, 'head');
    const expectOnHead = () => expect(apart(hat.parent.position, player.joint('head'))).toBeLessThan(1e-6);
    playFor(player, 0.5, 144, expectOnHead);
    player.facing = 'left';
    expectOnHead();
    expect(hat.parent.scale.x).toBe(-1);
    player.setBody(doodleModel('quadruped'));
    expectOnHead();
    player.destroy();
    expect([hat.parent, hat.destroyed]).toEqual([null, false]);
  });

  it('are upright at rest, or lie along the bone', () => {
    const player = stillPlayer('biped');
    const [hat, sword] = [new BareNode(), new BareNode()];
    player.attach(hat, 'head');
    const drop = player.attach(sword, 'hand', { turns: 'along', behind: true });
    expect(hat.parent.rotation).toBeCloseTo(0, 4);
    expect(sword.parent.rotation).toBeCloseTo(player.joint('hand').rotation);
    expect(player.view.children[0]).toBe(sword.parent);
    drop();
    expect(player.view.children).toHaveLength(2);
  });
});

describe('root motion', () => {
  it('is handed to the game, or moves the view by as much, at any frame rate', () => {
    const handed = barePlayer('biped', { height: 100, motion: 'walk' });
    let travelled = 0;
    playFor(handed, 2, 60, () => {
      travelled += handed.travel.x;
    });
    expect(travelled).toBeGreaterThan(40);
    expect(handed.view.position.x).toBe(0);
    for (const hertz of [30, 60, 144]) {
      const applied = barePlayer('biped', { height: 100, motion: 'walk', rootMotion: true });
      applied.facing = 'left';
      playFor(applied, 2 + 1 / 6, hertz);
      const ahead = barePlayer('biped', { height: 100, motion: 'walk', rootMotion: true });
      playFor(ahead, 2 + 1 / 6);
      expect(applied.view.position.x).toBeCloseTo(-ahead.view.position.x, 3);
      expect(ahead.view.position.x).toBeGreaterThan(travelled);
    }
  });

  it('adds to what the host does to the view', () => {
    const [alone, pushed] = [0, 1].map(() => barePlayer('biped', { motion: 'walk', rootMotion: true }));
    playFor(alone, 1, 144);
    playFor(pushed, 1, 144, () => {
      pushed.view.position.x += 1;
    });
    expect(pushed.view.position.x - alone.view.position.x).toBeCloseTo(144);
  });
});

describe('the loop', () => {
  it("runs a host's system in every tick, and draws its moves between ticks", () => {
    const player = barePlayer('biped');
    let ticks = 0;
    const remove = player.addSystem(() => player.moveTo(10 * ++ticks, 0));
    player.advance(3.5 / 60);
    expect([ticks, player.view.position.x]).toEqual([3, expect.closeTo(25)]);
    remove();
    player.advance(0.1);
    expect([ticks, player.view.position.x]).toEqual([3, 30]);
  });

  it("takes a turn that a host's system writes after the tracks into the pose", () => {
    const player = stillPlayer('biped');
    const upright = player.joint('head');
    player.addSystem(({ components: { Rig, Pose }, puppets }) => {
      Pose.turn.set([0, 0, 1, 0], 4 * Rig.joints[puppets[0]][0]);
    }, 'posed');
    player.advance(2 / 60);
    expect(player.joint('head').y).toBeGreaterThan(upright.y + 100);
  });

  it('clamps a huge or negative step, and refuses one that is no number', () => {
    const player = barePlayer('biped');
    for (const seconds of [-5, 1e30, Infinity, -Infinity]) player.advance(seconds);
    expect(player.time).toBeCloseTo(0.5);
    expect(() => player.advance(Number.NaN)).toThrow(/seconds must be a finite number/);
  });

  it('tells of each footstep, where it lands', () => {
    const player = barePlayer('biped', { height: 100, motion: 'walk' });
    player.moveTo(400, 200);
    const steps = [];
    player.onEvent((event) => event.kind === 'step' && steps.push(event));
    playFor(player, 4);
    expect(new Set(steps.map(({ name }) => name))).toEqual(new Set([player.find('foot'), player.find('otherFoot')]));
    for (const { position } of steps) expect(apart(position, { x: 400, y: 200 })).toBeLessThan(40);
  });

  it('may be destroyed by its own listener, or with its level, and then refuses clearly', () => {
    const listeners = new Set();
    const ticker = { deltaMS: 50, add: (each) => listeners.add(each), remove: (each) => listeners.delete(each) };
    const [heard, cleared] = [0, 1].map(() => barePlayer('biped', { motion: 'walk', ticker }));
    const { controls } = heard;
    heard.onEvent(heard.destroy);
    cleared.view.destroy();
    for (let frame = 0; frame < 60; frame++) for (const listener of listeners) listener();
    expect(listeners.size).toBe(0);
    expect(() => controls.states()).toThrow(/has been destroyed/);
    for (const player of [heard, cleared])
      for (const use of [
        () => player.advance(0),
        () => player.joint('head'),
        () => player.controls,
        () => player.play('run'),
      ])
        expect(use).toThrow(/has been destroyed/);
  });
});

describe('bodies', () => {
  it("plays a puppet's timeline and cues from a file, with what rides on it", async () => {
    const { stage, puppet } = stagedDoodle('biped');
    puppet.play(starterMotion('wave', puppet), { travel: false }).addEffect({ kind: 'plantFeet' });
    stage
      .add(modelFromStrokes(circle.map((ring) => ring.map(([x, y]) => [x / 5, y / 5]))))
      .attach(puppet, puppet.joints()[1].name);
    stage.sound.addCue('hello', { time: 0.5 });
    const player = barePlayer(await openPuppet(await saveStage(stage)));
    const cues = [];
    player.onEvent(({ kind, name }) => kind === 'cue' && cues.push(name));
    playFor(player, 1);
    stage.seek(1 - 1 / 60);
    const [root] = puppet.joints();
    for (const { name, position } of puppet.joints()) {
      const [drawn, base] = [player.capsules().find(({ joint }) => joint === name)?.to, player.joint('body')];
      if (drawn)
        expect(
          apart(
            { x: drawn.x - base.x + root.position[0], y: drawn.y - base.y + root.position[1] },
            { x: position[0], y: position[1] },
          ),
        ).toBeLessThan(0.01);
    }
    expect([cues, player.world.puppets.length]).toEqual([['hello'], 2]);
  });

  it('keeps its state through a change of body, and refuses what is no body', async () => {
    const player = barePlayer('biped', { height: 100, controller: platformerController() });
    player.controls.set('grounded', false);
    playFor(player, 0.5);
    const states = player.controls.states();
    player.setBody(doodleModel('octopus'));
    player.advance(1 / 60);
    expect([player.controls.states(), player.controls.get('grounded'), player.height]).toEqual([
      states,
      false,
      expect.closeTo(100),
    ]);
    expect(() => player.setBody({})).toThrow(/body must be a model, a puppet/);
    await expect(openPuppet(await saveStage(createStage()), 'empty.animesh')).rejects.toThrow(
      /empty.animesh.*no creature/,
    );
  });
});
