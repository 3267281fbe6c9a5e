// The kiosk with a clock and a camera that the test holds.
import '@fontsource/patrick-hand/latin-400.css';
import '../../../src/kiosk/page.css';
import { AniMeshError } from '../../../src/errors.ts';
import { startKiosk } from '../../../src/kiosk/kiosk.ts';
import { lockDown } from '../../../src/kiosk/lock-down.ts';

/** Lets storage, workers and the UI catch up. A timer would be held to 4 ms. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

export async function start() {
  for (const { style } of [document.documentElement, document.body])
    style.cssText = 'height: 100%; margin: 0; overflow: hidden';
  lockDown(new AbortController().signal);
  window.now = new Date(2030, 5, 5, 8).getTime();
  window.reloads = 0;
  window.kiosk = await startKiosk(document.body, {
    now: () => window.now,
    openWebcam: async (options) => {
      if (!window.openWebcam) throw new AniMeshError('camera', 'No camera was found');
      return window.openWebcam(options);
    },
    reload: () => window.reloads++,
  });
  window.pass = async (seconds, { step = 1 / 30, draws = true } = {}) => {
    for (let frame = 0; frame < Math.max(1, Math.round(seconds / step)); frame++) {
      window.now += 1000 * step;
      window.beforeStep?.(step);
      window.kiosk.step(step);
      await nextTask();
    }
    if (draws) window.kiosk.draw();
  };
  await window.pass(0);
}
