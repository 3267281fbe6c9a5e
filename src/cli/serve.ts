import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { messageOf } from '../errors.ts';
import { TRACKER } from './assets.ts';
import { type Command, UsageError } from './command.ts';
import { serveSite } from './site-server.ts';

const SITE = join(TRACKER, '../site');
/** None of Vite's, or a kiosk's service worker would answer for a development server. */
const USUAL_PORT = 7380;
const LAST_PORT = 65_535;

export const serve: Command = {
  name: 'serve',
  summary: 'Serve the kiosk and the studio on this machine',
  help: `Usage: animesh serve [--port NUMBER] [DIR]

Serves the built site on localhost (127.0.0.1), where a browser allows the camera, until it is stopped.

  DIR                a built site. Default: the package's own
  -p, --port NUMBER  default: ${USUAL_PORT}, and 0 takes any free one. A browser keeps the creatures
                     and settings of each port apart, so a kiosk should stay with one
  -h, --help         show this text

Example:
  animesh serve --port 8080 dist/site`,
  options: { port: { type: 'string', short: 'p' } },

  plan(folders, { port = `${USUAL_PORT}` }) {
    if (folders.length > 1 || folders[0] === '') throw new UsageError('serve takes one folder, DIR, or none');
    if (!/^\d+$/.test(`${port}`) || Number(port) > LAST_PORT)
      throw new UsageError(`--port must be a whole number from 0 to ${LAST_PORT}, not "${port}"`);
    const [site = SITE] = folders;
    let origin: string | undefined;
    async function run() {
      if (!existsSync(join(site, 'index.html')))
        throw new Error(`${site}: there is no built site here. In a checkout, "npm run build" makes dist/site`);
      const server = await serveSite({ site, tracker: TRACKER }, Number(port)).catch((error) => {
        throw new Error(`port ${port} ${whyNot(error)}. Choose another with --port`, { cause: error });
      });
      // Chromium never grants persistent storage to the name `localhost`.
      origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      return [];
    }
    return {
      jobs: [{ title: site, run }],
      report: () => (origin ? `Kiosk:  ${origin}/?kiosk\nStudio: ${origin}/\nCtrl+C stops it.` : ''),
    };
  },
};

function whyNot(error: NodeJS.ErrnoException): string {
  if (error.code === 'EADDRINUSE') return 'is in use, perhaps by another "animesh serve"';
  return error.code === 'EACCES' ? 'is not open to this user' : `can't be opened: ${messageOf(error)}`;
}
