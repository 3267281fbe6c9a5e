import { expect, test } from 'vitest';
import { createLock } from '../../../../src/kiosk/keep/lock.ts';

test('wrong tries bring a growing wait, which outlasts a restart and even holds back the right PIN', async () => {
  let [time, stored] = [1e12];
  const start = () =>
    createLock(
      () => time,
      (_, value) => {
        stored = value;
      },
    );
  let lock = start();
  await lock.setPin('13572468');
  expect(JSON.stringify(stored)).not.toContain('13572468');
  const waits = [];
  for (let i = 0; i < 9; i++) {
    time += 1000 * lock.waitSeconds();
    expect(await lock.tryPin('0000')).toBe(false);
    waits.push(lock.waitSeconds());
  }
  expect(waits).toEqual([0, 0, 15, 30, 60, 120, 240, 300, 300]);

  lock = start();
  lock.restore(stored);
  expect(await lock.tryPin('13572468')).toBe(false);
  time += 300_000;
  expect([await lock.tryPin('13572468'), lock.waitSeconds()]).toEqual([true, 0]);
});
