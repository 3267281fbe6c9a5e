import { expect, test } from 'vitest';
import { watched } from './watched.js';

test('the camera follows the settings, and is opened anew only for a device or the mirror', async () => {
  const { people, camera, wait, change } = await watched();
  const zone = { left: 0.2, top: 0, right: 0.8, bottom: 1 };
  change({ zone, trackingRate: 20, volume: 0 });
  people.effort = 0.6;
  await wait(3);
  expect([camera.tries, camera.webcam.zone, people.status.value]).toEqual([1, zone, { rate: 12 }]);
  change({ camera: 'other', mirror: false });
  await wait(1);
  expect(camera.webcam).toMatchObject({ device: 'other', mirror: false, zone, rate: 12 });
  expect(people.video.value).toBe(camera.webcam.video);
  expect(camera.tries).toBe(2);
});

test('the camera is off while nobody watches, also if it was just opening', async () => {
  const { people, camera, wait } = await watched();
  camera.enter();
  await wait(2);
  expect(people.present).toHaveLength(1);
  people.watching = false;
  await wait(1);
  expect([camera.webcam, people.video.value, people.present]).toEqual([undefined, undefined, []]);
  people.watching = true;
  people.step(0);
  people.dispose();
  await wait(1);
  expect([camera.tries, camera.webcam]).toEqual([2, undefined]);
});

test.each([
  ['missing', 'Plug one in'],
  ['refused', 'blocked'],
])('a %s camera is tried for ever, ever less often, and logged once', async (refusal, words) => {
  const { people, camera, log, wait } = await watched({ refusal });
  await wait(200);
  expect(camera.tries).toBe(16);
  expect(people.status.value).toEqual({ rate: 0, problem: expect.stringContaining(words) });
  camera.refusal = undefined;
  camera.enter();
  await wait(18);
  expect([people.present.length, people.status.value]).toEqual([1, { rate: 30 }]);
  expect(log).toEqual([expect.stringContaining(words)]);
});

test('a loose plug is logged once, and a revoked permission is asked for again', async () => {
  const { people, camera, log, wait } = await watched();
  camera.enter();
  for (const _ of [1, 2, 3]) {
    camera.interrupt('unplugged');
    await wait(3);
    expect([people.video.value, people.present]).toEqual([undefined, []]);
    expect(people.status.value.problem).toContain('unplugged');
    camera.interrupt();
    await wait(2);
    expect(people.present).toHaveLength(1);
  }
  camera.revoke();
  await wait(5);
  camera.refusal = undefined;
  await wait(40);
  expect([people.present.length, log.length]).toEqual([1, 2]);
  camera.interrupt('unplugged');
  expect(log).toHaveLength(3);
});

test.each([
  ['a slow machine looks for one person from the next visit on', { fps: 3 }, 'body'],
  ['a low tracking rate is no slow machine', { settings: { trackingRate: 5 } }, 'pair'],
])('%s', async (_, options, subject) => {
  const { camera, wait } = await watched(options);
  const actor = camera.enter();
  await wait(20);
  expect(camera.webcam.subject).toBe('pair');
  actor.leave();
  await wait(6);
  expect(camera.webcam.subject).toBe(subject);
  await wait(600);
  expect(camera.webcam.subject).toBe('pair');
});
