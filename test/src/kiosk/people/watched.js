import { signal } from '@preact/signals';
import { DEFAULT_SETTINGS } from '../../../../src/kiosk/keep/settings.ts';
import { createPeople } from '../../../../src/kiosk/people/people.ts';
import { createKioskCamera } from '../../../support/kiosk-camera.js';

const STEP = 1 / 60;

/** People before a scripted camera, which has had its first chance to open. */
export async function watched({ settings: given, refusal, ...tracker } = {}) {
  const settings = signal({ ...DEFAULT_SETTINGS, ...given });
  const log = [];
  const camera = Object.assign(createKioskCamera(tracker), { refusal });
  const people = createPeople({ settings, log: ({ message }) => log.push(message) }, camera.openWebcam);
  const step = (seconds = STEP) => {
    camera.step(seconds);
    people.step(seconds);
  };
  /** Returns what `read` gives after each step. */
  const pass = (seconds, read = () => people.present.length) =>
    Array.from({ length: Math.round(seconds / STEP) }, () => step() ?? read());
  /** Lets a webcam open meanwhile. */
  const wait = async (seconds) => {
    for (let left = seconds; left > 0; left -= 0.25) await new Promise((resolve) => setImmediate(resolve, step(0.25)));
  };
  const secondsUntil = (holds) => {
    let seconds = 0;
    for (; seconds < 10 && !holds(); seconds += STEP) step();
    return seconds;
  };
  const change = (changes) => {
    settings.value = { ...settings.value, ...changes };
  };
  await wait(0.5);
  return { people, camera, log, pass, wait, secondsUntil, change };
}
