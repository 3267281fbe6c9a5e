// Runs in the page. It puts views into hosts of both versions of PixiJS, and compares their pixels.
import * as core7 from '@pixi/core';
import * as display7 from '@pixi/display';
import * as pixi8 from 'pixi.js';
import { doodles } from '../../assets/doodles.ts';
import { createStage, modelFromStrokes } from '../../src/index.ts';
import * as animesh8 from '../../src/pixi.ts';
import * as animesh7 from '../../src/pixi7.ts';
import { bonesOf } from '../../systems/kinematics/bones.ts';
import { boxOfModel } from '../../systems/kinematics/box.ts';
import { limbsOf } from '../../systems/mapping/limbs.ts';

export { animesh7, animesh8, core7, createStage, doodles, modelFromStrokes, pixi8 };

export const SIDE = 200;
export const biped = modelFromStrokes(doodles.biped(), { fill: 0xffd060 });

/** A biped with its arms folded over its body and its legs crossed. */
export function tangled(model = biped) {
  const stage = createStage();
  const puppet = stage.add(model);
  const bones = bonesOf(model.skeleton);
  for (const { role, path } of limbsOf(bones)) {
    const side = Math.sign(bones[path.at(-1)].position[0] - bones[0].position[0]);
    const turn = { arm: 1.15, leg: 0.3 }[role];
    if (turn) for (const bone of path.slice(1, 3)) puppet.curve('joint', bones[bone].name).set(side * turn);
  }
  stage.seek(0);
  return stage;
}

/** Counts the GL objects that a context holds, other than the programs, which PixiJS keeps for all views. */
function countObjects(gl) {
  const alive = new Set();
  for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Framebuffer', 'Renderbuffer']) {
    const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
    gl[`create${kind}`] = () => {
      const object = create.call(gl);
      alive.add(object);
      return object;
    };
    gl[`delete${kind}`] = (object) => {
      alive.delete(object);
      remove.call(gl, object);
    };
  }
  return () => alive.size;
}

function hostOf(renderer, canvas, Container, animesh) {
  return {
    ...animesh,
    renderer,
    gl: renderer.gl,
    objects: countObjects(renderer.gl),
    /** A container of these children, with these properties. */
    group(properties, ...children) {
      const group = new Container();
      for (const child of children) group.addChild(child);
      return Object.assign(group, properties);
    },
    /** It fills most of the canvas, and has no shadow. */
    view(stage = tangled(), shift = 0) {
      const view = new animesh.StageView(stage);
      const { left, top, right, bottom } = boxOfModel(stage.puppets[0].model);
      view.pivot.set((left + right) / 2, (top + bottom) / 2);
      view.scale.set((0.85 * SIDE) / Math.max(bottom - top, right - left));
      view.position.set(SIDE / 2 + shift, SIDE / 2);
      view.shadows.visible = false;
      return view;
    },
    /** Draws these, in a root of their own. */
    shoot(...children) {
      renderer.render(this.group({}, ...children));
      return paint((pen) => pen.drawImage(canvas, 0, 0));
    },
    async loseContext() {
      const extension = renderer.gl.getExtension('WEBGL_lose_context');
      const next = (name) =>
        new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
      const [lost, restored] = [next('webglcontextlost'), next('webglcontextrestored')];
      extension.loseContext();
      await lost;
      if (renderer.gl.isContextLost()) extension.restoreContext();
      await restored;
    },
  };
}

/** By default, as an Application makes it: nobody asks for a depth buffer. */
export async function host8(options) {
  const renderer = await pixi8.autoDetectRenderer({ width: SIDE, height: SIDE, backgroundAlpha: 0, ...options });
  return hostOf(renderer, renderer.canvas, pixi8.Container, animesh8);
}

export function host7(options) {
  const renderer = new core7.Renderer({ width: SIDE, height: SIDE, backgroundAlpha: 0, ...options });
  return hostOf(renderer, renderer.view, display7.Container, animesh7);
}

export function paint(draw) {
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  draw(canvas.getContext('2d', { willReadFrequently: true }));
  return canvas;
}

/** Over grey, so that colour and alpha both count. */
export const bytesOf = (picture) =>
  paint((pen) => {
    pen.fillStyle = '#888';
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.drawImage(picture, 0, 0);
  })
    .getContext('2d')
    .getImageData(0, 0, SIDE, SIDE).data;

/** Shows both pictures on the page, and counts the pixels in which a channel differs by more than `slack`. */
export function differing(name, actual, wanted, slack = 24) {
  const figure = document.body.appendChild(document.createElement('figure'));
  figure.style.cssText = 'display: inline-block; margin: 2px; background: #cde; font: 12px sans-serif';
  figure.append(name, document.createElement('br'));
  for (const picture of [actual, wanted]) {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    figure.appendChild(canvas).getContext('2d').drawImage(picture, 0, 0);
  }
  const [a, b] = [actual, wanted].map(bytesOf);
  let count = 0;
  for (let at = 0; at < a.length; at += 4) if ([0, 1, 2].some((k) => Math.abs(a[at + k] - b[at + k]) > slack)) count++;
  return count;
}

/** The picture as the 2D canvas draws it with these settings. */
export const redrawn = (picture, settings, before = () => {}) =>
  paint((pen) => {
    before(pen);
    Object.assign(pen, settings).drawImage(picture, 0, 0);
  });

export function tinted(picture, colour) {
  return paint((pen) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, SIDE, SIDE);
    for (const operation of ['multiply', 'destination-in']) {
      pen.globalCompositeOperation = operation;
      pen.drawImage(picture, 0, 0);
    }
  });
}
