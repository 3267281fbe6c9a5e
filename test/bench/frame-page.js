// Runs in the page. A crowd in a host, whose frames are stepped by hand.
import * as core7 from '@pixi/core';
import * as display7 from '@pixi/display';
import * as pixi8 from 'pixi.js';
import { doodles } from '../../assets/doodles.ts';
import { createStage, modelFromStrokes } from '../../src/index.ts';
import { starterMotion } from '../../src/motion/starters/starter-motion.ts';
import * as animesh8 from '../../src/pixi.ts';
import * as animesh7 from '../../src/pixi7.ts';
import { range } from '../../systems/kinematics/scalar.ts';
import { wobbled } from '../support/wobbled.js';

const [COUNT, ACROSS, GAP] = [200, 20, 500];
/** The canvas is small, since rasterising in software is slow and is no JS. */
const [WIDTH, HEIGHT] = [200, 100];
/** A little over a tick, so each frame is drawn at another point between two. */
const FRAME_SECONDS = 1 / 59.9;

const drawings = Object.values(doodles);
const models = [];
const modelOf = (i) => (models[i] ??= modelFromStrokes(wobbled(drawings[i % drawings.length](), i)));
const placeOf = (i) => [GAP * (0.5 + (i % ACROSS)), GAP * (0.5 + Math.floor(i / ACROSS))];

function stageCrowd({ StageView }, root, modelAt) {
  const stage = createStage();
  for (const i of range(COUNT)) {
    const puppet = stage.add(modelAt(i));
    puppet.move(placeOf(i));
    puppet.play(starterMotion('walk', puppet), { start: -i / 37, travel: false });
  }
  root.addChild(new StageView(stage));
  return [stage];
}

const playerCrowd = ({ createPlayer }, root, modelAt) =>
  range(COUNT).map((i) => {
    const player = createPlayer(modelAt(i), { motion: 'walk' });
    root.addChild(player.view).position.set(...placeOf(i));
    return player;
  });

async function hostOf(version) {
  const options = { width: WIDTH, height: HEIGHT };
  return version === 8
    ? { animesh: animesh8, root: new pixi8.Container(), renderer: await pixi8.autoDetectRenderer(options) }
    : { animesh: animesh7, root: new display7.Container(), renderer: new core7.Renderer(options) };
}

/** `zoom` leaves about one in its square of the crowd on screen. */
export async function openCrowd({ version = 8, copies = false, players = false, zoom = 1 }) {
  const { animesh, root, renderer } = await hostOf(version);
  const { gl } = renderer;
  root.scale.set((zoom * WIDTH) / (ACROSS * GAP));
  const clocks = (players ? playerCrowd : stageCrowd)(animesh, root, (i) => modelOf(copies ? 0 : i));
  // The view for PixiJS 7 fetches its SIMD loop.
  await import('../../systems/simd/skin-flat.ts');
  const slots = clocks.map(({ world }) => world.renderers);
  const draws = slots.map(([draw]) => draw);
  const pixel = new Uint8Array(4);
  const rasterise = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);

  function frame() {
    for (const clock of clocks) clock.advance(FRAME_SECONDS);
    renderer.render(root);
  }

  /** Runs frames in which the draw calls go no further, and returns how many there were in each. */
  function dryFrames(count) {
    const names = ['drawElements', 'drawElementsInstanced', 'drawArrays', 'drawArraysInstanced'];
    let calls = 0;
    for (const name of names) gl[name] = () => calls++;
    for (let i = 0; i < count; i++) frame();
    for (const name of names) delete gl[name];
    rasterise();
    return calls / count;
  }

  /** The views are taken out of the render slot, and called from here. A trace gives the thread's time at each stamp. */
  function stampedFrame() {
    for (const slot of slots) slot.pop();
    console.timeStamp('frame');
    for (const clock of clocks) clock.advance(FRAME_SECONDS);
    console.timeStamp('frame');
    for (let i = 0; i < draws.length; i++) draws[i](clocks[i].world);
    console.timeStamp('frame');
    renderer.render(root);
    console.timeStamp('frame');
    for (const [i, slot] of slots.entries()) slot.push(draws[i]);
    rasterise();
  }

  return {
    dryFrames,
    stampedFrames: (count) => range(count).forEach(stampedFrame),
    close() {
      root.destroy({ children: true });
      renderer.destroy();
    },
  };
}
