import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { BLANK, openPage } from './harness/index.js';

let opened;
/** The function gets `scene-page.js`. It is text, since Vitest would rewrite an import in a function. */
const inPage = (run) => opened.page.evaluate(`import('/test/browser/scene-page.js').then((page) => (${run})(page))`);
const within = (actual, wanted, slack) =>
  expect(Math.abs(actual - wanted), `${actual} for ${wanted}`).toBeLessThanOrEqual(slack);

beforeAll(async () => {
  opened = await openPage({ path: BLANK });
});
afterEach(() => expect(opened.faults).toEqual([]));
afterAll(() => opened?.close());

test('a view that looks through a scene with no camera shows the same pixels', async () => {
  const [differing, solid] = await inPage(({ withBalls, look }) => {
    const { stage } = withBalls([150, 40]);
    const [plain, through] = [false, true].map((through) => look(stage, { through, tilt: 0.5, shadows: true }));
    return [plain.data.filter((byte, i) => byte !== through.data[i]).length, plain.tallest(0, 180)];
  });
  expect(differing).toBe(0);
  within(solid, 51, 2);
});

test('the sun lights one side of all, a lamp the sides that face it, and its colour tints them', async () => {
  const { sun, right, lamp, red } = await inPage(({ withBalls, look }) => {
    const { stage, scene } = withBalls([-200, 0], [200, 0]);
    // For each ball, how much brighter its right side is than its left.
    const sides = () => {
      const { at } = look(stage);
      return [40, 140].map((x) => at(x + 19, 90)[1] - at(x - 19, 90)[1]);
    };
    const sun = sides();
    scene.curve('light.position').set([1, 0, -0.3]);
    const right = sides();
    scene.curve('light.lamp').set(1);
    scene.curve('light.position').set([0, 0, -60]);
    const lamp = sides();
    scene.curve('light.colour').set(0xff0000);
    return { sun, right, lamp, red: look(stage).at(58, 90) };
  });
  const signs = (sides) => sides.map((side) => (Math.abs(side) > 15 ? Math.sign(side) : 0));
  expect([sun, right, lamp].map(signs)).toEqual([
    [-1, -1],
    [1, 1],
    [1, -1],
  ]);
  expect([red[0] > 240, ...red.slice(1)]).toEqual([true, 0, 0, 255]);
});

test('with a field of view, the nearer of two balls is larger by the ratio of their distances', async () => {
  const [flat, deep] = await inPage(({ withBalls, look }) => {
    const { stage, scene } = withBalls([-200, 0], [200, 0]);
    scene.curve('camera.tilt').set(Math.PI / 6);
    return [0, 2 * Math.atan(0.5)].map((fov) => {
      scene.curve('camera.fov').set(fov);
      const { tallest } = look(stage, { through: true });
      return [tallest(0, 90), tallest(90, 180)];
    });
  });
  // The eye is 720 away, and the tilt puts the balls 100 further and 100 nearer.
  within(flat[0], flat[1], 1);
  within(deep[0], (flat[0] * 720) / 820, 1.5);
  within(deep[1], (flat[1] * 720) / 620, 1.5);
});

test('a tint multiplies the paint, and a half-clear puppet is half clear everywhere, with nothing of its inside', async () => {
  const { plain, tinted, most, strays, gone } = await inPage(({ withBalls, look }) => {
    const { stage, balls } = withBalls([-40, 0], [40, 0]);
    const [ball, other] = balls;
    ball.merge(other, { joint: other.joints()[0].name, onto: ball.joints()[0].name, bridge: true, layer: 'front' });
    const plain = look(stage).at(100, 85);
    ball.curve('colour').set([1, 0.5, 0]);
    const solid = look(stage, { tilt: 0.4 });
    const tinted = look(stage).at(100, 85);
    ball.curve('opacity').set(0.5);
    const clear = look(stage, { tilt: 0.4 });
    const differs = (byte, i) =>
      solid.alphas[i >> 2] === 255 && Math.abs(clear.data[i] - (i % 4 === 3 ? 128 : byte)) > 6;
    ball.curve('opacity').set(0);
    const gone = Math.max(...look(stage, { shadows: true }).alphas);
    return { plain, tinted, most: Math.max(...clear.alphas), strays: solid.data.filter(differs).length, gone };
  });
  for (const [k, share] of [1, 0.5, 0, 1].entries()) within(tinted[k], share * plain[k], 1);
  within(most, 128, 1);
  expect([strays, gone]).toEqual([0, 0]);
});

test('the backdrop lies behind all, and a shadow falls on the ground', async () => {
  const seen = await inPage(({ withBalls, look }) => {
    const { stage, scene } = withBalls([0, 0]);
    scene.setBackdrop({ colour: 0x0000ff });
    scene.setGround({ y: 200, colour: 0x00ff00 });
    const { at } = look(stage, { shadows: true });
    const bare = look(stage);
    const shaded = [...Array(180).keys()].filter((y) => at(90, y).join() !== bare.at(90, y).join());
    const box = { left: -400, top: -400, right: 400, bottom: 400 };
    const data = Uint8Array.from({ length: 4 * 8 }, (_, i) => (i < 16 ? [255, 0, 0, 255][i % 4] : 0));
    scene.setBackdrop({ colour: 0x0000ff, picture: { width: 8, height: 1, data, box } });
    const pictured = look(stage);
    const line = Math.min(...[139, 140].map((y) => Math.max(...at(10, y).slice(0, 3))));
    return {
      colours: [at(5, 5), at(5, 178), pictured.at(30, 20), pictured.at(150, 20)],
      ball: at(85, 85),
      line,
      shaded,
    };
  });
  expect(seen.colours).toEqual([
    [0, 0, 255, 255],
    [0, 255, 0, 255],
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
  expect(Math.min(...seen.ball)).toBeGreaterThan(220);
  expect(seen.line).toBeLessThan(170);
  within((seen.shaded[0] + seen.shaded.at(-1)) / 2, 139.5, 1);
});

test('a prop lies behind an older creature, or in front of a newer one', async () => {
  const greens = await inPage(({ withBalls, look }) => {
    const { stage, balls } = withBalls([0, 0], [0, 0], [0, 0]);
    balls[1].curve('colour').set(0xff0000);
    balls[1].makeProp('front');
    const front = look(stage).at(85, 85)[1];
    balls[2].remove();
    balls[1].makeProp('behind');
    return [front, look(stage).at(85, 85)[1] > 200];
  });
  expect(greens).toEqual([0, true]);
});
