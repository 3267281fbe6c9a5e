import { expect, test } from 'vitest';
import { openWebcam } from '../../../../src/sources/webcam/index.ts';

const zone = { left: 0, top: 0, right: 1, bottom: 1 };

test.each([
  [{ device: 3 }, 'options.device'],
  [{ rate: 0 }, 'options.rate'],
  [{ rate: Number.NaN }, 'options.rate'],
  [{ zone: null }, 'options.zone'],
  [{ zone: { ...zone, right: 640 } }, 'options.zone.right'],
  [{ zone: { ...zone, top: 1 } }, 'a width and a height'],
])('%o is refused before a camera is asked for', async (options, words) => {
  await expect(openWebcam(options)).rejects.toMatchObject({
    code: 'bad-argument',
    message: expect.stringContaining(words),
  });
});
