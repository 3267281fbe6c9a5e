import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { biped, quadruped } from '../../assets/doodles.ts';
import { bodyDescription } from '../../src/sources/webcam/body-skeleton.ts';
import { bodyPose } from '../support/performers.js';
import { COARSE } from './harness/index.js';
import { armsOf, degreesApart, headingOf, openStudio, placed } from './studio.js';

async function studioWith(...doodles) {
  const studio = await openStudio({ ...COARSE, viewport: { width: 1100, height: 700 } });
  onTestFinished(studio.close);
  await studio.add(doodles);
  return studio;
}

test('one swing is mapped by hand onto four legs, rippled, stretched and tuned', async () => {
  const { page, faults, ...studio } = await studioWith(
    placed(biped(), [430, 300], 0.6),
    placed(quadruped(), [800, 300], 0.8),
  );
  await page.evaluate(`import('/src/motion/index.ts').then(({ starterMotion }) => {
    const [bear] = window.animesh.stage.puppets;
    bear.play(starterMotion('swing', bear.model));
    // A slow machine would miss a moving limb.
    for (const puppet of window.animesh.stage.puppets) puppet.liveliness = 0;
  })`);
  await studio.frames();
  const swinging = await page.evaluate(() => window.animesh.stage.puppets[0].tracks[0].mapping[0].to[1]);
  const rest = await studio.joints(1);
  const feet = rest
    .filter(({ name }) => name.startsWith('leg') && !rest.some(({ parent }) => parent === name))
    .sort((a, b) => a.position[0] - b.position[0]);
  await page.keyboard.press('v');
  for (const { position } of [(await studio.joints()).find(({ name }) => name === swinging), ...feet])
    await page.mouse.click(position[0], position[1]);
  const track = () =>
    page.evaluate(() => {
      const [{ mapping, speed }] = window.animesh.stage.puppets[1].tracks;
      return { mapping, speed };
    });
  expect((await track()).mapping.map(({ to }) => to[1])).toEqual(feet.map(({ name }) => name));

  await page.getByRole('slider', { name: 'Ripple' }).fill('0.25');
  await page.getByRole('slider', { name: 'Speed' }).fill('7');
  await page.getByLabel('Limb to tune').selectOption('Leg 1');
  await page.getByRole('slider', { name: 'Strength' }).fill('0.5');
  await studio.press('Reverse');
  expect(await track()).toMatchObject({
    speed: 2,
    mapping: [{ strength: 0.5, reverse: true }, { phase: 0.25 }, { phase: 0.5 }, { phase: 0.75, strength: 1 }],
  });
  await page.evaluate(() => {
    window.animesh.stage.puppets[1].liveliness = 1;
  });
  const poses = await studio.posesAt(Array.from({ length: 50 }, (_, i) => i / 25));
  const widest = feet.map(({ name }) =>
    Math.max(...poses.map((pose) => degreesApart(headingOf(pose, name), headingOf(rest, name)))),
  );
  expect(widest[1]).toBeGreaterThan(20);
  expect(widest[0] / widest[1]).toBeCloseTo(0.5, 1);
  for (const _ of ['reverse', 'strength', 'speed']) await page.keyboard.press('Control+z');
  expect(await track()).toMatchObject({
    speed: 1,
    mapping: [{ strength: 1, reverse: false }, { phase: 0.25 }, {}, {}],
  });
  expect(faults).toEqual([]);
});

test('a tracker on a socket picks and records, its bad frames are counted, and hiding the tab keeps the take', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  let pose = { right: 65 };
  const broadcast = (text) => {
    for (const client of server.clients) client.send(text);
  };
  server.on('connection', (client) => client.send(JSON.stringify(bodyDescription(true))));
  const timer = setInterval(() => broadcast(JSON.stringify({ positions: bodyPose(pose) })), 50);
  onTestFinished(() => {
    clearInterval(timer);
    server.close();
  });
  const { page, faults, ...studio } = await studioWith(placed(biped(), [500, 300], 0.7));
  const address = `ws://127.0.0.1:${server.address().port}/`;
  await studio.press('Perform');
  await studio.press('Other tracker');
  // Letters that are typed here must not change the tool.
  await page.getByRole('textbox').clear();
  await page.getByRole('textbox').pressSequentially(address);
  expect(server.clients.size).toBe(0);
  await page.keyboard.press('Enter');
  await page.getByText('Move your arms').waitFor();
  for (const text of ['{', '{"positions":[[1,2]]}']) broadcast(text);
  await page.getByText('Malformed frames dropped: 2').waitFor();

  await page.getByLabel('Length of a take').selectOption('30');
  await studio.press('Pick');
  await page.getByText('Try it out').waitFor();
  pose = { right: 150 };
  await studio.press('Inspector');
  for (const side of ['Your pose', 'The creature'])
    await page.locator('figure', { hasText: side }).getByRole('img', { name: 'matched' }).waitFor();
  await page.getByText('Recording').waitFor();
  await studio.play(1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await studio.trackNames()).toEqual(['take 1']);
  const [left, right] = armsOf(await studio.joints());
  expect([left.rise < 0, right.rise > 0.5]).toEqual([true, true]);
  expect(faults).toEqual([`a request for ${address}`]);
});

test('the clipboard carries a motion from one creature to another, and an SVG onto the paper', async () => {
  const { page, faults, ...studio } = await studioWith(placed(biped(), [430, 300], 0.6));
  await page.evaluate(`import('/src/motion/index.ts').then(({ starterMotion }) => {
    const [bear] = window.animesh.stage.puppets;
    bear.play(starterMotion('wave', bear));
  })`);
  await page.keyboard.press('Control+c');
  await page.getByText('Copied its motion').waitFor();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/plain',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><path d="M9 20h72v16H53v45H37V36H9z" fill="teal"/></svg>',
    );
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await page.locator('dialog footer > button:enabled:last-child').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Control+v');
  expect([await studio.count(), await studio.trackNames(), faults]).toEqual([2, ['idle', 'wave'], []]);
});
