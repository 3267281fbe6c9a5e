import { expect, test } from 'vitest';
import { shareDrawingPage } from './share-drawing-page.js';

/** Pixels that may differ, where a triangle's edge falls on a pixel's centre. */
const STRAY = 12;

const { inPage } = shareDrawingPage('crowd');

test('copies are instanced, and look as if each were drawn alone over those before it', async () => {
  const found = await inPage(async (page) => {
    const { countingHost, stageOf, stranger, differing, paint, doodles, modelFromStrokes } = page;
    const host = await countingHost();
    const [dressed] = stageOf([[0, 0]]).puppets;
    dressed.addEye([-26, -140], 16);
    dressed.addPaint('red');
    dressed.showPaint('red');
    dressed.fill([0, 20], 0xff0000);
    dressed.sculpt(
      'bulge',
      [
        [0, -150],
        [60, -190],
      ],
      { radius: 90 },
    );
    const dog = modelFromStrokes(doodles.quadruped());
    // The dog stands between copies of the bear.
    const models = [0, 1, 2, 3, 4, 5].map((i) => (i === 2 ? dog : dressed.model));
    const places = models.map((_, i) => [80 * i - 200, 50 * i - 125]);
    const found = {};

    function check(name, dress) {
      const stage = stageOf(places, (i) => models[i]);
      dress(stage.puppets);
      stage.seek(0);
      const { picture, skins } = host.draw(host.viewOf(stage));
      const alone = (kept) => {
        const own = stageOf(places, (i) => stranger(models[i]));
        dress(own.puppets);
        for (const [i, puppet] of own.puppets.entries()) if (i !== kept) puppet.remove();
        own.seek(0);
        return host.viewOf(own);
      };
      const views = places.map((_, i) => alone(i));
      const shadows = host.shoot(...views.map(({ shadows }) => host.group({ scale: 1 / 4, x: 100, y: 100 }, shadows)));
      const wanted = paint((pen) => {
        for (const layer of [shadows, host.shoot(...views)]) pen.drawImage(layer, 0, 0);
      });
      found[name] = { skins, wrong: differing(name, picture, wanted) };
    }

    check('plain', () => {});
    check('tinted and posed', ([, second, , fourth]) => {
      second.curve('colour').set(0x80c0ff);
      fourth.curve('joint', fourth.joints().at(-2).name).set(1);
    });
    check('painted', ([first, , , fourth]) => [first, fourth].map((puppet) => puppet.showPaint('red')));
    check('morphed', ([, , , , , last]) => last.showMorph('bulge', 1));
    check('clear', ([, second, , fourth]) => [second, fourth].map((puppet) => puppet.curve('opacity').set(0.5)));
    check('edited', ([, second, , , , last]) => {
      second.scale(1.01);
      last.fill([200, 145], 0x00a000);
    });
    return found;
  });
  const skins = Object.fromEntries(Object.entries(found).map(([name, { skins }]) => [name, skins]));
  expect(skins).toEqual({
    plain: [5, 1],
    'tinted and posed': [5, 1],
    painted: [3, 2, 1],
    morphed: [4, 1, 1],
    clear: [3, 1, 1, 1, 1, 1],
    edited: [3, 1, 1, 1],
  });
  expect(Object.entries(found).filter(([, { wrong }]) => wrong > STRAY)).toEqual([]);
});

test('a puppet off screen is not drawn, and comes back, even after PixiJS has unloaded it', async () => {
  const { counts, wrong } = await inPage(async ({ countingHost, stageOf, stranger, differing, biped }) => {
    const host = await countingHost();
    const stage = stageOf(
      [
        [-200, 0],
        [200, 0],
      ],
      () => stranger(biped),
    );
    const walk = stage.puppets[1].curve('position');
    for (const [time, x] of [0, 500, 0].entries()) walk.set([x, 0], { time });
    stage.seek(0);
    const view = host.viewOf(stage);
    const frames = [0, 1, 1].map((seconds, i) => {
      if (i === 2) {
        host.renderer.gc.maxUnusedTime = -1;
        host.renderer.gc.run();
      }
      stage.advance(seconds);
      return host.draw(view);
    });
    stage.seek(0);
    const wrong = differing('back', host.shoot(view), frames[0].picture);
    view.x = 1000;
    return { counts: [...frames, host.draw(view)].map(({ skins, shadows }) => [skins.length, ...shadows]), wrong };
  });
  expect(counts).toEqual([[2, 2], [1, 1], [2, 2], [0]]);
  expect(wrong).toBe(0);
});

