// Settings as they are stored. Each field is checked alone, so one that is damaged costs no other.
import * as v from 'valibot';
import type { Settings } from './keeper-api.ts';
import { LANGUAGES, TEXT_NAMES } from './texts.ts';

/** A field never changes its meaning: a new meaning gets a new name. So settings open in every later release. */
export const SETTINGS_VERSION = 1;

export const RANGES = {
  trackingRate: [5, 60],
  volume: [0, 1],
  idleSeconds: [5, 300],
  paradeSize: [1, 30],
  keepDays: [0, 3650],
} as const;
/** Of the picture's width and height. */
export const LEAST_ZONE = 0.1;
export const MOST_LETTERS = 120;

export const PICTURE_NAMES = ['backdrop', 'logo'] as const;
export type PictureName = (typeof PICTURE_NAMES)[number];
type PlainSettings = Omit<Settings, PictureName>;

export const DEFAULT_SETTINGS: Settings = {
  mirror: true,
  zone: { left: 0, top: 0, right: 1, bottom: 1 },
  trackingRate: 30,
  volume: 0.7,
  idleSeconds: 20,
  paradeSize: 12,
  approves: false,
  language: 'en',
  words: {},
  keepsHours: false,
  hours: Array.from({ length: 7 }, () => ({ open: true, from: 9 * 60, to: 18 * 60 })),
  keepDays: 0,
  makesRoom: false,
};

function between(low: number, high: number) {
  const complaint = `must be a number from ${low} to ${high}`;
  return v.pipe(v.number(complaint), v.minValue(low, complaint), v.maxValue(high, complaint));
}
const whole = (low: number, high: number) => v.pipe(between(low, high), v.integer('must be a whole number'));
const flag = v.boolean('must be true or false');
const text = (most: number) => v.pipe(v.string('must be text'), v.maxLength(most, `has more than ${most} letters`));
const [share, minute] = [between(0, 1), whole(0, 24 * 60 - 1)];
const languages = Object.keys(LANGUAGES);
/** Leaves out the keys that it does not know, which may be a later release's. */
const some = <Schema extends v.GenericSchema>(keys: readonly string[], schema: Schema) =>
  v.object(v.entriesFromList(keys, v.exactOptional(schema)), 'must be an object');

const FIELDS: Record<keyof PlainSettings, v.GenericSchema> = {
  camera: v.optional(text(500)),
  mirror: flag,
  zone: v.pipe(
    v.object({ left: share, top: share, right: share, bottom: share }, 'must have a left, top, right and bottom'),
    v.check(
      ({ left, top, right, bottom }) => Math.min(right - left, bottom - top) > LEAST_ZONE - 1e-6,
      `must be at least ${LEAST_ZONE} wide and high`,
    ),
  ),
  trackingRate: between(...RANGES.trackingRate),
  volume: between(...RANGES.volume),
  idleSeconds: between(...RANGES.idleSeconds),
  paradeSize: whole(...RANGES.paradeSize),
  approves: flag,
  language: v.picklist(languages, `must be one of ${languages.join(', ')}`),
  words: some(languages, some(TEXT_NAMES, text(MOST_LETTERS))),
  keepsHours: flag,
  hours: v.pipe(
    v.array(v.object({ open: flag, from: minute, to: minute }, 'must have open, from and to'), 'must be a list'),
    v.length(7, 'must have seven days'),
  ),
  keepDays: whole(...RANGES.keepDays),
  makesRoom: flag,
};

/** The good fields among those given, and what is wrong with each of the others. */
export function checkSettings(given: unknown): { good: Partial<PlainSettings>; faults: string[] } {
  if (typeof given !== 'object' || !given || Array.isArray(given))
    return { good: {}, faults: ['settings must be an object'] };
  const good: Record<string, unknown> = {};
  const faults: string[] = [];
  for (const [name, schema] of Object.entries(FIELDS)) {
    if (!(name in given)) continue;
    const { output, issues } = v.safeParse(schema, (given as Record<string, unknown>)[name], { abortEarly: true });
    if (issues) faults.push(`${[name, v.getDotPath(issues[0])].filter(Boolean).join('.')} ${issues[0].message}`);
    else good[name] = output;
  }
  return { good, faults };
}

export const plainSettings = ({ backdrop: _, logo: __, ...plain }: Settings): PlainSettings => plain;
