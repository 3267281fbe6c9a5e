import { expect, test } from 'vitest';
import { shareDrawingPage } from './share-drawing-page.js';

/** Pixels that may differ, where a triangle's edge falls on a pixel's centre. Limbs in the wrong order change far more. */
const STRAY = 25;

const { inPage, warnings } = shareDrawingPage('views');
const over = (counts, most) => Object.entries(counts).filter(([, count]) => !(count <= most));

test('PixiJS 8 draws the same tangled limbs in whatever the host puts them', async () => {
  const { untested, unwiped, ...counts } = await inPage(
    async ({ host8, pixi8, differing, redrawn, tinted, paint, SIDE }) => {
      const { AlphaFilter, Graphics, Matrix, RenderTexture, Sprite, Texture } = pixi8;
      const host = await host8();
      const { view, group, renderer, gl } = host;
      const plain = host.shoot(view());
      const counts = {};
      // A texture is drawn upside down, which smooths the edges of ink a little otherwise.
      const slackOf = (name) => (/filter|cache|texture|sprite/.test(name) ? 100 : 8);
      const check = (name, wanted, ...nodes) => {
        counts[name] = differing(name, host.shoot(...nodes), wanted, slackOf(name));
      };
      const block = (tint, width = 110) => new Sprite({ texture: Texture.WHITE, width, height: SIDE, tint });
      const fill = (pen, colour, width = 110) => Object.assign(pen, { fillStyle: colour }).fillRect(0, 0, width, SIDE);

      check('filter', plain, group({ filters: [new AlphaFilter()] }, view()));
      const cached = group({}, group({ isRenderGroup: true }, view()));
      cached.cacheAsTexture(true);
      check('cache', plain, cached);
      const target = RenderTexture.create({ width: SIDE, height: SIDE });
      renderer.render({ container: group({}, view()), target });
      check('render texture', plain, new Sprite(target));

      const half = redrawn(plain, { globalAlpha: 0.5 });
      check('alpha', half, group({ alpha: 0.5 }, view()));
      check('alpha of a render group', half, group({ alpha: 0.5, isRenderGroup: true }, view()));
      check(
        'tint',
        tinted(plain, '#80c0ff'),
        group({ tint: 0x80ffff, isRenderGroup: true }, group({ tint: 0xffc0ff }, view())),
      );
      const added = redrawn(plain, { globalCompositeOperation: 'lighter' }, (pen) => fill(pen, '#002040', SIDE));
      check('added', added, block(0x002040, SIDE), group({ blendMode: 'add' }, view()));

      const left = redrawn(plain, { globalCompositeOperation: 'source-in' }, (pen) => fill(pen, '#fff'));
      const stencil = () => new Graphics().rect(0, 0, 110, SIDE).fill();
      const masked = (mask) => group({ mask }, mask, view());
      check('stencil mask', left, masked(stencil()));
      check('sprite mask', left, masked(block(0xffffff)));
      check('mask in a filter', left, group({ filters: [new AlphaFilter()] }, masked(stencil())));
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(0, 0, 110, SIDE);
      check('scissor', left, view());
      gl.disable(gl.SCISSOR_TEST);

      // Two views share each place, so the second is right only if the first one's depths are wiped just there.
      const shifted = host.shoot(view(undefined, 14));
      const layered = paint((pen) => {
        pen.drawImage(plain, 0, 0);
        fill(pen, '#f00', 80);
        pen.drawImage(shifted, 0, 0);
      });
      const stack = () => [view(), block(0xff0000, 80), view(undefined, 14)];
      check('order', layered, ...stack());
      check('order in a filter', layered, group({ filters: [new AlphaFilter()] }, ...stack()));
      const mirror = group({ isRenderGroup: true }, ...stack());
      mirror.setFromMatrix(new Matrix(-1, 0, 0, 1, SIDE, 0));
      const mirrored = host.shoot(mirror);
      counts.mirrored = differing(
        'mirrored',
        mirrored,
        redrawn(layered, {}, (pen) => pen.setTransform(-1, 0, 0, 1, SIDE, 0)),
        64,
      );
      const askew = (...nodes) => {
        const inner = group({ isRenderGroup: true }, ...nodes);
        inner.setFromMatrix(new Matrix(0.4, 0.3, 0.1, -0.5, 90, 110));
        return inner;
      };
      const apart = [0, 14].map((shift) => host.shoot(askew(view(undefined, shift))));
      const both = redrawn(apart[1], {}, (pen) => pen.drawImage(apart[0], 0, 0));
      check('askew', both, askew(view(), view(undefined, 14)));
      check('askew in a filter', both, group({ filters: [new AlphaFilter()] }, askew(view(), view(undefined, 14))));

      const fine = await host8({ antialias: true, resolution: 2, width: SIDE / 2, height: SIDE / 2 });
      const halved = (properties) => group(properties, group({ scale: 0.5 }, view(), view(undefined, 14)));
      const smooth = paint((pen) => {
        for (const shift of [0, 14]) pen.drawImage(fine.shoot(group({ scale: 0.5 }, view(undefined, shift))), 0, 0);
      });
      const filters = [new AlphaFilter({ antialias: 'on', resolution: 2 })];
      counts.smooth = differing('smooth', fine.shoot(halved({})), smooth, 100);
      counts['smooth filter'] = differing('smooth filter', fine.shoot(halved({ filters })), smooth, 100);

      const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
      const bare = await host8({
        canvas,
        context: canvas.getContext('webgl2', { depth: false, stencil: false, antialias: false }),
      });
      counts['no depth buffer'] = differing('no depth buffer', bare.shoot(bare.view()), plain, 100);

      // Without the wipe, or without the depth test, the picture must be far off, or none of this could fail.
      const { clear, enable } = gl;
      gl.clear = (bits) => bits === gl.DEPTH_BUFFER_BIT || clear.call(gl, bits);
      counts.unwiped = differing('unwiped', host.shoot(...stack()), layered, 100);
      gl.enable = (what) => what === gl.DEPTH_TEST || enable.call(gl, what);
      gl.disable(gl.DEPTH_TEST);
      check('untested', plain, view());
      return counts;
    },
  );
  // PixiJS says so of the context that has neither buffer.
  expect(warnings.splice(0).filter((text) => !text.includes('stencil buffer'))).toEqual([]);
  expect(Math.min(untested, unwiped)).toBeGreaterThan(10 * STRAY);
  expect(over(counts, STRAY)).toEqual([]);
});

