import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { AniMeshError, openSocketSource } from '../../../src/index.ts';
import { LONGEST_MESSAGE } from '../../../src/sources/socket-message.ts';
import { stagedDoodle } from '../../support/doodles.js';
import { expectNear, gapBetween, headingOf, positionsOf } from '../../support/measure.js';
import { endToEnd, line, staged, turned } from '../../support/skeletons.js';

const joints = line('s', 2);
const frameAt = (degrees) => ({ positions: turned(joints, { s1: degrees }) });
const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 5 });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A server that greets each caller with these messages. Strings and buffers go as they are, and the rest as JSON. */
async function startTracker(greeting = [{ joints }]) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const send = (...messages) => {
    for (const client of server.clients)
      for (const message of messages)
        client.send(typeof message === 'string' || Buffer.isBuffer(message) ? message : JSON.stringify(message));
  };
  const stop = () => {
    for (const client of server.clients) client.terminate();
    return new Promise((resolve) => server.close(resolve));
  };
  server.on('connection', () => send(...greeting));
  await once(server, 'listening');
  onTestFinished(stop);
  return { server, send, address: `ws://127.0.0.1:${server.address().port}` };
}

/** The clock by which frames go stale stands still, so that a busy machine fails no test. */
async function open(address, options) {
  vi.useFakeTimers({ toFake: ['performance'] });
  const source = await openSocketSource(address, { WebSocket, timeoutSeconds: 30, ...options });
  onTestFinished(() => source.close());
  return source;
}

async function expectRefusal(opening, code, message) {
  const error = await opening.catch((reason) => reason);
  expect(error).toBeInstanceOf(AniMeshError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
}

/** `waitUntil` would move a fake clock on. */
async function frameOf(source) {
  while (!source.latest()) await new Promise((resolve) => setTimeout(resolve, 5));
  return source.latest();
}

test('frames drive a puppet, and null lets go of it', async () => {
  const tracker = await startTracker();
  const source = await open(new URL(tracker.address));
  expect(source).toMatchObject({ joints, noisy: true, connected: true, dropped: 0, lastProblem: undefined });
  const { stage, puppet } = staged(line('t', 2));
  puppet.perform(source, { mapping: endToEnd(joints, line('t', 2)) });
  tracker.send(frameAt(40));
  await frameOf(source);
  stage.advance(0.5);
  expectNear(headingOf(puppet, 't2'), 40);
  tracker.send(null, 'end');
  await until(() => source.dropped);
  expect(source.latest()).toBeNull();
  stage.advance(0.5);
  expectNear(headingOf(puppet, 't2'), 0);
});

test('it takes flat points, turns y-up without mirroring, and mends what is harmless', async () => {
  const description = {
    yUp: true,
    noisy: false,
    joints: [
      { name: 'grip', position: [0, 0] },
      { name: 'tip', parent: 'grip', position: [1, 2, 3] },
    ],
    limbs: [{ name: 'wand', chain: ['grip', 'tip'] }],
    repertoire: [JSON.parse('[[0, 0], [2, 1]]')],
  };
  const frame = '{"seconds": 7, "positions": [[4, 5], [1, 2, 3]], "presence": [1.01, 0.5], "extra": true}';
  const source = await open((await startTracker([frame, description, description, frame])).address);
  expect(source.joints[1].position).toEqual([1, -2, -3]);
  expect(source.repertoire[0][1]).toEqual([2, -1, 0]);
  expect(source).toMatchObject({ noisy: false, limbs: description.limbs });
  const { positions, ...rest } = await frameOf(source);
  expect(positions.flat()).toEqual([4, -5, 0, 1, -2, -3]);
  expect(rest).toEqual({ seconds: 7, presence: [1, 0.5] });
  expect(source).toMatchObject({ dropped: 1, lastProblem: 'frame came before the description' });
});

test('each malformed frame is dropped and counted, and the good ones go on', async () => {
  const tracker = await startTracker([{ joints }, frameAt(10)]);
  const source = await open(tracker.address);
  const good = await frameOf(source);
  const withTip = (tip) => `{"positions": [[0, 0], [1, 0], ${tip}]}`;
  const bad = [
    ['{"positions": [', /not JSON/],
    [withTip('[NaN, 0]'), /not JSON/],
    [Buffer.from(JSON.stringify(frameAt(0))), /binary/],
    ['7', /must be an object/],
    [{}, /positions must be an array/],
    [{ positions: [[0, 0]] }, /each of the 3 joints/],
    [withTip('[0, null]'), /positions\[2\]\[1\] must be a finite/],
    [withTip('[1e999, 0]'), /finite/],
    [withTip('[1e30, 0]'), /at most/],
    [withTip('[1]'), /positions\[2\]/],
    [{ ...frameAt(0), presence: [1, 'yes', 1] }, /presence\[1\]/],
    [{ ...frameAt(0), seconds: 'now' }, /seconds/],
    [{ ...frameAt(0), padding: 'x'.repeat(LONGEST_MESSAGE) }, /limit/],
    [{ joints: [] }, /joints/],
  ];
  for (const [i, [message, complaint]] of bad.entries()) {
    tracker.send(message);
    while (source.dropped <= i) await new Promise((resolve) => setTimeout(resolve, 5));
    expect(source.lastProblem).toMatch(complaint);
    expect(source.latest()).toBe(good);
  }
  tracker.send(frameAt(20));
  await until(() => source.latest() && source.latest() !== good);
  expectNear(source.latest().positions, frameAt(20).positions);
  expect(source.dropped).toBe(bad.length);
});

test('after a second with no frame, nobody is there', async () => {
  const source = await open((await startTracker([{ joints }, frameAt(10)])).address);
  const frame = await frameOf(source);
  vi.advanceTimersByTime(990);
  expect(source.latest()).toBe(frame);
  vi.advanceTimersByTime(20);
  expect(source.latest()).toBeNull();
  expect(source.connected).toBe(true);
});

test('it reconnects after a loss, and hangs up when closed', async () => {
  const first = await startTracker([{ joints }, frameAt(10)]);
  const source = await open(first.address);
  await frameOf(source);
  for (const client of first.server.clients) client.terminate();
  await until(() => !source.connected);
  expect(source.latest()).toBeNull();
  await frameOf(source);
  expect(source).toMatchObject({ connected: true, dropped: 0 });
  source.close();
  expect([source.connected, source.latest()]).toEqual([false, null]);
  await until(() => first.server.clients.size === 0);
});

test('frames of another skeleton are dropped until the first is back', async () => {
  const tracker = await startTracker();
  const source = await open(tracker.address);
  tracker.send({ joints: line('other', 2) }, frameAt(10));
  await until(() => source.dropped === 2);
  expect([source.latest(), source.lastProblem]).toEqual([null, expect.stringMatching(/other joints/)]);
  tracker.send({ joints }, frameAt(10));
  expectNear((await frameOf(source)).positions, frameAt(10).positions);
});

test('it dials ever more slowly, quickly again after a good frame, and never once closed', async () => {
  vi.useFakeTimers();
  const calls = [];
  class MadeUpSocket extends EventTarget {
    constructor() {
      super();
      calls.push(this);
    }
    say = (message) => this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
    close() {}
  }
  vi.stubGlobal('WebSocket', MadeUpSocket);
  const opening = openSocketSource('wss://tracker.invalid');
  calls[0].say({ joints });
  const source = await opening;
  const waitAfterLoss = () => {
    const [count, start] = [calls.length, Date.now()];
    for (const type of ['error', 'close']) calls.at(-1).dispatchEvent(new Event(type));
    vi.advanceTimersToNextTimer();
    expect(calls).toHaveLength(count + 1);
    return Date.now() - start;
  };
  expect(Array.from({ length: 7 }, waitAfterLoss)).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000]);
  calls.at(-1).say(frameAt(0));
  expect(waitAfterLoss()).toBe(250);
  source.close();
  expect(vi.getTimerCount()).toBe(0);
});

