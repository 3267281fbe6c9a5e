import { afterEach, expect, test, vi } from 'vitest';
import { startTracker } from '../../../../src/sources/webcam/start-tracker.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a worker that stops answering is a fault, and one that has nothing to do is not', () => {
  const workers = [];
  class Worker {
    constructor() {
      workers.push(this);
    }
    postMessage() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal('Worker', Worker);
  vi.stubGlobal('location', { origin: 'https://page.test' });
  const listener = { onIdle: vi.fn(), onSighting: vi.fn(), onFault: vi.fn() };
  const tracker = startTracker(new URL('https://page.test/tracker/'), listener);

  tracker.track({ picture: {}, seconds: 0 });
  workers[0].onmessage({ data: { type: 'sighting', sighting: {} } });
  vi.advanceTimersByTime(3_600_000);
  expect(listener.onFault).not.toHaveBeenCalled();

  tracker.track({ picture: {}, seconds: 3600 });
  vi.advanceTimersByTime(60_000);
  expect(listener.onFault).toHaveBeenCalledWith(expect.objectContaining({ code: 'camera' }));
});
