// The settings in force, and their way to and from the store.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Settings } from './keeper-api.ts';
import {
  checkSettings,
  DEFAULT_SETTINGS,
  PICTURE_NAMES,
  type PictureName,
  plainSettings,
  SETTINGS_VERSION,
} from './settings.ts';

/** As bytes, since a stored Blob dies with its database, and some browsers refuse to store one. */
const pictureSchema = v.object({ type: v.string(), bytes: v.instance(ArrayBuffer) });

type Stored = Record<'settings' | PictureName, unknown>;

export function createPreferences(save: (key: string, value: unknown) => void, log: (error: unknown) => void) {
  const settings = signal(DEFAULT_SETTINGS);
  /** Since the page opened. It goes over what a store that answers late turns out to hold. */
  let changed: Partial<Settings> = {};
  let reading: Promise<unknown> = Promise.resolve();

  const savePlain = () => save('settings', { version: SETTINGS_VERSION, ...plainSettings(settings.peek()) });
  function savePicture(name: PictureName) {
    const blob = settings.peek()[name];
    reading = reading
      .then(async () => save(name, blob && { type: blob.type, bytes: await blob.arrayBuffer() }))
      .catch(log);
  }

  return {
    settings,
    /** Once every change so far is in the outbox. */
    posted: () => reading,
    restore(stored: Stored) {
      const { good, faults } = checkSettings(stored.settings ?? {});
      const pictures: Partial<Record<PictureName, Blob>> = {};
      for (const name of PICTURE_NAMES) {
        const picture = stored[name];
        if (v.is(pictureSchema, picture)) pictures[name] = new Blob([picture.bytes], { type: picture.type });
        else if (picture !== undefined) faults.push(`${name} must be a picture`);
      }
      for (const fault of faults) log(`A stored setting was damaged, so its default is used: ${fault}`);
      settings.value = { ...DEFAULT_SETTINGS, ...good, ...pictures, ...changed };
      if (Object.keys(changed).length > 0) savePlain();
    },
    change(wanted: Partial<Settings>) {
      const { good, faults } = checkSettings(wanted);
      for (const fault of faults) log(`A setting was refused: ${fault}`);
      const pictures = PICTURE_NAMES.filter((name) => name in wanted);
      changed = { ...changed, ...good, ...Object.fromEntries(pictures.map((name) => [name, wanted[name]])) };
      settings.value = { ...settings.peek(), ...changed };
      savePlain();
      pictures.forEach(savePicture);
    },
    saveAll() {
      savePlain();
      PICTURE_NAMES.forEach(savePicture);
    },
  };
}
