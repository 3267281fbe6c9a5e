// Runs in the page: a keeper with a clock to set, creatures for it, and its database as it lies on the disk.
import { signal } from '@preact/signals';
import { openDB } from 'idb';
import '@fontsource/patrick-hand/latin-400.css';
import { doodles } from '../../../assets/doodles.ts';
import { saveStage } from '../../../src/formats/project/write-project.ts';
import { createStage, modelFromStrokes } from '../../../src/index.ts';
import { openKeeper } from '../../../src/kiosk/keep/keeper.ts';
import { mountOperator } from '../../../src/kiosk/operator/operator.tsx';
import { starterMotion } from '../../../src/motion/starters/starter-motion.ts';

export const DAY = 86_400_000;
export const clock = { time: new Date(2031, 4, 17, 12).getTime() };

export const open = (name) => openKeeper({ now: () => clock.time, name });
export const ids = (keeper) => keeper.gallery.value.map(({ id }) => id);
export const messages = (keeper) => keeper.office.faults.value.map(({ message }) => message);

/** Bytes that no browser can compress. */
export function noise(length) {
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; at += 65_536) crypto.getRandomValues(bytes.subarray(at, at + 65_536));
  return bytes;
}

export async function onDisk(name, use) {
  const db = await openDB(name);
  try {
    return await use(db);
  } finally {
    db.close();
  }
}

export async function reopened(keeper, name) {
  await keeper.office.flush();
  keeper.dispose();
  return open(name);
}

export function dancers() {
  const files = Object.values(doodles).map((draw) => {
    const stage = createStage();
    const puppet = stage.add(modelFromStrokes(draw()));
    puppet.play(starterMotion('wave', puppet), { loop: true, travel: false });
    return saveStage(stage);
  });
  return Promise.all(files);
}

export async function mount(name) {
  const keeper = await open(name);
  const people = signal({ present: [], video: signal(undefined), status: signal({ rate: 0 }) });
  Object.assign(window, { keeper, people, operator: mountOperator(document.body, { keeper, people }) });
  return keeper;
}
