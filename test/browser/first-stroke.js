// What the built site fetches from navigation until a first creature is alive.
import { gzipSync } from 'node:zlib';
import { biped } from '../../assets/doodles.ts';
import { openStudio, placed } from './studio.js';

export const FIRST_DOODLE = placed(biped(), [640, 320]);

/** From now on no request is answered. Returns a function that lets them all go on. */
export async function holdRequests({ context }) {
  const { promise, resolve } = deferred();
  await context.route('**', (route) => promise.then(() => route.continue()).catch(() => undefined));
  return resolve;
}

function deferred() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/** Resolves once the joints of the first creature have moved, and the picture with them. */
export async function seeItMove({ page }) {
  await page.mouse.move(1100, 320);
  await page.waitForFunction(() => window.animesh.stage.puppets.length > 0);
  const pose = await page.evaluate(() => JSON.stringify(window.animesh.stage.puppets[0].joints()));
  await page.waitForFunction((old) => JSON.stringify(window.animesh.stage.puppets[0].joints()) !== old, pose);
  const picture = () => page.screenshot({ clip: { x: 440, y: 120, width: 400, height: 400 } });
  const first = await picture();
  for (let tries = 0; first.equals(await picture()); tries++)
    if (tries > 50) throw new Error('The picture stands still');
}

/**
 * Draws in a fresh browser. The server's own log is counted, so workers and service workers are in it. Once the studio
 * has come to rest, the network is held, so the creature comes alive on these files alone. `release` lets it go again.
 */
export async function firstStroke(site) {
  const start = site.requests.length;
  const studio = await openStudio({ origin: site.origin, path: site.path });
  try {
    await studio.page.waitForLoadState('networkidle');
    const release = await holdRequests(studio);
    await studio.draw(FIRST_DOODLE);
    await seeItMove(studio);
    const files = [];
    for (const path of site.requests.slice(start)) {
      const body = await (await fetch(site.origin + site.path + path)).arrayBuffer();
      files.push({ path, bytes: gzipSync(body).length });
    }
    return { studio, release, files, bytes: files.reduce((total, { bytes }) => total + bytes, 0) };
  } catch (error) {
    await studio.close();
    throw error;
  }
}
