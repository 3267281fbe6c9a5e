import '@fontsource/patrick-hand/latin-400.css';
import './page.css';
import { createStage } from '../stage/stage.ts';
import { createGovernor } from './governor.ts';
import { startKiosk } from './kiosk.ts';
import { lockDown } from './lock-down.ts';
import { keepOffline } from './offline/offline.ts';
import { takeOverFromOtherPages } from './sole-page.ts';

/** After a stall, such as a hidden page, the show goes on from where it was. */
const LONGEST_FRAME = 1;

lockDown(new AbortController().signal);
const displaced = takeOverFromOtherPages();
const kiosk = await startKiosk(document.body, {
  now: Date.now,
  openWebcam: async (options) => (await import('../sources/webcam/index.ts')).openWebcam(options),
  reload: () => location.reload(),
});
void displaced.then(() => {
  kiosk.dispose();
  document.body.dataset.curtain = 'The kiosk is open in another window.';
});
if (import.meta.env.PROD) keepOffline(kiosk);

const whileRebuilding = createStage();
window.animesh = {
  get stage() {
    return kiosk.parts?.visits.stage ?? kiosk.parts?.show.parade ?? whileRebuilding;
  },
};

const levelAfter = createGovernor();
let last = performance.now();
requestAnimationFrame(function frame(time) {
  requestAnimationFrame(frame);
  const seconds = Math.min(Math.max(0, time - last) / 1000, LONGEST_FRAME);
  last = time;
  const { quality, effort } = levelAfter(seconds);
  if (kiosk.parts) {
    kiosk.parts.show.quality = quality;
    kiosk.parts.people.effort = effort;
  }
  kiosk.step(seconds);
  kiosk.draw();
});
