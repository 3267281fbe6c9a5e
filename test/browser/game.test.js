import { readFileSync } from 'node:fs';
import { expect, onTestFailed, onTestFinished, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { FINISH, groundAt } from '../../examples/game/rules/level.ts';
import { openStage } from '../../src/formats/index.ts';
import { openPage } from './harness/index.js';
import { placed } from './studio.js';

/** Runs before the page's own scripts. It plugs in a gamepad, and counts the sounds that are played. */
function prepare() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function (...times) {
    // Howler unlocks the audio with one silent sample.
    if (this.buffer.length > 1) window.sounds++;
    start.apply(this, times);
  };
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

async function openGame() {
  const viewport = { width: 360, height: 640 };
  const opened = await openPage({ path: '/examples/game/', viewport, hasTouch: true, init: prepare });
  onTestFinished(opened.close);
  onTestFailed(() => console.error('The page reported:', opened.faults));
  const { page, context } = opened;
  await page.waitForFunction(() => window.game, undefined, { polling: 100 });
  await page.evaluate(() => window.app.ticker.stop());
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const mouse = (type, [x, y]) =>
    devtools.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      buttons: Number(type !== 'mouseReleased'),
    });
  const button = (name) => page.getByRole('button', { name, exact: true });

  /** Steps the game by hand, at 30 frames a second, and tells how things stand then. */
  const play = (seconds, untilScreen) =>
    page.evaluate(
      ([frames, wanted]) => {
        const { game } = window;
        for (let i = 0; i < frames && document.body.dataset.screen !== wanted; i++) game.advance(1 / 30);
        const ghost = game.runs.ghost && { x: game.runs.ghost.view.x, head: game.runs.ghost.joint('head') };
        const { x, y } = game.hero.player.view;
        const { talents } = game.hero;
        const { screen } = document.body.dataset;
        return { x, y, ghost, talents, screen, seconds: game.race.seconds, sounds: window.sounds };
      },
      [Math.round(30 * seconds), untilScreen],
    );

  return {
    ...opened,
    touch,
    button,
    play,
    async middleOf(name) {
      const { x, y, width, height } = await button(name).boundingBox();
      return [x + width / 2, y + height / 2];
    },
    async stroke(points) {
      await mouse('mousePressed', points[0]);
      await Promise.all(points.map((point) => mouse('mouseMoved', point)));
      await mouse('mouseReleased', points.at(-1));
    },
    async tapOnPad(index) {
      for (const pressed of [true, false]) {
        await page.evaluate(([i, flag]) => Object.assign(window.pad.buttons[i], { pressed: flag }), [index, pressed]);
        await play(1 / 30);
      }
    },
    /** Keeps a screenshot to look at, if `SHOTS` names a folder. */
    async shoot(name) {
      if (!process.env.SHOTS) return;
      await page.evaluate(() => window.app.render());
      await page.screenshot({ path: `${process.env.SHOTS}/game-${name}.png` });
    },
  };
}