test('PixiJS 8 leaves the GL state as it was, and is hit where the puppet is drawn', async () => {
  const { without, withView, hits } = await inPage(async ({ host8, pixi8 }) => {
    const host = await host8();
    const { gl } = host;
    const names = ['SCISSOR_TEST', 'STENCIL_TEST', 'DEPTH_TEST', 'DEPTH_WRITEMASK', 'DEPTH_FUNC', 'BLEND', 'CULL_FACE'];
    const after = (...nodes) => {
      host.shoot(...nodes, new pixi8.Sprite(pixi8.Texture.WHITE));
      return [
        ...names.map((name) => gl.getParameter(gl[name])),
        gl.getParameter(gl.FRAMEBUFFER_BINDING),
        gl.getError(),
      ];
    };
    const view = Object.assign(host.view(), { eventMode: 'static' });
    const states = { without: after(), withView: after(view) };
    const boundary = new pixi8.EventBoundary(view.parent);
    return { ...states, hits: [boundary.hitTest(100, 100), boundary.hitTest(3, 100)].map((hit) => hit === view) };
  });
  expect(withView).toEqual(without);
  expect(hits).toEqual([true, false]);
});

test('a renderer that is not WebGL 2 gets an error that says what to do', async () => {
  const errors = await inPage(async ({ pixi8, animesh8, tangled }) => {
    const errors = [];
    for (const options of [{ preference: ['canvas'] }, { preferWebGLVersion: 1 }]) {
      const renderer = await pixi8.autoDetectRenderer({ width: 8, height: 8, ...options });
      try {
        renderer.render(new animesh8.StageView(tangled()));
      } catch ({ code, message }) {
        errors.push(`${code}: ${message}`);
      }
      renderer.destroy();
    }
    return errors;
  });
  expect(errors).toEqual([
    expect.stringMatching(/^unsupported: .*uses canvas.*preference: 'webgl'/),
    expect.stringMatching(/^unsupported: .*uses WebGL 1/),
  ]);
});