test('culling takes nothing from the picture, whatever the host and the camera do', async () => {
  const found = await inPage(async (page) => {
    const { countingHost, stageOf, differing, paint, pixi8, SIDE } = page;
    const { AlphaFilter, BlurFilter, Matrix, RenderTexture, Sprite } = pixi8;
    const host = await countingHost();
    // It sees the whole crowd, and its middle must be what the small one shows.
    const wide = await page.host8({ width: 5 * SIDE, height: 5 * SIDE });
    const places = Array.from({ length: 25 }, (_, i) => [480 * ((i % 5) - 2), 480 * (Math.floor(i / 5) - 2)]);
    const found = {};

    function check(name, arrange, shown = (node) => node) {
      const make = () => {
        const stage = stageOf(places);
        const view = host.viewOf(stage);
        const node = arrange(view, stage) ?? view;
        stage.seek(0);
        return node;
      };
      const { picture, skins } = host.count(() => host.shoot(shown(make())));
      wide.shoot(host.group({ x: 2 * SIDE, y: 2 * SIDE }, make()));
      const middle = paint((pen) => pen.drawImage(wide.renderer.canvas, -2 * SIDE, -2 * SIDE));
      found[name] = {
        drawn: skins.reduce((sum, count) => sum + count, 0),
        wrong: differing(name, picture, middle, 100),
      };
    }

    check('plain', () => {});
    check('askew', (view) => {
      const inner = host.group({ isRenderGroup: true }, view);
      inner.setFromMatrix(new Matrix(-0.9, 0.5, 0.3, 1.1, 150, -70));
      return inner;
    });
    check('filter', (view) => host.group({ filters: [new AlphaFilter()], x: 45 }, view));
    check('blur', (view) => host.group({ filters: [new BlurFilter({ strength: 2 })], x: 45 }, view));
    check(
      'render texture',
      (view) => host.group({ y: 45 }, view),
      (container) => {
        const target = RenderTexture.create({ width: SIDE, height: SIDE });
        host.renderer.render({ container, target });
        return new Sprite(target);
      },
    );
    check('cache', (view) => {
      const cached = host.group({}, view);
      cached.cacheAsTexture(true);
      return cached;
    });
    check('tilt', (view) => void Object.assign(view, { tilt: 1.2, x: 110 }));
    check('camera', (view, { scene }) => {
      view.screen = { left: -640, top: -360, right: 640, bottom: 360 };
      for (const [name, value] of Object.entries({ tilt: 0.5, fov: 0.35, zoom: 1.2, position: [300, -200] }))
        scene.curve(`camera.${name}`).set(value);
    });
    // The puppet is off screen, and only its morph reaches in.
    check('morph', (_, { puppets: [, , top] }) => {
      top.sculpt(
        'drip',
        [
          [-45, -770],
          [-220, -250],
        ],
        { radius: 60 },
      );
      top.showMorph('drip', 1);
    });
    return found;
  });
  expect(Object.entries(found).filter(([, { wrong }]) => wrong > STRAY)).toEqual([]);
  const { plain, cache, morph, ...others } = found;
  expect([plain.drawn, cache.drawn, morph.drawn]).toEqual([9, 25, 10]);
  expect(Object.entries(others).filter(([, { drawn }]) => !(drawn <= 12))).toEqual([]);
});

test('views of one model share its GL objects, and each keeps its picture when another changes or goes', async () => {
  const { added, wrong } = await inPage(async ({ countingHost, stageOf, stranger, differing, biped }) => {
    const host = await countingHost();
    const model = stranger(biped);
    const players = [];
    const added = [model, model, model, stranger(biped)].map((body, i) => {
      const before = host.objects();
      players.push(host.createPlayer(body, { height: 80 }));
      players[i].view.position.set(30 + 45 * i, 150);
      host.shoot(players[i].view);
      return host.objects() - before;
    });
    const second = host.shoot(players[1].view);

    const stage = stageOf([[0, 0]], () => model);
    const views = [host.viewOf(stage), host.viewOf(stage)];
    for (const y of [0, 30, 60]) {
      stage.puppets[0].ink([
        [-50, y],
        [50, y],
      ]);
      stage.advance(0);
    }
    for (const i of [0, 2]) players[i].destroy();
    const fresh = host.shoot(host.viewOf(stageOf([[0, 0]], () => stranger(stage.puppets[0].model))));
    const wrong = views.map((view) => differing('inked', host.shoot(view), fresh));
    return { added, wrong: [...wrong, differing('kept', host.shoot(players[1].view), second)] };
  });
  // A further view has only the texture of its poses.
  expect(added.slice(1, 3)).toEqual([1, 1]);
  expect(added[3]).toBeGreaterThan(4);
  expect(wrong).toEqual([0, 0, 0]);
});

test('PixiJS 7 leaves out a puppet off screen too, and still knows where it is', async () => {
  const found = await inPage(async ({ host7, core7, stageOf, differing, paint, SIDE }) => {
    const [host, wide] = [host7(), host7({ width: 3 * SIDE })];
    const stage = stageOf([
      [-480, 0],
      [0, 0],
      [900, 0],
    ]);
    const view = Object.assign(new host.StageView(stage), { x: SIDE / 2, y: SIDE / 2 });
    view.scale.set(1 / 4);
    view.shadows.visible = false;
    let calls = 0;
    const { drawElements } = host.gl;
    host.gl.drawElements = (...values) => {
      // A filter draws a quad.
      if (values[1] > 6) calls++;
      drawElements.apply(host.gl, values);
    };
    const check = (name, properties) => {
      calls = 0;
      const picture = host.shoot(host.group(properties, view));
      wide.shoot(host.group({ x: SIDE }, host.group(properties, view)));
      return [
        calls,
        differing(
          name,
          picture,
          paint((pen) => pen.drawImage(wide.renderer.view, -SIDE, 0)),
          100,
        ),
      ];
    };
    const plain = check('plain', {});
    const filtered = check('filtered', { x: -100, filters: [new core7.Filter()] });
    const before = view.getLocalBounds().right;
    stage.puppets[2].curve('position').set([100, 0]);
    stage.seek(0);
    const shift = view.getLocalBounds().right - before;
    stage.puppets[2].curve('position').set([-500, 0]);
    stage.seek(0);
    return { cases: [plain, filtered, check('back', {})], shift };
  });
  expect(found.cases.map(([calls]) => calls)).toEqual([2, 2, 3]);
  expect(Math.max(...found.cases.map(([, wrong]) => wrong))).toBeLessThanOrEqual(STRAY);
  expect(found.shift).toBeCloseTo(100, 1);
});
