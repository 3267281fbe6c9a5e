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
