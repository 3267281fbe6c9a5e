import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../systems/kinematics/scalar.ts';
import { GAZE_LID, gazeAt } from '../../systems/render/gaze.ts';
import { isInk, openStudio, picture } from './studio.js';

const VIEW = { x: 420, y: 170, width: 440, height: 260 };
const isRed = ([r, g, b]) => r > 170 && g < 140 && b < 130;
const isBlue = ([r, , b]) => b > r + 50;
const isWhite = (rgb) => Math.min(...rgb) > 240;
const line = ([ax, ay], [bx, by]) => range(13).map((i) => [ax + ((bx - ax) * i) / 12, ay + ((by - ay) * i) / 12]);

/** A studio with a still, green oval in the middle. */
async function open(options) {
  const studio = await openStudio(options);
  onTestFinished(studio.close);
  // As a string, since the test runner would rewrite the import.
  const library = await studio.page.evaluateHandle("import('/src/index.ts')");
  await library.evaluate(({ modelFromStrokes }) => {
    const turns = Array.from({ length: 61 }, (_, i) => (i * Math.PI) / 30);
    const oval = turns.map((turn) => [640 + 200 * Math.cos(turn), 300 + 110 * Math.sin(turn)]);
    window.animesh.stage.add(modelFromStrokes([oval], { fill: 0xb5d68b }));
  });
  const look = async () => {
    await studio.frames();
    return picture(studio.page, VIEW);
  };
  return { ...studio, look };
}

test('ink, fill, eraser and eyes paint with the pointer, and undo and Escape take it back', async () => {
  const { page, faults, look, ...studio } = await open();
  await studio.press('Paint');
  await studio.press('Ink');
  await studio.stroke(line([640, 175], [640, 425]));
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(580, 300, { steps: 3 });
  expect(isInk((await look()).at([540, 300]))).toBe(true);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  const inked = await look();
  expect([inked.at([540, 300]), inked.at([640, 300]), inked.at([640, 178])].map(isInk)).toEqual([false, true, false]);

  await studio.press('Red');
  await page.mouse.click(520, 330);
  await studio.press('Blue');
  await page.mouse.click(760, 330);
  const filled = await look();
  expect([isRed(filled.at([635, 300])), isBlue(filled.at([645, 300]))]).toEqual([true, true]);
  expect(filled.count(([r, g, b]) => g > r + 15 && g > b + 15)).toBe(0);
  await page.keyboard.press('Control+z');
  expect(isBlue((await look()).at([645, 300]))).toBe(false);

  await page.keyboard.press('e');
  await studio.stroke(line([610, 300], [690, 300]));
  const erased = await look();
  expect([erased.at([640, 300]), erased.at([640, 260])].map(isInk)).toEqual([false, true]);

  await page.keyboard.press('y');
  await studio.stroke(line([540, 280], [580, 280]));
  const eyeAt = async (wanted) => {
    const gaze = new Float32Array(4);
    const time = range(600).find((frame) => {
      gazeAt(gaze, 1, { seconds: frame / 60 });
      return gaze[GAZE_LID] === wanted;
    });
    // The clock is held, or a blink would be over before the picture is taken.
    await page.evaluate((seconds) => {
      const { stage } = window.animesh;
      stage.advance = () => stage.seek(seconds);
    }, time / 60);
    return (await look()).count(isWhite);
  };
  expect(await eyeAt(0)).toBeGreaterThan(1500);
  expect(await eyeAt(1)).toBe(0);
  await studio.press('Undo');
  expect(await eyeAt(0)).toBe(0);
  expect(faults).toEqual([]);
});

test('a lower depth is drawn in front, and a run of edits makes no GL objects', async () => {
  const init = () => {
    window.made = 0;
    for (const name of ['createBuffer', 'createTexture', 'createVertexArray', 'createProgram']) {
      const create = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function () {
        window.made++;
        return create.call(this);
      };
    }
  };
  const { page, faults, look } = await open({ init });
  // Flat, so that by its z alone it would lie inside the body.
  const addLayer = (depth) =>
    page.evaluate((layer) => {
      const { stage } = window.animesh;
      const { model } = stage.puppets[0];
      const [body] = model.parts;
      const positions = body.positions.map((value, i) => (i % 3 === 2 ? value / 10 : value));
      const flat = { ...body, positions, depth: layer, paint: { ...body.paint, fill: 0xe8503f } };
      stage.puppets[0].remove();
      stage.add({ ...model, parts: [body, flat] });
    }, depth);
  await addLayer(1);
  expect(isRed((await look()).at([640, 300]))).toBe(false);
  await addLayer(-1);
  expect(isRed((await look()).at([640, 300]))).toBe(true);

  const made = await page.evaluate(async () => {
    const [puppet] = window.animesh.stage.puppets;
    const before = window.made;
    for (let i = 0; i < 6; i++) {
      puppet.insertJoint(puppet.joints().at(-1).name, 0.5);
      puppet.ink([[600 + 10 * i, 300]]);
      await new Promise(requestAnimationFrame);
    }
    return window.made - before;
  });
  expect(made).toBe(0);
  expect(isInk((await look()).at([650, 300]))).toBe(true);
  expect(faults).toEqual([]);
});
