// What the built studio fetches, gzipped, until a first creature is alive. Nothing is timed.
import { firstStroke } from '../../browser/first-stroke.js';
import { hostBuiltSite } from '../../browser/kiosk/built-site.js';
import { figure } from '../timing.js';

const PARTS = { 'the stage': /\/stage-[\w-]{8}\.js/, PixiJS: /\/pixi-/, 'the font': /\.woff2$/ };

export async function measure() {
  const site = await hostBuiltSite();
  try {
    const { studio, files, bytes } = await firstStroke(site);
    await studio.close();
    const partOf = (pattern) => files.reduce((total, file) => total + (pattern.test(file.path) ? file.bytes : 0), 0);
    return [
      figure(`until a first creature is alive, aim 350`, [bytes / 1000], 'kB'),
      ...Object.entries(PARTS).map(([name, pattern]) => figure(`of which ${name}`, [partOf(pattern) / 1000], 'kB')),
    ];
  } finally {
    site.remove();
  }
}
