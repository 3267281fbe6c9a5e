// Settings as a file, for another kiosk or for safety. The PIN and the choice of camera belong to the machine, and stay.
import { badFile } from '../../formats/asset.ts';
import { checkLimit } from '../../formats/limits.ts';
import type { Settings } from '../keep/keeper-api.ts';
import { checkSettings, DEFAULT_SETTINGS, PICTURE_NAMES, plainSettings, SETTINGS_VERSION } from '../keep/settings.ts';
import { MOST_PICTURE_BYTES, readVenuePicture } from './venue-picture.ts';

const FORMAT = 'animesh-kiosk-settings';
/** Room for both pictures, in base 64. */
const MOST_BYTES = 3 * MOST_PICTURE_BYTES;

const dataUrlOf = (blob: Blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Never by `fetch`, which would follow any other kind of address. */
function blobOf(dataUrl: unknown): Blob | undefined {
  const start = typeof dataUrl === 'string' && /^data:[\w/+.-]*;base64,/.exec(dataUrl);
  try {
    return start
      ? new Blob([Uint8Array.from(atob(dataUrl.slice(start[0].length)), (c) => c.charCodeAt(0))])
      : undefined;
  } catch {
    return undefined;
  }
}

export async function writeSettingsFile(settings: Settings): Promise<File> {
  const written: Record<string, unknown> = { ...plainSettings(settings), camera: undefined };
  for (const name of PICTURE_NAMES) written[name] = settings[name] && (await dataUrlOf(settings[name]));
  const text = JSON.stringify({ format: FORMAT, version: SETTINGS_VERSION, settings: written }, undefined, 2);
  return new File([text], 'kiosk-settings.json', { type: 'application/json' });
}

/** What the file leaves out gets its default. Rejects with `bad-file` or `too-large` if any of it is wrong. */
export async function readSettingsFile(file: File): Promise<Omit<Settings, 'camera'>> {
  checkLimit(file.name, file.size, MOST_BYTES, 'bytes');
  const parsed = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (parsed?.format !== FORMAT || !(Number.isInteger(parsed.version) && parsed.version >= 1))
    throw badFile(file.name, "it is no file of a kiosk's settings, or it is cut short");
  if (parsed.version > SETTINGS_VERSION)
    throw badFile(file.name, `it is of version ${parsed.version}, and this kiosk knows only up to ${SETTINGS_VERSION}`);
  const { good, faults } = checkSettings(parsed.settings);
  if (faults.length > 0) throw badFile(file.name, faults[0]);
  const { camera: _, ...settings } = { ...DEFAULT_SETTINGS, ...good };
  for (const name of PICTURE_NAMES) {
    const blob = blobOf(parsed.settings[name]);
    if (!blob && name in parsed.settings) throw badFile(file.name, `${name} must be a picture, as a data URL`);
    settings[name] = blob && (await readVenuePicture(name, blob, `${file.name}, ${name}`));
  }
  return settings;
}
