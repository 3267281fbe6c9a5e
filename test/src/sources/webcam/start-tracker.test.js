import { afterEach, expect, test, vi } from 'vitest';
import { startTracker } from '../../../../src/sources/webcam/start-tracker.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function started() {
  const workers = [];
  class Worker {
    terminate = vi.fn();
    constructor() {
      workers.push(this);
    }
    postMessage() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal('Worker', Worker);
  vi.stubGlobal('location', { origin: 'https://page.test' });
  const onError = vi.fn();
  const tracker = startTracker(new URL('https://page.test/tracker/'), 'body', {
    onIdle() {},
    onSighting() {},
    onError,
  });
  const say = (type) => workers[0].onmessage({ data: { type, sighting: {} } });
  /** Gives it a picture, and waits. */
  const ask = (seconds) => {
    tracker.track({ picture: {}, seconds: 0 });
    vi.advanceTimersByTime(1000 * seconds);
  };
  return { worker: workers[0], onError, say, ask };
}

test('a worker that has been answering is given up within seconds, and one that has nothing to do is not', () => {
  const { worker, onError, say, ask } = started();
  say('ready');
  for (const seconds of [15, 1, 0, 0]) {
    ask(seconds);
    say('sighting');
  }
  vi.advanceTimersByTime(3_600_000);
  expect(onError).not.toHaveBeenCalled();

  ask(5);
  expect(onError).toHaveBeenCalledExactlyOnceWith('stopped', expect.anything());
  expect([worker.terminate.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('a slow download is waited for, and a worker that dies during it is not', () => {
  const { onError, say } = started();
  for (let second = 0; second < 300; second++) {
    vi.advanceTimersByTime(1000);
    say('loading');
  }
  expect(onError).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect(onError).toHaveBeenCalledExactlyOnceWith('files', expect.anything());
});
