import { expect, test } from 'vitest';
import { written } from '../../src/written.ts';

const failing = (name) => Promise.reject(new DOMException('', name));
const never = new Promise(() => {});

test("a failed request gives the reason, and one that never answers doesn't hold up the transaction's", async () => {
  const later = (name) => Promise.resolve().then(() => failing(name));
  await expect(
    written(later('AbortError'), [failing('AbortError'), failing('QuotaExceededError')]),
  ).rejects.toMatchObject({ name: 'QuotaExceededError' });
  await expect(written(later('QuotaExceededError'), [never])).rejects.toMatchObject({ name: 'QuotaExceededError' });
  await expect(written(Promise.resolve(), [never])).resolves.toBeUndefined();
});
