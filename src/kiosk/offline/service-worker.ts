// Holds one whole version of the site, and answers from it. A new version is another worker, which is installed only
// if each of its files arrives unharmed, and then waits until the kiosk lets it take over or all pages are closed.
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { type SiteFile, TAKE_OVER } from './site-file.ts';

/** The build puts it in. */
declare const SITE_FILES: SiteFile[];
/** TypeScript can't have a worker's types beside a page's. */
declare const self: {
  readonly location: { href: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { data?: unknown; waitUntil(work: unknown): void }) => void): void;
};

const files = SITE_FILES;

/** A host's cache may still give the last version's page, and a hotel's network its own. */
async function isSound(address: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const { pathname } = new URL(address);
  const names = files.find(({ url }) => new URL(url, self.location.href).pathname === pathname)?.names;
  if (!names) return true;
  const page = await response.clone().text();
  return names.every((name) => page.includes(name));
}

addPlugins([
  { cacheWillUpdate: async ({ request, response }) => ((await isSound(request.url, response)) ? response : null) },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/^/], cleanURLs: false });

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.data === TAKE_OVER && event.waitUntil(self.skipWaiting()));
