// The soak's side of the page: the driven kiosk, its visitors, and the counts that only the page can make.
import { getAllEntities } from 'bitecs';
import { openWebcam } from '../../src/sources/webcam/index.ts';
import { nextTask, start } from '../browser/kiosk/driven-page.js';
import { createKioskCamera } from '../support/kiosk-camera.js';
import { realClock, simulatedClock } from './clocks.js';
import { watchGl, watchSounds } from './probes.js';
import { visit } from './visitor.js';

/** With nobody there. */
const LONGEST_STEP = 4;
/** Few pixels, since they may be drawn without a GPU. */
const QUALITY = 0.4;
/** The buttons are made and pressed for everyone. Painting them would take longer than all else, so few get that. */
const PAINTED_EVERY = 25;
/** Longer than it takes for confetti to fall and for a leap to end. */
const SETTLE = { steps: 30, seconds: 0.5 };

const [gl, sounds] = [watchGl(), watchSounds()];
const camera = new URLSearchParams(location.search).has('tracker') ? undefined : createKioskCamera({ fps: 15 });
const clock = camera ? simulatedClock : realClock;
window.openWebcam = camera?.openWebcam ?? ((options) => openWebcam({ ...options, assets: '/tracker/' }));
window.beforeStep = camera?.step;
await start();

const { keeper } = window.kiosk;
const { show, people } = window.kiosk.parts;
const opened = window.now;
const elapsed = () => (window.now - opened) / 1000;
let gallery;
show.quality = QUALITY;

function paintButtons(wanted) {
  if (camera) document.querySelector('.visitor').parentElement.hidden = !wanted;
}

window.soak = {
  elapsed,
  hasEnded: sounds.hasEnded,
  async visit(index, notBefore) {
    await window.soak.waitUntil(notBefore);
    paintButtons(index % PAINTED_EVERY === 0);
    return visit(index, clock, camera).finally(() => paintButtons(false));
  },
  async waitUntil(seconds) {
    if (seconds > elapsed()) await clock.pass(seconds - elapsed(), LONGEST_STEP);
  },
  /**
   * Creatures differ in size, so two hours can only be compared with the same ones on the stage. The parade is shown
   * an empty gallery, and fills with the house's own. Whatever a visitor has left behind is still there.
   */
  async standStill() {
    const trackingRate = people.status.value.rate;
    [gallery, keeper.gallery.value] = [keeper.gallery.value, []];
    for (let step = 0; step < SETTLE.steps; step++) {
      show.step(SETTLE.seconds);
      await nextTask();
    }
    show.draw();
    await keeper.office.flush();
    await sounds.silence();
    return {
      gl: gl.count(),
      entities: [show.parade.world, show.parade.world.skeletons].flatMap(getAllEntities).length,
      notes: sounds.played(),
      kept: gallery.length,
      trackingRate,
      faults: [
        ...keeper.office.faults.value.map(({ message, stack, times }) => `${times} × ${stack ?? message}`),
        ...(window.kiosk.parts?.show === show && window.reloads === 0 ? [] : ['the kiosk had to start afresh']),
      ],
    };
  },
  goOn() {
    keeper.gallery.value = gallery;
  },
};