test('PixiJS 7 shows what 8 does, but for the shading', async () => {
  const { control, ...counts } = await inPage(async (page) => {
    const { host7, host8, tangled, differing, redrawn, doodles, modelFromStrokes } = page;
    const hosts = [host7({ antialias: true }), await host8({ antialias: true })];
    const counts = {};
    const check = (name, stage) => {
      const views = hosts.map((host) => host.view(stage));
      for (const view of views) view.shadows.visible = true;
      stage.advance(0);
      counts[name] = differing(name, ...hosts.map((host, i) => host.shoot(views[i])), 110);
    };
    check('tangled', tangled());
    for (const name of ['quadruped', 'stickFigure', 'octopus']) check(name, tangled(modelFromStrokes(doodles[name]())));

    const stage = tangled();
    const [puppet] = stage.puppets;
    const [x, y] = puppet.joints()[0].position;
    puppet.addPaint('red');
    puppet.showPaint('red');
    puppet.fill([x, y], 0xff0000);
    puppet.sculpt(
      'bulge',
      [
        [x, y - 150],
        [x + 60, y - 190],
      ],
      { radius: 90 },
    );
    puppet.showMorph('bulge', 1);
    puppet.curve('colour').set(0xff80ff);
    puppet.mirror();
    puppet.curve('position').set([0, 0], { time: 0 });
    puppet.curve('position').set([120, 0], { time: 1 / 60 });
    stage.seek(0);
    stage.advance(1.25 / 60);
    check('painted, morphed, tinted, mirrored and between ticks', stage);

    const [seven, eight] = hosts;
    const still = page.createStage();
    still.add(page.biped);
    counts.control = differing('control', seven.shoot(seven.view(still)), eight.shoot(eight.view()), 110);
    const half = redrawn(seven.shoot(seven.view()), { globalAlpha: 0.5 });
    counts.alpha = differing('alpha', seven.shoot(seven.group({ alpha: 0.5 }, seven.view())), half);
    return counts;
  });
  expect(control).toBeGreaterThan(1000);
  expect(over(counts, 100)).toEqual([]);
});

test.each([7, 8])('%i: a trail follows a joint of a player and of a puppet', async (version) => {
  const found = await inPage(async (page, version) => {
    const { biped, tangled, differing, bytesOf, SIDE } = page;
    const host = await page[`host${version}`]({ antialias: true });
    const isBlue = (picture, x, y) => {
      const [red, , blue] = bytesOf(picture).subarray(4 * (SIDE * Math.round(y) + Math.round(x)));
      return blue - red > 100;
    };
    const options = { colour: 0x0000ff, seconds: 0.4 };
    const hero = host.createPlayer(biped, { height: 90, motion: 'run' });
    const trail = host.createTrail(hero, 'head', options);
    const heads = [];
    let ran;
    for (let frame = 0; frame < 20; frame++) {
      hero.advance(1 / 50);
      hero.view.position.set(20 + 7 * frame, 170 - 60 * Math.sin(frame / 7));
      heads.push(hero.joint('head'));
      ran = host.shoot(trail, hero.view);
    }
    hero.destroy();
    const alone = host.shoot(trail);

    const stage = tangled();
    const [puppet] = stage.puppets;
    puppet.curve('position').set([-200, 0], { time: 0 });
    puppet.curve('position').set([200, 0], { time: 0.4 });
    stage.seek(0);
    const view = host.view(stage);
    view.addTrail(puppet, puppet.joints()[0].name, { ...options, width: 40 });
    let slid;
    for (let frame = 0; frame < 4; frame++) {
      stage.advance(0.1);
      slid = host.shoot(view);
    }
    const [x, y] = puppet.joints()[0].position;
    const behind = view.toGlobal({ x: x - 180, y });
    differing('trails', ran, slid);
    const { x: wasX, y: wasY } = heads[11];
    return [
      isBlue(ran, wasX, wasY),
      isBlue(ran, wasX, wasY + 25),
      isBlue(alone, wasX, wasY),
      isBlue(slid, behind.x, behind.y),
    ];
  }, version);
  expect(found).toEqual([true, false, false, true]);
});

test.each([7, 8])('%i: a view frees all that it made, and outlives a lost context', async (version) => {
  const { objects, busy, left, restored } = await inPage(async (page, version) => {
    const host = await page[`host${version}`]();
    const stage = page.tangled();
    const [puppet] = stage.puppets;
    const objects = [];
    let busy;
    for (const options of [{ children: true }, { children: true }, true, { children: true }]) {
      const view = host.view(stage);
      view.shadows.visible = true;
      view.addTrail(puppet, puppet.joints()[0].name);
      const hero = host.createPlayer(page.biped, { shadow: true });
      const level = host.group({ alpha: 0.5 }, view, hero.view, host.createTrail(hero, 'hand'));
      const root = host.group({}, level);
      for (const edit of [() => {}, () => puppet.mirror(), () => puppet.copy(), () => stage.undo()]) {
        edit();
        stage.advance(0);
        host.renderer.render(root);
      }
      busy = host.objects();
      level.destroy(options);
      host.renderer.render(root);
      root.destroy();
      objects.push(host.objects());
    }
    const left = stage.world.renderers.length;
    const view = host.view();
    const filter = version === 8 ? new page.pixi8.AlphaFilter() : new page.core7.Filter();
    const filtered = host.group({ filters: [filter] }, view);
    const before = host.shoot(filtered);
    await host.loseContext();
    return { objects, busy, left, restored: page.differing('restored', host.shoot(filtered), before) };
  }, version);
  expect(new Set(objects).size).toBe(1);
  expect(busy).toBeGreaterThan(objects[0]);
  expect([left, restored]).toEqual([0, 0]);
});