test('it refuses what is no WebSocket address, and a place with no WebSocket class', async () => {
  const Unused = vi.fn();
  for (const address of ['http://tracker.invalid', 'tracker', undefined])
    await expectRefusal(openSocketSource(address, { WebSocket: Unused }), 'bad-argument', /ws:\/\/ or wss:/);
  expect(Unused).not.toHaveBeenCalled();
  vi.stubGlobal('WebSocket', undefined);
  await expectRefusal(openSocketSource((await startTracker()).address), 'bad-argument', /WebSocket class/);
});

test('it says so if nothing answers, no skeleton comes, or the skeleton is bad', async () => {
  const rude = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(rude, 'listening');
  onTestFinished(() => rude.close());
  await expectRefusal(open(`ws://127.0.0.1:${rude.address().port}`), 'socket', /does not answer/);

  const bad = await startTracker([{ joints: joints.toReversed() }]);
  await expectRefusal(open(bad.address), 'socket', /bad skeleton.*parents first/);

  const silent = await startTracker([]);
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const opening = openSocketSource(silent.address, { WebSocket });
  const [client] = await once(silent.server, 'connection');
  client.ping();
  await once(client, 'pong');
  vi.advanceTimersByTime(5000);
  await expectRefusal(opening, 'socket', /no skeleton within 5 s/);
  await once(client, 'close');
});

test('a signal gives up opening', async () => {
  const { server, address } = await startTracker([]);
  const controller = new AbortController();
  const opening = open(address, { signal: controller.signal });
  await once(server, 'connection');
  controller.abort();
  await expect(opening).rejects.toBe(controller.signal.reason);
  await until(() => server.clients.size === 0);
  await expect(open(address, { signal: controller.signal })).rejects.toBe(controller.signal.reason);
});

test('the example tracker makes a doodle wave', async () => {
  const example = fileURLToPath(new URL('../../../examples/socket-tracker.js', import.meta.url));
  const child = spawn(process.execPath, [example, '0']);
  onTestFinished(() => child.kill());
  const [address] = String(await once(child.stdout, 'data')).match(/ws:\S+/);
  const source = await open(address);
  const { stage, puppet } = stagedDoodle('biped');
  puppet.perform(source);
  const { positions } = await frameOf(source);
  expect(positions[2][1]).toBeLessThan(positions[0][1]);
  stage.advance(1);
  const first = positionsOf(puppet);
  await until(() => {
    stage.advance(0.2);
    return source.latest() && gapBetween(positionsOf(puppet), first) > 15;
  });
  expect(source.dropped).toBe(0);
});