test('draw a hero, remodel it mid-run, finish, replay on another body, save the run, and race the ghost', async () => {
  const { page, faults, play, button, stroke, touch, middleOf, tapOnPad, shoot } = await openGame();
  const untilOn = (screen) => page.locator(`body[data-screen=${screen}]`).waitFor({ state: 'attached' });
  const untilLevel = (role) => page.locator(`#${role}:not([data-level="0"])`).waitFor();
  expect((await play(1)).sounds).toBe(0);
  await shoot('title');

  await button('Draw your own hero').click();
  await page.locator('#editor canvas').first().waitFor();
  await stroke(placed(biped(), [180, 290], 0.6)[0]);
  await untilLevel('leg');
  await shoot('draw');
  await button('Run!').click();
  await untilOn('run');
  expect(await play(0.5)).toMatchObject({ x: 0, seconds: 0, talents: { tail: 0 } });

  await page.keyboard.down('ArrowRight');
  const before = await play(2.5);
  expect(before.x).toBeGreaterThan(800);
  expect(before.y).toBeCloseTo(groundAt(before.x), 0);
  expect(before.sounds).toBeGreaterThan(5);
  await shoot('run');

  await page.keyboard.press('e');
  await page.locator('#editor canvas').first().waitFor();
  await shoot('remodel');
  const paper = await page.locator('#editor').boundingBox();
  const [x, y] = [paper.x + paper.width / 2, paper.y + 0.46 * paper.height];
  await stroke(Array.from({ length: 14 }, (_, i) => [x - 20 - 10 * i, y + 2 * i]));
  await shoot('grown');
  await untilLevel('tail');
  await button('Run!').click();
  await untilOn('run');
  const after = await play(0);
  expect(after).toMatchObject({ x: before.x, seconds: before.seconds });
  expect(after.talents.tail).toBeGreaterThan(0);

  await page.keyboard.press('Space');
  const leaping = await play(0.1);
  expect(leaping.y).toBeLessThan(groundAt(leaping.x) - 20);
  await button('Mute').click();
  const later = await play(5);
  expect(later.sounds).toBe(leaping.sounds);
  const finished = await play(70, 'finish');
  await page.keyboard.up('ArrowRight');
  expect(finished.screen).toBe('finish');
  expect(finished.x).toBeGreaterThan(FINISH);
  expect(await page.locator('#result').textContent()).toBe(`${finished.seconds.toFixed(2)} s`);
  expect(await page.evaluate(() => Number(localStorage.getItem('crayon-hills-best')))).toBe(finished.seconds);
  await shoot('finish');

  await button('Watch it').click();
  const own = (await play(later.seconds)).ghost;
  await button('Tail').click();
  const other = (await play(0)).ghost;
  expect(Math.abs(own.x - later.x)).toBeLessThan(20);
  expect(other.x).toBeCloseTo(own.x, 3);
  // Its snout sticks out in front.
  expect(other.head.x - own.head.x).toBeGreaterThan(10);
  await shoot('replay');
  await button('Back').click();

  const download = page.waitForEvent('download');
  await button('Save for studio').click();
  const stage = await openStage(readFileSync(await (await download).path()));
  const [drawn, grown] = stage.puppets;
  expect(stage.puppets).toHaveLength(2);
  expect(grown.joints().length).toBeGreaterThan(drawn.joints().length);
  const placeAt = (time) => {
    stage.seek(time);
    return grown.joints()[0].position[0];
  };
  expect(placeAt(finished.seconds) - placeAt(before.seconds)).toBeGreaterThan(10_000);

  // The cross goes up through the menu to its first button, and A presses that.
  const [A, START, UP] = [0, 9, 12];
  for (let i = 0; i < 4; i++) await tapOnPad(UP);
  await tapOnPad(A);
  expect(await play(0.5)).toMatchObject({ screen: 'run', x: 0, ghost: { x: expect.closeTo(0, -1) } });
  await page.evaluate(() => window.pad.axes.fill(1, 0, 1));
  const level = await play(1);
  expect(level.x).toBeGreaterThan(200);
  expect(Math.abs(level.ghost.x - level.x)).toBeLessThan(30);
  await page.evaluate(() => window.pad.axes.fill(0));
  await tapOnPad(START);
  const paused = await play(1);
  expect(paused).toMatchObject({ screen: 'pause', seconds: level.seconds });
  await shoot('pause');

  // No other hero, remodelled or not, takes the drawn one's place.
  await page.getByRole('button', { name: 'Wings' }).click();
  expect((await play(0)).talents).not.toEqual(after.talents);
  await button('Remodel').click();
  await page.locator('#editor canvas').first().waitFor();
  await button('Draw').click();
  await stroke(Array.from({ length: 17 }, (_, i) => [50 + 20 * Math.cos(i / 2.5), 480 + 20 * Math.sin(i / 2.5)]));
  await page.getByText('Only the biggest one will run').waitFor();
  await page.keyboard.press('Escape');
  await untilOn('pause');
  await button('Mine 2').waitFor();
  await button('Mine').click();
  expect((await play(0)).talents).toEqual(after.talents);
  await shoot('mine');
  await button('Go on').click();

  await touch('touchStart', await middleOf('Left'), await middleOf('Jump'));
  const turned = await play(0.6);
  await shoot('ghost');
  await touch('touchEnd');
  expect(turned.y).toBeLessThan(-50);
  expect(await page.evaluate(() => window.game.hero.player.facing)).toBe('left');
  expect(turned.ghost.x).toBeGreaterThan(turned.x + 100);

  await page.evaluate(() => window.app.render());
  expect(faults).toEqual([]);
});
