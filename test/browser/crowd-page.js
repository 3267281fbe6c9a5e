// Runs in the page. It counts what really reaches WebGL when a crowd is drawn.
import { biped, createStage, host8, SIDE } from './views-page.js';

export * from './views-page.js';

/** A host whose `draw` gives the picture, and the instances in each draw call of a body's skin and of shadows. */
export async function countingHost(options) {
  const host = await host8(options);
  const { gl } = host;
  let calls = {};
  const marks = { uInk: 'skins', uLook: 'contours', uSheet: 'shadows' };
  for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays', 'drawArraysInstanced']) {
    const draw = gl[name];
    gl[name] = (...values) => {
      const program = gl.getParameter(gl.CURRENT_PROGRAM);
      const mark = Object.keys(marks).find((uniform) => gl.getUniformLocation(program, uniform));
      calls[marks[mark]]?.push(name.endsWith('Instanced') ? values.at(-1) : 1);
      draw.apply(gl, values);
    };
  }
  return {
    ...host,
    count(work) {
      calls = { skins: [], shadows: [] };
      const picture = work();
      for (const list of Object.values(calls)) list.sort((a, b) => b - a);
      const counted = { picture, ...calls };
      calls = {};
      return counted;
    },
    draw(...nodes) {
      return this.count(() => host.shoot(...nodes));
    },
    /** A pixel is four units, and the origin is in the middle. */
    viewOf(stage) {
      return Object.assign(new this.StageView(stage), { scale: 1 / 4, position: { x: SIDE / 2, y: SIDE / 2 } });
    },
  };
}

/** It looks the same, but has no array or paint in common with the model, so nothing of it is shared. */
export const stranger = (model) => structuredClone(model);

/** A puppet at each place. */
export function stageOf(places, modelAt = () => biped) {
  const stage = createStage();
  for (const [i, place] of places.entries()) stage.add(modelAt(i)).move(place);
  return stage;
}
