// The export dialog, as a person uses it. What the files hold is checked in media.test.js.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { biped } from '../../assets/doodles.ts';
import { isInk, openStudio, picture, placed } from './studio.js';

test('the dialog makes what it shows, can be cancelled, and offers another format for a missing codec', async () => {
  const { page, faults, close, ...studio } = await openStudio({ viewport: { width: 390, height: 700 } });
  onTestFinished(close);
  const inPage = (call) => page.evaluate(`import('/test/browser/media-page.js').then((media) => media.${call})`);
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  const download = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), studio.press('Download')]);
    return readFileSync(await file.path());
  };
  const type = async (name, text) => {
    await page.getByRole('spinbutton', { name }).fill(text);
    await page.keyboard.press('Tab');
  };
  await studio.add([placed(biped(), [195, 330], 0.4)]);
  await inPage('removeH264()');
  // The preview then waits for Play, which spares a software renderer.
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await studio.press('Export');
  await page.getByText('Size, time and more').click();
  // Too long to be done before Cancel, on any machine.
  await type('To', '30');
  await studio.press('Download');
  await page.getByRole('progressbar').waitFor();
  await studio.press('Cancel');
  await type('To', '0.4');
  await page.getByRole('radio', { name: 'MP4' }).check();
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toBe("This browser can't make MP4 video.");
  await studio.press('Use WebM video');
  expect(await page.getByRole('radio', { name: 'WebM' }).isChecked()).toBe(true);

  await page.getByRole('radio', { name: 'GIF' }).check();
  await type('Size', '160');
  await type('Rate', '10');
  await page.getByRole('combobox', { name: 'Shape' }).selectOption({ label: 'Portrait 4:5' });
  await page.getByText('128 × 160 · 4 frames').waitFor();
  const preview = await page.getByRole('img', { name: 'Preview' }).boundingBox();
  expect(preview.width / preview.height).toBeCloseTo(4 / 5, 1);
  const { frames } = await inPage(`readGif(new Uint8Array([${[...(await download())]}]), 60)`);
  expect(frames).toHaveLength(4);
  expect(frames[0]).toMatchObject({ width: 128, height: 160, corner: [0xfa, 0xf4, 0xe6, 255] });
  expect(frames[0].ink).toBeGreaterThan(30);
  expect(downloads).toEqual(['My-creatures.gif']);

  // Other renderers have come and gone, and the studio's still draws.
  await studio.frames();
  expect((await picture(page, { x: 135, y: 270, width: 120, height: 120 })).count(isInk)).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});
