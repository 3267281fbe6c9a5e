import { afterEach, expect, test, vi } from 'vitest';
import { feedPictures } from '../../../../src/sources/webcam/feed-pictures.ts';

afterEach(() => vi.unstubAllGlobals());

test('a slow tracker gets only the newest picture, and none twice', async () => {
  let show;
  const video = {
    requestVideoFrameCallback(callback) {
      show = callback;
    },
  };
  vi.stubGlobal('createImageBitmap', async () => ({}));
  const delivered = [];
  const feed = feedPictures(video, ({ seconds }) => delivered.push(seconds));

  feed.request();
  for (const milliseconds of [1000, 2000, 3000, 4000]) show(milliseconds);
  feed.request();
  feed.request();
  await Promise.resolve();
  expect(delivered).toEqual([1, 4]);
});

test.each([5, 12, 29, 30])('a rate of %i takes nearly so many of 30 uneven pictures a second', async (rate) => {
  let show;
  const video = {
    requestVideoFrameCallback(callback) {
      show = callback;
    },
  };
  const take = vi.fn(async () => ({}));
  vi.stubGlobal('createImageBitmap', take);
  const feed = feedPictures(video, vi.fn(), () => rate);
  for (let picture = 0; picture < 300; picture++) {
    feed.request();
    show((1000 * picture) / 30 + 4 * Math.sin(picture));
  }
  expect(take.mock.calls.length).toBeLessThanOrEqual(10 * rate + 1);
  expect(take.mock.calls.length).toBeGreaterThan(0.95 * 10 * rate);
});
