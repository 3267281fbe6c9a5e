// The page's side of the service worker: it looks for a new version now and then, and takes it when nobody is there.
import type { Kiosk } from '../kiosk.ts';
import { TAKE_OVER, WORKER_FILE } from './site-file.ts';

const LOOK_SECONDS = 15 * 60;
/** A visitor who only stepped out of view is back by then. */
const IDLE_SECONDS = 5;

/** It has a timer of its own, so that an update can mend a kiosk whose frames have stopped. */
export function keepOffline(kiosk: Pick<Kiosk, 'idle' | 'keeper'>): void {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (!workers) return;
  let registration: ServiceWorkerRegistration | undefined;
  let [hadWorker, isOutdated] = [workers.controller !== null, false];
  let [seconds, idleSeconds] = [0, 0];

  function watch(worker: ServiceWorker | null | undefined): void {
    if (!worker) return;
    worker.onstatechange = () => {
      worker.onstatechange = null;
      if (worker.state === 'redundant') kiosk.keeper.log('The site did not download whole. It will be tried again');
    };
  }

  async function look(): Promise<void> {
    try {
      // Each time, since the browser forgets a worker whose very first download fails.
      registration = await workers?.register(WORKER_FILE, { updateViaCache: 'none' });
      if (!registration?.installing) await registration?.update();
      watch(registration?.installing);
    } catch (error) {
      // Having no network is no fault, once the site is stored.
      if (!registration?.active) kiosk.keeper.log(error);
    }
  }

  async function moveOn(): Promise<void> {
    await kiosk.keeper.office.flush();
    if (!kiosk.idle) return;
    if (isOutdated) location.reload();
    // Taking over clears out all other versions' files, also those of a newer one that is on its way.
    else if (!registration?.installing) registration?.waiting?.postMessage(TAKE_OVER);
  }

  workers.addEventListener('controllerchange', async () => {
    // The first worker is of this page's version, unless the site changed while the page was loading.
    const changed = hadWorker || !(await caches.match(import.meta.url, { ignoreSearch: true }));
    [hadWorker, isOutdated] = [true, isOutdated || changed];
    if (isOutdated && idleSeconds >= IDLE_SECONDS) await moveOn();
  });
  addEventListener('online', look);
  setInterval(() => {
    if (++seconds % LOOK_SECONDS === 0) void look();
    idleSeconds = kiosk.idle ? idleSeconds + 1 : 0;
    if (idleSeconds >= IDLE_SECONDS && (isOutdated || registration?.waiting)) void moveOn();
  }, 1000);
  void look();
}
