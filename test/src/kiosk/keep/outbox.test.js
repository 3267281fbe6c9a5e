import { expect, onTestFinished, test, vi } from 'vitest';
import { createOutbox } from '../../../../src/kiosk/keep/outbox.ts';

const CREATURE = [{ shelf: 'files', key: 'a', value: Uint8Array.of(1) }];

test('a store that never answers holds nobody up', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const outbox = createOutbox({}, { readFirst: () => new Promise(vi.fn()), makeRoom: vi.fn(), log: vi.fn() });
  outbox.post('a', CREATURE);
  await Promise.all([outbox.flush(), vi.advanceTimersByTimeAsync(5000)]);
  expect([outbox.trouble.value, outbox.waiting('a')]).toEqual(['blocked', CREATURE]);
});

test('on a disk that stays full, a creature makes room only once, and the log hears of it once', async () => {
  const write = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
  const helpers = { readFirst: vi.fn(), makeRoom: vi.fn(() => true), log: vi.fn() };
  const outbox = createOutbox({ write }, helpers);
  outbox.post('a', CREATURE);
  for (let i = 0; i < 5; i++) await outbox.flush();
  expect([outbox.trouble.value, helpers.makeRoom.mock.calls.length, helpers.log.mock.calls.length]).toEqual([
    'full',
    1,
    1,
  ]);
});
