import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { buildTracker, TRACKER_FOLDER } from '../../assets/tracker/build-tracker.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { cameraFile, openPage, ROOT } from '../browser/harness/index.js';
import { watchWasm } from './probes.js';

/**
 * Opens the soak's page, with the real tracker if there is a `video` for its camera. The page is built as the site is:
 * a development server's source maps would swell the heap, and hide a leak in its 5%.
 */
export async function openSoak(video) {
  const site = mkdtempSync(join(tmpdir(), 'animesh-soak-'));
  const undo = [() => rmSync(site, { recursive: true })];
  const close = async () => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const rolldownOptions = { input: join(ROOT, 'test/soak/index.html') };
    await build({ configFile: false, root: ROOT, logLevel: 'error', build: { outDir: site, rolldownOptions } });
    const camera = video && cameraFile(video);
    if (camera) {
      undo.push(camera.remove);
      await buildTracker();
      const worker = readFileSync(join(TRACKER_FOLDER, 'worker.js'));
      mkdirSync(join(site, 'tracker'));
      writeFileSync(join(site, 'tracker/worker.js'), `(${watchWasm})();\n${worker}`);
    }
    const server = await serveSite({ site, tracker: TRACKER_FOLDER }, 0);
    undo.push(() => server.close());
    const { page, context, faults, ...opened } = await openPage({
      origin: `http://127.0.0.1:${server.address().port}`,
      path: `/test/soak/${video ? '?tracker' : ''}`,
      viewport: { width: 480, height: 270 },
      camera: camera?.path,
      flags: ['--autoplay-policy=no-user-gesture-required'],
    });
    undo.push(opened.close);
    await page.waitForFunction('window.soak !== undefined', undefined, { polling: 200 }).catch((cause) => {
      throw new Error(`The kiosk did not start: ${faults.join('; ')}`, { cause });
    });
    return { page, session: await context.newCDPSession(page), faults, close };
  } catch (error) {
    await close();
    throw error;
  }
}
